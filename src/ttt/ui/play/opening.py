"""Games from elsewhere: a link, pasted text or a file becomes a page of its own."""

from contextlib import suppress
from dataclasses import replace

from ttt.game import notation
from ttt.game.catalogue import GAMES
from ttt.game.errors import GameError, NotationError
from ttt.game.position import Position, read
from ttt.game.readers import links
from ttt.game.rules import Rules
from ttt.players.catalogue import OPPONENTS
from ttt.ui.parts import names
from ttt.ui.parts.effects import FileRead, NewPage, ReadFile, Reveal
from ttt.ui.parts.screen import Change
from ttt.ui.play.actions import ChooseFile, OpenGame
from ttt.ui.play.game import BY_LINK, FRIENDS, HUMAN, Pairing
from ttt.ui.play.model import Model, Notice, Reading
from ttt.ui.play.modes.review import Review

_MOST_BYTES = 4 * notation.MAX_RECORD


def from_link(link: links.Link, model: Model) -> Model:
    """Such as `game=classic&moves=159&opponent=human&side=X`."""
    link.check_keys(*links.GAME_KEYS)
    position = Position.parse(link.moves, link.game)
    opponent = link.choice("opponent", (*OPPONENTS, *FRIENDS), Pairing().opponent)
    is_x = link.choice("side", ("x", "o"), "x") == "x"
    pairing = Pairing(position.rules, opponent, "X" if is_x else "O")
    return model.opening_page(pairing, position, link.fragment)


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
    try:
        position, record = read(asked.text, asked.game) if asked.game else _read(asked.text, rules)
        if (link := links.read(record.link)).fields.get("opponent") == BY_LINK:
            model = from_link(link, model)
        elif asked.aim == "review":  # of other people's moves, so there is no "you"
            model = model.opening_page(Pairing(position.rules, HUMAN), position)
        else:
            opponent = Pairing().opponent if opponent in FRIENDS else opponent
            model = model.opening_page(Pairing(position.rules, opponent, position.turn), position)
    except GameError as error:
        return _saying(model, names.sentence(error))
    remark = record.in_words(names.game_of(position.rules).title)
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
    try:
        return read(text, on_show)
    except GameError as error:
        fits = {}
        for name, game in GAMES.items():
            with suppress(GameError):
                fits[game.title] = read(text, name)
        if not fits:
            raise
        position, record = next(iter(fits.values()))
        # A slip among digits can well be a legal game on another board.
        is_slip = position.history and all(map(notation.uses_digits, (position.rules, on_show)))
        if len(fits) == 1 and not is_slip:
            return position, record
        advice = f"If it is {notation.listed([*fits], 'or')}, choose that under “Read as”"
        raise NotationError(f"{names.titled(error)}. {advice}") from None


def _saying(model: Model, text: str, is_error: bool = True) -> Change[Model]:
    return model._replace(opening=Notice(text, is_error)), [Reveal("#open-error")]
