"""The analysis board: stepping through a review or a winning line, and the ways out of them."""

from typing import TYPE_CHECKING, assert_never

from ttt.game.position import Position, other
from ttt.ui.parts.board_input import KeyPress
from ttt.ui.parts.effects import Focus
from ttt.ui.parts.screen import Change
from ttt.ui.play import timeline
from ttt.ui.play.actions import LookAt, Study
from ttt.ui.play.model import Model, Proof, Turn
from ttt.ui.play.playing import FOCUS_BOARD, SHOW_BOARD

if TYPE_CHECKING:  # it is loaded on first use
    from ttt.analysis.findings import Review

FOCUS_PREVIOUS, FOCUS_NEXT = Focus("#previous"), Focus("#next")


def use(model: Model, action: Study) -> Change[Model]:
    match action:
        case Study.REVIEW if not model.is_reviewing:
            model = timeline.back_to_game(model)
            if len(model.turns) == 1:
                return model.saying("There are no moves to review yet."), [SHOW_BOARD]
            if not model.is_whole:
                refusal = "A review needs all the moves, and this game began from a board."
                return model.saying(refusal), [SHOW_BOARD]
            left_at = None if model.is_latest else model.shown
            model = model._replace(is_reviewing=True, left_at=left_at).saying("")
            return model, [FOCUS_PREVIOUS, SHOW_BOARD]
        case Study.REVIEW | Study.CLOSE_REVIEW:
            model = timeline.back_to_game(model)._replace(is_reviewing=False, review=None)
            index = len(model.turns) - 1 if model.left_at is None else model.left_at
            if index != model.shown:
                model = timeline.show(model, index)
            return model, [*([FOCUS_BOARD] if action == Study.CLOSE_REVIEW else []), SHOW_BOARD]
        case Study.PREVIOUS:
            return timeline.show(model, model.shown - 1) if model.shown else model, [SHOW_BOARD]
        case Study.NEXT:
            return _next(model), [SHOW_BOARD]
        case Study.SHOW_ME:
            if not (proof := proof_on_offer(model)):
                return model, []
            model = with_line(timeline.set_aside(model, proof), (proof.position,))
            return _next(model), [FOCUS_NEXT, SHOW_BOARD]
        case Study.BACK_TO_GAME:
            model = timeline.back_to_game(model)
            return model, [FOCUS_NEXT if model.is_reviewing else FOCUS_BOARD, SHOW_BOARD]
        case _:
            assert_never(action)


def on_key(model: Model, press: KeyPress) -> Study | LookAt | None:
    """On the board the arrows move from square to square, so there the paging keys step."""
    if press.ctrl or not (model.is_reviewing or model.aside):
        return None
    steps: dict[str, Study | LookAt] = {"PageUp": Study.PREVIOUS, "PageDown": Study.NEXT}
    if press.square is None:
        steps |= {"ArrowLeft": Study.PREVIOUS, "ArrowRight": Study.NEXT}
        steps |= {"Home": LookAt(0), "End": LookAt(len(model.turns) - 1)}
    return steps.get(press.key)


def proof_on_offer(model: Model) -> Proof | None:
    """The forced win that the page is speaking of, if any."""
    position, review = model.position, model.review
    if model.line or position.outcome:
        return None
    if model.moment.proof or not review or model.aside:
        return model.moment.proof
    winner, finding = review.winners[model.shown], model.finding
    if finding and winner != position.turn and finding.after == other(position.turn):
        position, winner = review.game[model.shown + 1], finding.after  # what the move allowed
    return Proof(position, winner, review.winning_moves) if winner in ("X", "O") else None


def with_review(model: Model, review: "Review") -> Change[Model]:
    model = model._replace(review=review)
    if model.moment.awaits_review and review.is_done and (index := model.turning_point) is not None:
        return timeline.show(model, index), [SHOW_BOARD]
    return model, []


def with_line(model: Model, positions: tuple[Position, ...]) -> Model:
    """Add the moves of the winning line that are new."""
    new = (Turn(each) for each in positions if each.ply > model.turns[-1].position.ply)
    model = model._replace(turns=(*model.turns, *new))
    return _next(model) if model.moment.awaits_line else model


def _next(model: Model) -> Model:
    if not model.is_latest:
        return timeline.show(model, model.shown + 1)
    return model.now(awaits_line=True) if model.line and not model.position.outcome else model
