"""Games from elsewhere: a link, pasted text or a file becomes a page of its own."""

from dataclasses import replace

from ttt.game import notation
from ttt.game.catalogue import GAMES
from ttt.game.errors import GameError, NotationError
from ttt.game.position import Position, read
from ttt.game.readers import links
from ttt.game.rules import Rules
from ttt.players.catalogue import OPPONENTS, check_game
from ttt.ui.parts import names
from ttt.ui.parts.effects import FileRead, FollowLink, NewPage, ReadFile, Reveal
from ttt.ui.parts.screen import Change
from ttt.ui.play.actions import ChooseFile, OpenGame
from ttt.ui.play.game import BY_LINK, FRIENDS, HUMAN, Pairing
from ttt.ui.play.model import Model, Notice, Reading
from ttt.ui.play.modes.review import Review

_MOST_BYTES = 4 * notation.MAX_RECORD
_TELLING_MOVES = 3  # Fewer moves than this may fit any game by chance.


def from_link(link: links.Link, model: Model) -> Model:
    """Such as `game=classic&moves=159&opponent=human&side=X`."""
    link.check_keys(*links.GAME_KEYS)
    position = Position.parse(link.moves, link.game)
    opponent = link.choice("opponent", (*OPPONENTS, *FRIENDS), Pairing().opponent)
    check_game(opponent, position.rules)
    is_x = link.choice("side", ("x", "o"), "x") == "x"
    pairing = Pairing(position.rules, opponent, "X" if is_x else "O")
    is_review = link.choice("review", ("on", "off"), "off") == "on" and position.history
    given = int(link.choice("given", list(map(str, range(len(position.history) + 1))), "0"))
    model = model.opening_page(pairing, position, link.fragment, given)
    return model.showing(Review(model.game.last)) if is_review and model.game.is_whole else model


def update(model: Model, event: ChooseFile | FileRead | OpenGame) -> Change[Model]:
    reading = model.opening if isinstance(model.opening, Reading) else None
    match event:
        case ChooseFile():
            effect = ReadFile("#open-file", "#open-text", _MOST_BYTES)
            return model._replace(opening=Reading()), [effect]
        case FileRead(name, text, refusal):
            if refusal := refusal or "is empty" * notation.is_blank(text):
                return _saying(model, f"“{name}” {refusal}.")
            if reading and reading.asked:
                return _open(model, replace(reading.asked, text=text))
            return _saying(model, f"“{name}” is in the box, ready to open.", is_error=False)
        case _ if reading:
            return model._replace(opening=Reading(event)), []
        case _:
            return _open(model, event)


def _open(model: Model, asked: OpenGame) -> Change[Model]:
    if not asked.text.strip():
        return _saying(model, "Paste a game first, or choose a file.")
    model, (rules, opponent, _) = model._replace(opening=Notice()), model.game.pairing
    if fragment := links.to_another_screen(asked.text):
        return model, [FollowLink(fragment)]
    try:
        position, record = read(asked.text, asked.game) if asked.game else _read(asked.text, rules)
        if (link := links.read(record.link)).fields.get("opponent") == BY_LINK:
            model = from_link(link, model)
        elif asked.aim == "review":  # of other people's moves, so there is no "you"
            model = model.opening_page(Pairing(position.rules, HUMAN), position)
        else:
            opponent = Pairing().opponent if opponent in FRIENDS else opponent
            model = model.opening_page(
                Pairing(position.rules, opponent, position.turn).playable(), position
            )
    except GameError as error:
        return _saying(model, names.sentence(error))
    remark = record.in_words(position.rules.entry.title)
    if asked.aim == "review" and position.history:
        model = model.showing(Review(model.game.last))
    elif asked.aim == "review" and not position.outcome:
        model = model._replace(shows_values=True)
        remark += " It has no moves to review, so here are its move values."
    return model.saying(remark), [NewPage()]


def _read(text: str, on_show: Rules) -> tuple[Position, notation.Record]:
    """As the game that the text names, or that is on show, or that alone fits."""
    from ttt.game.readers import forms

    if record := forms.naming_its_game(text, None):
        return read(text, record.rules)
    if found := _unmistakably(text):
        return found
    fits, errors = {}, {}
    guessed = (Rules.parse(name) for name, entry in GAMES.items() if entry.is_guessed)
    for rules in (on_show, *guessed):
        try:
            fits[rules] = read(text, rules)
        except GameError as error:
            errors[rules] = error
        if on_show in fits:
            return fits[on_show]
    if not fits:
        rules = max(errors, key=lambda each: _moves_read(errors[each]))
        as_other = () if rules == on_show else ("as ", rules, ", ")
        raise NotationError(*as_other, *errors[rules].args)
    titles = notation.listed([rules.entry.title for rules in fits], "or")
    position, record = next(iter(fits.values()))
    # A slip among digits, or in a game that began well, can be legal on another board.
    is_alike = position.rules.digit_names and on_show.digit_names
    if position.history and (is_alike or (len(fits) > 1 and errors[on_show].move_number > 1)):
        advice = f". If it is {titles}, choose that under “Read as”"
        raise NotationError(*errors[on_show].args, advice)
    if len(fits) > 1:
        raise NotationError(f"that could be {titles}: choose one under “Read as”")
    return position, record


def _unmistakably(text: str) -> tuple[Position, notation.Record] | None:
    """Read moves as a game in which so few are legal that their start cannot fit by chance."""
    for name in (name for name, entry in GAMES.items() if entry.is_unmistakable):
        try:
            position, record = read(text, name)
        except GameError as error:
            if _moves_read(error) >= _TELLING_MOVES:
                raise NotationError("as ", Rules.parse(name), ", ", *error.args) from None
        else:
            if len(position.history) >= _TELLING_MOVES:
                return position, record
    return None


def _moves_read(error: GameError) -> int:
    """Return the number of moves before the one that was refused. One alone counts as none."""
    return error.move_number - 1 if error.move_number > 2 else 0


def _saying(model: Model, text: str, is_error: bool = True) -> Change[Model]:
    return model._replace(opening=Notice(text, is_error)), [Reveal("#open-error")]
