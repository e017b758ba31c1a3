"""What the coach's controls do."""

from typing import assert_never

from ttt.game.notation import listed
from ttt.game.position import Position, other
from ttt.players.claims import Kind, Reason
from ttt.ui.parts import names
from ttt.ui.parts.effects import CopyLink
from ttt.ui.parts.screen import Change
from ttt.ui.play import links, timeline
from ttt.ui.play.actions import Ask, CoachAction, LookAt, Revisit, ShowNumbers, ShowValues
from ttt.ui.play.model import Model, Proof
from ttt.ui.play.playing import FOCUS_BOARD, SHOW_BOARD, why_not_now
from ttt.ui.play.studying import FOCUS_NEXT


def use(model: Model, action: CoachAction) -> Change[Model]:
    match action:
        case Ask.UNDO | Ask.REDO if model.is_guarded:
            return model.saying("Close the review first, or use Previous and Next."), [SHOW_BOARD]
        case Ask.UNDO:
            if (target := model.undo_target) is None:
                is_seen = model.is_by_link and model.shown
                remark = (
                    "A move that has been sent stays." if is_seen else "There is nothing to undo."
                )
                return model.saying(remark), [SHOW_BOARD]
            moves = _moves_between(model, target, model.shown)
            return timeline.take_back(model, target).saying(f"Undone: {moves}."), [SHOW_BOARD]
        case Ask.REDO:
            if (target := model.redo_target) is None:
                return model.saying("There is nothing to redo."), [SHOW_BOARD]
            moves = _moves_between(model, model.shown, target)
            return timeline.show(model, target).saying(f"Redone: {moves}."), [SHOW_BOARD]
        case LookAt(index):
            model = timeline.show(model, index)
            return model, [*([FOCUS_NEXT] if model.is_reviewing else []), SHOW_BOARD]
        case Revisit(index):
            return timeline.show(timeline.back_to_game(model), index), [FOCUS_NEXT, SHOW_BOARD]
        case Ask.PLAY_ON:
            model = timeline.play_on(model)
            model = model if model.aside else model.saying("Playing on from here.")
            return model, [FOCUS_BOARD, SHOW_BOARD]
        case Ask.HINT:
            if refusal := why_not_now(model):
                return model.saying(refusal), [SHOW_BOARD]
            return telling_hint(model.now(wants_hint=True)), [SHOW_BOARD]
        case Ask.WHY:
            return _telling_why(model), [SHOW_BOARD]
        case ShowValues(is_on):
            return model._replace(shows_values=is_on), [SHOW_BOARD] if is_on else []
        case ShowNumbers(is_on):
            return model._replace(shows_numbers=is_on), [SHOW_BOARD] if is_on else []
        case Ask.COPY_LINK:
            return model, [CopyLink(links.to_link(model))]
        case _:
            assert_never(action)


def telling_hint(model: Model) -> Model:
    hint, position = model.moment.hint, model.position
    if not hint:
        return model.saying("Looking for a good move…")
    from ttt.ui.parts import words

    told = f"Try {names.move(position.rules, hint.square)}. {words.reason(position, hint.reason)}"
    proof = _proof(position, hint.reason, position)
    if proof and proof.winner == position.turn:
        proof = proof._replace(known=((position, hint.square),))
    elif proof:  # the defence begins with the move that was hinted
        proof = proof._replace(position=position.place(hint.square))
    return model.now(remark=told, proof=proof)


def _telling_why(model: Model) -> Model:
    from ttt.ui.parts import words

    for index in range(model.shown, 0, -1):
        before, (after, reason) = model.turns[index - 1].position, model.turns[index]
        is_real = not model.aside or index <= model.aside.start
        if reason or (before.turn != model.pairing.side and is_real):
            why = words.reason(before, reason) or "That move came with the game."
            told = f"It played {names.move(after.rules, after.history[-1])}. {why}"
            is_on_show = index == model.shown and not after.outcome
            return model.now(
                remark=told, proof=_proof(before, reason, after) if is_on_show else None
            )
    return model.saying("The computer has not moved yet.")


def _proof(position: Position, reason: Reason, start: Position) -> Proof | None:
    """The forced win that a reason speaks of, to be shown from `start`."""
    for claim in reason:
        if claim.kind == Kind.FORCES_WIN:
            return Proof(start, position.turn, is_shortest=bool(claim.numbers))
        if claim.kind in (Kind.ALL_LOSE, Kind.ALLOWS_WIN):
            return Proof(start, other(position.turn))
    return None


def _moves_between(model: Model, start: int, end: int) -> str:
    turns = model.turns[start + 1 : end + 1]
    return listed([names.last_move(turn.position) for turn in turns])
