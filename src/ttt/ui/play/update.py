"""`update(model, event)`: the game's next model, and what the browser should do."""

from dataclasses import replace
from typing import TypeAlias, assert_never

from ttt.game.notation import listed
from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.players.catalogue import LEARNER
from ttt.players.decision import Decision
from ttt.ui.parts import board_input, names
from ttt.ui.parts.board_input import FOCUS_BOARD, SHOW_STATUS, BoardEvent, KeyPress
from ttt.ui.parts.effects import (
    FileRead,
    Focus,
    Follow,
    NamedGame,
    NewPage,
    Reveal,
    Share,
    Shared,
    Trained,
)
from ttt.ui.parts.screen import Change
from ttt.ui.play import choices, coach, named, opening, score
from ttt.ui.play.actions import (
    Action,
    Browsing,
    Choice,
    ChooseBoard,
    ChooseFile,
    LookAt,
    OpenGame,
    Press,
    Revisit,
    ShowNumbers,
    ShowValues,
    Study,
    ToBot,
)
from ttt.ui.play.game import HUMAN, Pairing, Turn, WithFriend
from ttt.ui.play.jobs import Hinted, LineGrew, Report, Reviewed
from ttt.ui.play.model import Model, Values
from ttt.ui.play.modes.live import Live, Replay
from ttt.ui.play.modes.review import Review
from ttt.ui.play.modes.variations import Trial, Variation, WinningLine
from ttt.ui.play.schooling import Pupil

Event: TypeAlias = Action | BoardEvent | FileRead | NamedGame | Trained | Report

FOLLOW_MOVES = Follow(".moves", ".moves [aria-current]")
_FOCUS_PREVIOUS, _FOCUS_NEXT = Focus("#previous"), Focus("#next")
_SHOW_BOARD = Reveal("#board, #play .talk")
_SHOW_GAME = Reveal("#title, #at-hand")


def update(before: Model, event: Event) -> Change[Model]:
    model, effects = _handle(before, event)
    return model, [*effects, FOLLOW_MOVES] if model.shown.at != before.shown.at else effects


def on_key(model: Model, press: KeyPress) -> Event | None:
    """On the board the arrows move from square to square, so there the paging keys step."""
    steps: dict[str, Browsing] = {}
    if not (press.ctrl or isinstance(model.mode, Live)):
        steps = {"PageUp": Study.PREVIOUS, "PageDown": Study.NEXT}
        is_review = isinstance(model.mode, Review)
        steps["Escape"] = Study.CLOSE_REVIEW if is_review else Study.BACK_TO_GAME
        if press.square is None:
            steps |= {"ArrowLeft": Study.PREVIOUS, "ArrowRight": Study.NEXT}
            steps |= {"Home": LookAt(0), "End": LookAt(len(model.shown.turns) - 1)}
    return steps.get(press.key) or board_input.on_key(model.position.rules, press)


def to_link(model: Model) -> str:
    """Of the position and the side on show. In a game by link, any link is the friend's."""
    if isinstance(model.game.origin, WithFriend):
        return model.game.friends_link
    return model.shown.pairing.link(model.position)


def undo_target(model: Model) -> int | None:
    if isinstance(model.mode, Review):
        return None
    return model.shown.turn_before(0 if isinstance(model.mode, Variation) else model.game.settled)


def _handle(model: Model, event: Event) -> Change[Model]:
    """Return the next model and its effects, by passing the event to the code for its kind."""
    if isinstance(event, BoardEvent):
        state, effects, square = board_input.handle(
            model.input, event, model.position, _why_not_now(model)
        )
        model = model._replace(input=state)
        if isinstance(event, Shared):
            return _sent(model, event), effects
        return model if square is None else _move(model, square), effects
    if isinstance(event, Press):
        return _press(model, event)
    if isinstance(event, Browsing):
        model, effects = _browse(model, event)
        # The words differ in length from step to step, and to follow them would move the buttons.
        is_step = event in (Study.PREVIOUS, Study.NEXT)
        return model, [*effects, Reveal("#board, #stepper") if is_step else _SHOW_BOARD]
    if isinstance(event, Choice):
        model = choices.choose(model, event)
        if model.board_error:
            return model, [Reveal("#board-error")]
        return model, [FOCUS_BOARD, _SHOW_GAME] if isinstance(event, ChooseBoard) else [_SHOW_GAME]
    if isinstance(event, ChooseFile | FileRead | OpenGame):
        return opening.update(model, event)
    if isinstance(event, NamedGame):
        return named.opening(model, event), []
    if isinstance(event, Trained):
        pairing = Pairing(event.rules, LEARNER, event.side)
        model = model.opening_page(pairing, Position(event.rules))
        return model.with_pupil(Pupil(event.rules, event.machine)), [FOCUS_BOARD]
    if isinstance(event, ToBot):
        return model, named.to_the_bot(model, event)
    if isinstance(event, ShowValues):
        return model._replace(shows_values=event.is_on), [_SHOW_BOARD] if event.is_on else []
    if isinstance(event, ShowNumbers):
        return model._replace(shows_numbers=event.is_on), [_SHOW_BOARD] if event.is_on else []
    return _take_in(model, event)


def _why_not_now(model: Model) -> str:
    if model.position.outcome:
        if isinstance(model.mode, Live):
            return "This game is over. Press New game for another."
        return "That is the end. Go back to try another move."
    return {
        "friend": "It is your friend's turn."
        + " Send them your move." * model.game.has_unsent_move,
        "computer": "Wait for the computer's move.",
    }.get(model.shown.waits_for, "")


def _move(model: Model, square: Square) -> Model:
    """Play the person's move. It joins the real game only at its end, and is otherwise a trial.

    `shown` is what the board shows. A `Variation` is a mode that shows other moves than the game's.
    """
    game, mode, shown = model.game, model.mode, model.shown
    turn = Turn(shown.position.place(square), "person")
    is_persons_turn = game.pairing.player(shown.position.turn) == "person"
    if not isinstance(mode, Variation) and shown.is_latest and is_persons_turn:
        return model._replace(discarded=()).with_moves((*game.turns, turn)).now(is_fresh=True)
    following = [each.position for each in shown.turns[shown.at + 1 : shown.at + 2]]
    if following == [turn.position] and not isinstance(mode, Trial):
        return model.going_to(shown.at + 1)
    return model.showing(_trial(model).adding(turn))


def _trial(model: Model) -> Trial:
    """From the position on show, for the side to move."""
    shown = model.shown
    return Trial(model.base, shown.turns[: shown.at + 1], shown.at, shown.position.turn)


def _press(model: Model, button: Press) -> Change[Model]:
    game = model.game
    match button:
        case Press.NEW_GAME:
            return model.discarding().starting(game.pairing), []
        case Press.RESET_SCORES:
            model = model.discarding([game.pairing]).starting(game.pairing, "Scores reset.")
            return model, [FOCUS_BOARD, _SHOW_GAME]
        case Press.NEXT_STEP:
            step = choices.next_step(model)
            return (choices.change(model, step.pairing), [_SHOW_GAME]) if step else (model, [])
        case Press.SWAP_SIDES if game.pairing.opponent != HUMAN:
            return model, []
        case Press.SWAP_SIDES:
            model = model.discarding().starting(game.pairing, swaps=True)
            opener = names.side(game.pairing.rules, "X")
            remark = f"{score.owner(model.game, 'X')} now has {opener}, and opens."
            return model.saying(remark), [FOCUS_BOARD, _SHOW_GAME]
        case Press.SEE_WHY if not game.is_whole:
            return model, []
        case Press.SEE_WHY:
            review = Review(game.last, blames=game.pairing.side, is_brief=True)
            return model.showing(review), [Focus("#tell-more"), _SHOW_BOARD]
        case Press.WAY_BACK:
            back = model.returning()
            return back, [FOCUS_BOARD, _SHOW_GAME if back.page.key == model.page.key else NewPage()]
        case Press.UNDO | Press.REDO if isinstance(model.mode, Review):
            return model.saying("Close the review first, or use Previous and Next."), [_SHOW_BOARD]
        case Press.UNDO:
            return _undo(model), [_SHOW_BOARD]
        case Press.REDO:
            return _redo(model), [_SHOW_BOARD]
        case Press.HINT:
            return _hint(model), [_SHOW_BOARD]
        case Press.WHY:
            return coach.telling_why(model), [_SHOW_BOARD]
        case Press.SEND if not game.can_send:
            return model.saying("Make your move first."), [SHOW_STATUS]
        case Press.SEND | Press.COPY_LINK:
            return model, [Share(to_link(model), by_sheet=button == Press.SEND)]
        case _:
            assert_never(button)


def _undo(model: Model) -> Model:
    game, shown, target = model.game, model.shown, undo_target(model)
    if target is None:
        is_seen = shown.turn_before() is not None
        return model.saying(
            "A move that has been sent stays." if is_seen else "There is nothing to undo."
        )
    remark = f"Undone: {_moves(shown.turns[target + 1 : shown.at + 1])}."
    if isinstance(model.mode, Variation):
        return model.going_to(target, remark)
    return _cutting(model, game.turns + game.undone, target, remark)


def _redo(model: Model) -> Model:
    shown, is_live = model.shown, isinstance(model.mode, Live)
    turns = shown.turns + model.game.undone * is_live
    if (target := shown._replace(turns=turns).turn_after()) is None:
        return model.saying("There is nothing to redo.")
    remark = f"Redone: {_moves(turns[shown.at + 1 : target + 1])}."
    return _cutting(model, turns, target, remark) if is_live else model.going_to(target, remark)


def _cutting(model: Model, turns: tuple[Turn, ...], last: int, remark: str) -> Model:
    return model._replace(discarded=()).with_moves(turns[: last + 1], turns[last + 1 :], remark)


def _moves(turns: tuple[Turn, ...]) -> str:
    return listed([names.last_move(turn.position) for turn in turns])


def _hint(model: Model) -> Model:
    if refusal := _why_not_now(model):
        return model.saying(refusal)
    if (hint := model.moment.hint) and hint != "wanted":
        return coach.hinting(model, hint)
    return model.now(hint="wanted").saying("Looking for a good move…")


def _sent(model: Model, report: Shared) -> Model:
    game, origin = model.game, model.game.origin
    has_left = report.how != "cancelled" and report.asked.fragment == to_link(model)
    if not (has_left and game.can_send and isinstance(origin, WithFriend)):
        return model
    game = game._replace(origin=replace(origin, sent=game.last))
    return model._replace(page=model.page._replace(game=game))


def _browse(model: Model, action: Browsing) -> Change[Model]:
    game, mode, shown = model.game, model.mode, model.shown
    match action:
        case Study.REVIEW if not model.review:
            if game.last == game.given:
                return model.saying("There are no moves to review yet."), []
            if not game.is_whole:
                refusal = "A review needs all the moves, and this game began from a board."
                return model.saying(refusal), []
            return model.showing(Review(model.base.shown(game).at)), [_FOCUS_PREVIOUS]
        case Study.REVIEW:
            return model.showing(Live()), []
        case Study.CLOSE_REVIEW:
            return model.showing(Live()), [FOCUS_BOARD]
        case Study.PREVIOUS:
            return model.going_to(shown.at - 1) if shown.at else model, []
        case Study.NEXT:
            is_growing = isinstance(mode, WinningLine) and not mode.is_complete
            return model.going_to(shown.at + 1) if is_growing or not shown.is_latest else model, []
        case LookAt(index):
            model = model.going_to(index)
            return model, [] if isinstance(model.mode, Live) else [_FOCUS_NEXT]
        case Revisit(index):
            return model.showing(model.base.go(game, index)), [_FOCUS_NEXT]
        case Study.PLAY_ON if isinstance(mode, Replay) and mode.at >= game.settled:
            turns = game.turns[: mode.at + 1]
            return model.discarding().with_moves(turns, (), "Playing on from here."), [FOCUS_BOARD]
        case Study.PLAY_ON:
            return model.showing(_trial(model)), [FOCUS_BOARD]
        case Study.SHOW_ME:
            if not (proof := model.proof):
                return model, []
            turns = shown.turns[: shown.at + 1]
            line = WinningLine(model.base, turns, shown.at + 1, shown.at, proof)
            return model.showing(line.grown((proof.position,))), [_FOCUS_NEXT]
        case Study.TELL_MORE:
            in_full = replace(mode, is_brief=False) if isinstance(mode, Review) else mode
            return model.showing(in_full), [_FOCUS_NEXT]
        case Study.BACK_TO_GAME:
            review = model.review
            return model.showing(review or Live()), [_FOCUS_NEXT if review else FOCUS_BOARD]
        case _:
            assert_never(action)


def _take_in(model: Model, report: Report) -> Change[Model]:
    """The shell passes a report on only while its job is wanted, so each fits the model."""
    mode, review = model.mode, model.review
    match report:
        case Decision(square, reason):
            turn = Turn(model.position.place(square), "computer", reason)
            if isinstance(mode, Trial):
                return model.showing(mode.adding(turn)), []
            return model.with_moves((*model.game.turns, turn)).now(is_fresh=True), []
        case Hinted(hint):
            return coach.hinting(model, hint), []
        case Values():
            return coach.following_the_evidence(model._replace(values=report)), []
        case Reviewed(found):
            assert review
            after = coach.following_the_evidence(model.with_review(review.finding(found)))
            has_moved = after.shown.at != model.shown.at
            return (after.showing(after.mode), [_SHOW_BOARD]) if has_moved else (after, [])
        case LineGrew(positions):
            assert isinstance(mode, WinningLine)
            line = mode.grown(positions)
            return model.showing(line) if mode.is_awaited else model.with_mode(line), []
        case _:
            assert_never(report)
