"""Every change to the game's moves, and what each does to the score."""

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.ui.play.model import Model, Moment, Pairing, Turn


def start(model: Model, pairing: Pairing, moves: tuple[Square, ...] = ()) -> Model:
    """A new game. The score survives only with its pairing."""
    rules = pairing.rules
    turns = [Turn(Position(rules))]
    for square in moves:
        turns.append(Turn(turns[-1].position.place(square)))
    if rules != model.pairing.rules:
        model = model._replace(cursor=rules.central_first[0] if rules.is_large else 0)
    banked = model.score if pairing == model.pairing else (0, 0, 0)
    return _rewrite(model._replace(pairing=pairing, banked=banked, has_played=False), tuple(turns))


def play(model: Model, square: Square, reason: str = "") -> Model:
    """Add a move to the position on show, in place of any later ones."""
    turn = Turn(model.position.place(square), reason)
    if not model.is_computers_turn:
        model = model._replace(has_played=True, is_own=True)
    return _rewrite(model, (*model.turns[: model.shown + 1], turn))


def play_from(model: Model, index: int) -> Model:
    return _rewrite(model, model.turns[: index + 1])


def take_back(model: Model, index: int) -> Model:
    """Return to an earlier position, and give back the point if the game had ended."""
    return show(model._replace(point=None), index)


def show(model: Model, index: int) -> Model:
    """Look at any position of the game. Reaching the end counts its result."""
    outcome = model.turns[index].position.outcome
    point = outcome if outcome and model.has_played else model.point
    return model._replace(shown=index, point=point, epoch=model.epoch + 1, moment=Moment())


def _rewrite(model: Model, turns: tuple[Turn, ...]) -> Model:
    model = model._replace(turns=turns, point=None, review=None, wants_review=False)
    return show(model, len(turns) - 1)
