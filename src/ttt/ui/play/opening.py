"""Open a game: pasted text or a file becomes a page of its own, to review or to play on."""

from dataclasses import replace

from ttt.game import notation, records
from ttt.game.catalogue import GAMES
from ttt.game.errors import GameError, NotationError
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.ui.parts import names
from ttt.ui.parts.effects import FileRead, OpenPage, ReadFile, Reveal
from ttt.ui.parts.screen import Change
from ttt.ui.play import timeline
from ttt.ui.play.actions import ChooseFile, OpenGame
from ttt.ui.play.choices import FRIENDS, HUMAN
from ttt.ui.play.model import Model, Opening, Pairing

_MOST_BYTES = 4 * records.MAX_RECORD


def use(model: Model, event: ChooseFile | FileRead | OpenGame) -> Change[Model]:
    waiting = model.opening.waiting
    match event:
        case ChooseFile():
            reading = ReadFile("#open-file", "#open-text", _MOST_BYTES)
            return model._replace(opening=Opening(is_reading=True)), [reading]
        case FileRead(text, refusal):
            if refusal or not waiting:
                return _saying(model, refusal)
            return _open(model, replace(waiting, text=text))
        case _ if model.opening.is_reading:
            return model._replace(opening=Opening(is_reading=True, waiting=event)), []
        case _:
            return _open(model, event)


def _open(model: Model, asked: OpenGame) -> Change[Model]:
    if not asked.text.strip():
        return _saying(model, "Paste a game first, or choose a file.")
    try:
        position = _read(asked.text, asked.game, model.pairing.rules)
    except GameError as error:
        return _saying(model, names.sentence(error))
    model = model._replace(opening=Opening())
    opponent = Pairing().opponent if model.pairing.opponent in FRIENDS else model.pairing.opponent
    # A review is of other people's moves, so it has no "you" and no computer.
    is_review = asked.aim == "review"
    pairing = Pairing(position.rules, *((HUMAN, "X") if is_review else (opponent, position.turn)))
    opened = timeline.bring_in(model, pairing, position)
    if is_review and position.history:
        opened = opened._replace(is_reviewing=True)
    elif is_review:
        remark = "A board alone has no moves to review, so here are its move values."
        opened = opened._replace(shows_values=True).saying(remark * (not position.outcome))
    return model, [OpenPage(opened)]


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
    return model._replace(opening=Opening(error)), [Reveal("#open-error")] if error else []
