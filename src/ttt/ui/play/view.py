"""`view(model)`: every region of the game screen that can change, each with an `id`."""

from ttt.game.rules import Square
from ttt.markup import Element, element
from ttt.players.claims import lines_in
from ttt.ui.parts import board_input, names
from ttt.ui.parts.board import Label, Note, board, numbered
from ttt.ui.parts.widgets import button, rule_line, status_line
from ttt.ui.play import choices, coach, named, score
from ttt.ui.play.actions import Press, Study
from ttt.ui.play.game import BY_LINK, HUMAN, WithFriend
from ttt.ui.play.model import Model, Notice
from ttt.ui.play.modes.live import Live
from ttt.ui.play.modes.review import Review
from ttt.ui.play.modes.shown import Panel
from ttt.ui.play.modes.variations import WinningLine
from ttt.ui.play.update import undo_target


def view(model: Model) -> list[Element]:
    position, panel = model.position, named.panel(model, model.mode.panel(model.game))
    labels: dict[Square, Label] = {}
    key, games = element("p.note", id="value-key", hidden=True), None
    if model.shows_beads:
        from ttt.ui.play import beads

        labels, key = beads.on_the_squares(model)
    elif model.shows_values and not position.outcome:
        from ttt.ui.play import values

        labels, key, games = values.labels(model), values.key(model), values.games(model)
    notice, is_error = model.opening if isinstance(model.opening, Notice) else Notice()
    pairing, *games_to_choose = choices.regions(model)
    return [
        named.line_up(bots) if (bots := model.game.named) else pairing,
        *games_to_choose,
        _board(model, labels),
        score.region(model),
        _stepper(model, panel),
        _status(model, panel),
        rule_line(
            position.rules,
            has_moved=model.game.is_own,
            id="rule",
            hidden=bool(position.outcome) or model.is_brief,
        ),
        *_next_steps(model),
        _offers(model, panel),
        named.ways_to_the_bot(model),
        _sending(model),
        _at_hand(model),
        _way_back(model),
        board_input.unsent_link(model.input),
        key,
        *board_input.typing(position.rules),
        coach.card(model, games),
        element("p.note.error", model.board_error, id="board-error", aria_live="polite"),
        element("p.note" + ".error" * is_error, notice, id="open-error", aria_live="polite"),
    ]


def _board(model: Model, labels: dict[Square, Label]) -> Element:
    shown, mode, finding = model.shown, model.mode, model.finding
    position, hint = shown.position, None if model.moment.hint == "wanted" else model.moment.hint
    if isinstance(mode, WinningLine) or model.shows_numbers:
        labels = numbered(position, mode.fork if isinstance(mode, WinningLine) else 0) | labels
    notes: list[tuple[Square, Note]] = []
    if hint:
        notes = [(hint.square, "suggested")]
    elif finding:
        notes = [(finding.square, "mistake")]
        notes += [(square, "suggested") for square in finding.better]
    return board(
        position,
        model.input,
        is_others_turn=shown.waits_for != "person",
        notes=notes,
        labels=labels,
        bands=lines_in(hint.reason if hint else finding.faults if finding else ()),
        ending=model.ending,
    )


def _next_steps(model: Model) -> tuple[Element, Element]:
    """What fits the game that has just ended. Otherwise two people can swap under More."""
    step, ending, game = choices.next_step(model), model.ending, model.game
    swap = button("Swap sides", Press.SWAP_SIDES) if game.pairing.opponent == HUMAN else None
    is_beaten = ending == "loss" and game.is_whole and game.pairing.opponent != BY_LINK
    why = button("See why", Press.SEE_WHY) if is_beaten else None
    onward = step and button(step.label, Press.NEXT_STEP)
    return (
        element("div", why, onward, ending and swap, id="next-step"),
        element("div.buttons", swap, id="swapping", hidden=bool(ending) or not swap),
    )


def _stepper(model: Model, panel: Panel) -> Element:
    if not panel.caption:
        return element("div.stepper", id="stepper", hidden=True)
    shown, review, is_line = model.shown, model.review, isinstance(model.mode, WinningLine)
    has_next = not shown.is_latest or (is_line and not shown.position.outcome)
    progress = None
    if review and not review.is_done:
        done = f"{review.found.progress:.2f}" if review.found else 0
        progress = element("progress", value=done, aria_label="Review")
    return element(
        "div.stepper",
        button("Previous", Study.PREVIOUS, enabled=shown.at > 0, id="previous"),
        element("div", element("span", panel.caption), progress),
        button("Next", Study.NEXT, enabled=has_next, id="next", data_primary=is_line),
        element("div.buttons", *panel.buttons),
        id="stepper",
    )


def _status(model: Model, panel: Panel) -> Element:
    headline, ending, (rules, opponent, _) = panel.headline, model.ending, model.game.pairing
    if ending == "win":
        headline = model.shown.result("!" if opponent == HUMAN else ". You did it!")
    elif ending == "loss":
        headline = model.shown.result(" this time.")
    if news := score.news(model):
        panel = panel._replace(detail=f"{panel.detail} {news}".strip())
    if (finding := model.finding) and not model.is_brief:
        from ttt.analysis import wording

        voice = movers = names.voice(rules)
        if bots := model.game.named:
            movers = voice._replace(x=named.player(bots, "X"), o=named.player(bots, "O"))
        told = f"{wording.heading(finding, movers)}. {wording.remark(finding, voice)}"
        panel = Panel(headline, told)
    winner = model.position.outcome
    return status_line(
        rules,
        headline,
        model.input.remark
        if model.is_brief
        else model.shown.directing(model.input.remark or panel.detail),
        "" if model.input.remark else panel.unseen,
        model.input.is_repeat,
        id="status",
        data_thinking=model.shown.waits_for == "computer",
        data_ending=ending,
        data_confetti=ending == "win" and model.moment.is_fresh,
        data_advice=model.is_advising and isinstance(model.mode, Live),
        data_tint=names.side(rules, winner) if winner in ("X", "O") else None,
    )


def _offers(model: Model, panel: Panel) -> Element:
    """Return what stands below the words. With a stepper, the mode's own buttons stand in that."""
    buttons = [] if panel.caption else list(panel.buttons)
    if model.proof and not isinstance(model.mode, Review):
        buttons.insert(0, button("Show me", Study.SHOW_ME))
    return element(
        "div.offers",
        element("p", *panel.summary, id="review-summary", aria_live="polite", aria_atomic="true"),
        element("div.buttons", *buttons, hidden=not buttons),
        id="offers",
    )


def _sending(model: Model) -> Element:
    game, origin = model.game, model.game.origin
    if not (isinstance(origin, WithFriend) and isinstance(model.mode, Live)):
        return element("div.buttons", id="sending", hidden=True)
    send = button(
        "Invite your friend" if game.can_send and not game.position.ply else "Send your move",
        Press.SEND,
        enabled=game.can_send,
        data_primary=game.can_send and origin.sent != game.last,
    )
    is_finished = bool(game.position.outcome) and not game.can_send
    return element("div.buttons", send, id="sending", hidden=is_finished)


def _at_hand(model: Model) -> Element:
    shown = model.shown
    is_over = shown.position.outcome is not None
    is_next = is_over and isinstance(model.mode, Live) and shown.pairing.opponent != BY_LINK
    return element(
        "div.at-hand",
        button("Undo", Press.UNDO, icon="undo", enabled=undo_target(model) is not None),
        button(
            "Hint", Press.HINT, icon="hint", enabled=shown.waits_for == "person" and not is_over
        ),
        button("New game", Press.NEW_GAME, icon="again", data_primary=is_next),
        id="at-hand",
    )


def _way_back(model: Model) -> Element:
    """Names the first thing in which that game differs from this one."""
    here, page = model.game.pairing.for_score, model.way_back
    rules, opponent, side = there = page.game.pairing.for_score if page else here
    if rules != here.rules:
        which = f"{rules.entry.title} game"
    elif opponent != here.opponent:
        friends = {HUMAN: "with a friend", BY_LINK: "by link"}
        which = f"game {friends.get(opponent) or f'against {there.card.label}'}"
    elif side != here.side:
        which = f"game as {names.side(rules, side)}"
    elif model.discarded and model.discarded[0].has_score:
        which = "game and score"
    else:
        which = "other game" if page and page.key != model.page.key else "last game"
    back = button(f"Back to your {which}", Press.WAY_BACK)
    return element("div", back, id="way-back", hidden=not page, data_undoes=bool(model.discarded))
