"""Games from elsewhere: a link, pasted text or a file becomes a page of its own."""

from dataclasses import replace

from ttt.game import links, notation, records
from ttt.game.catalogue import GAMES
from ttt.game.errors import GameError, NotationError
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.players.catalogue import OPPONENTS
from ttt.ui.parts import names
from ttt.ui.parts.effects import FileRead, NewPage, ReadFile, Reveal
from ttt.ui.parts.links import Link
from ttt.ui.parts.screen import Change
from ttt.ui.play.actions import ChooseFile, OpenGame
from ttt.ui.play.game import BY_LINK, FRIENDS, HUMAN, Pairing
from ttt.ui.play.model import Model, Reading
from ttt.ui.play.modes.review import Review

_MOST_BYTES = 4 * records.MAX_RECORD


def from_link(link: Link, model: Model) -> Model:
    """Such as `game=classic&moves=159&opponent=human&side=X`."""
    link.check_keys("game", "moves", "opponent", "side")
    position = link.position()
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
        case FileRead(text, refusal):
            if refusal or not (reading and reading.asked):
                return _saying(model, refusal)
            return _open(model, replace(reading.asked, text=text))
        case _ if reading:
            return model._replace(opening=Reading(event)), []
        case _:
            return _open(model, event)


def _open(model: Model, asked: OpenGame) -> Change[Model]:
    if not asked.text.strip():
        return _saying(model, "Paste a game first, or choose a file.")
    model, (rules, opponent, _) = model._replace(opening=""), model.game.pairing
    try:
        if link := _friends_link(asked.text):
            opened = from_link(link, model)
        else:
            position = _read(asked.text, asked.game, rules)
            opponent = Pairing().opponent if opponent in FRIENDS else opponent
            pairing = Pairing(position.rules, opponent, position.turn)
            # A review is of other people's moves, so it has no "you" and no computer.
            pairing = Pairing(position.rules, HUMAN) if asked.aim == "review" else pairing
            opened = model.opening_page(pairing, position)
    except GameError as error:
        return _saying(model, names.sentence(error))
    game = opened.game
    if asked.aim == "review" and game.last:
        opened = opened.showing(Review(game.last))
    elif asked.aim == "review":
        remark = "A board alone has no moves to review, so here are its move values."
        opened = opened._replace(shows_values=True).saying(remark * (not game.position.outcome))
    return opened, [NewPage()]


def _friends_link(text: str) -> Link | None:
    fragment = text.strip().rpartition("#")[2]
    *_, fields = links.readings(fragment) if "=" in fragment else [{}]
    return Link(fragment, fields) if fields.get("opponent") == BY_LINK else None


def _read(text: str, game: str, on_show: Rules) -> Position:
    """As the game that was chosen, or that the text names, or is on show, or alone fits."""
    if game or records.read(text).rules:
        return Position.parse(text, game or None)
    try:
        return Position.parse(text, on_show)
    except GameError as error:
        fits = {name: found for name in GAMES if (found := _attempt(text, name))}
        if not fits:
            raise
        first = next(iter(fits.values()))
        # A slip among digits can well be a legal game on another board.
        is_slip = (
            first.history and notation.uses_digits(first.rules) and notation.uses_digits(on_show)
        )
        if len(fits) == 1 and not is_slip:
            return first
        titles = notation.listed([GAMES[name].title for name in fits], "or")
        raise NotationError(f"{error}. If it is {titles}, choose that under “Read as”") from None


def _attempt(text: str, game: str) -> Position | None:
    try:
        return Position.parse(text, game)
    except GameError:
        return None


def _saying(model: Model, error: str) -> Change[Model]:
    return model._replace(opening=error), [Reveal("#open-error")] if error else []
