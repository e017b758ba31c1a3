"""Every change to the moves on the board, and what each does to the score."""

from ttt.game.position import Position, positions_up_to
from ttt.game.rules import Square
from ttt.players.claims import Reason
from ttt.ui.play.model import Aside, Model, Moment, Pairing, Proof, Turn


def start(model: Model, pairing: Pairing, position: Position | None = None) -> Model:
    """A new game. The score survives only with its pairing."""
    rules = pairing.rules
    turns = tuple(map(Turn, positions_up_to(position or Position(rules))))
    if rules != model.pairing.rules:
        model = model._replace(cursor=rules.central_first[0] if rules.is_large else 0)
    model = model._replace(banked=model.score, earlier=model.results)
    model = model if pairing == model.pairing else without_score(model)
    model = model._replace(pairing=pairing, has_played=False, aside=None, is_reviewing=False)
    return _rewrite(model._replace(settled=len(turns) - 1), turns)


def bring_in(last: Model, pairing: Pairing, position: Position) -> Model:
    """A game from a link or a record, for a page of its own."""
    return start(last._replace(is_own=False, displaced=None), pairing, position)


def change(model: Model, pairing: Pairing) -> Model:
    """One tap does this, so the game and score that it ends can be had back."""
    is_loss = model.holds_play and (model.has_played or any(model.score))
    kept = model._replace(displaced=None) if is_loss else model.displaced
    return start(model, pairing)._replace(displaced=kept)


def restore(model: Model) -> Model:
    if not model.displaced:
        return model
    earlier = model.displaced._replace(
        epoch=model.epoch, is_wide=model.is_wide, opening=model.opening
    )
    return _look(earlier, earlier.shown)


def without_score(model: Model) -> Model:
    return model._replace(banked=(0, 0, 0), earlier=())


def play(model: Model, square: Square, reason: Reason = ()) -> Model:
    """Add a move to the position on show, in place of any later ones."""
    turn = Turn(model.position.place(square), reason)
    if model.is_studying:
        if not model.is_latest and model.turns[model.shown + 1].position == turn.position:
            return show(model, model.shown + 1)
        model = set_aside(model)
    elif model.point and not model.aside:  # looking back over a game that has been scored
        model = set_aside(model)
    if not model.is_computers_turn and not model.aside:
        model = model._replace(has_played=True, is_own=True, displaced=None)
    return _rewrite(model, (*model.turns[: model.shown + 1], turn))


def play_on(model: Model) -> Model:
    """From the position on show. A game under review is set aside, not cut short."""
    if model.is_studying:
        return set_aside(model)
    return _rewrite(model, model.turns[: model.shown + 1])


def set_aside(model: Model, proof: Proof | None = None) -> Model:
    """Begin a trial for the side to move, or a winning line, from the position on show."""
    game = model.aside or model
    aside = Aside(game.turns, game.shown, model.shown, model.position.turn, proof)
    return _rewrite(model._replace(aside=aside), model.turns[: model.shown + 1])


def back_to_game(model: Model) -> Model:
    if not model.aside:
        return model
    return _look(model._replace(turns=model.aside.turns, aside=None), model.aside.shown)


def take_back(model: Model, index: int) -> Model:
    """Return to an earlier position, and give back the point if the game had ended."""
    return show(model if model.aside else model._replace(point=None), index)


def show(model: Model, index: int) -> Model:
    """Look at any position. Outside a review, reaching the end of the game counts its result."""
    model = _look(model, index)
    return model if model.is_reviewing else _counted(model)


def _counted(model: Model) -> Model:
    outcome = model.position.outcome
    is_earned = outcome and model.has_played and not model.aside
    return model._replace(point=outcome) if is_earned else model


def _look(model: Model, index: int) -> Model:
    return model._replace(shown=index, epoch=model.epoch + 1, moment=Moment())


def _rewrite(model: Model, turns: tuple[Turn, ...]) -> Model:
    if not model.aside:
        model = model._replace(point=None, review=None, left_at=None, is_sent=False)
    return _counted(_look(model._replace(turns=turns), len(turns) - 1))
