"""What always stands by the board: the score, four buttons, and the step after an ending."""

from ttt.game import art
from ttt.game.position import Mark
from ttt.markup import Element, element
from ttt.ui.parts import names
from ttt.ui.parts.names import game_of
from ttt.ui.parts.widgets import button
from ttt.ui.play import by_link, endings
from ttt.ui.play.actions import Ask, Press
from ttt.ui.play.choices import BY_LINK, HUMAN
from ttt.ui.play.model import Model


def score(model: Model) -> Element:
    position, pairing = model.position, model.pairing
    active = position.outcome or position.turn

    def side(mark: Mark, wins: int) -> Element:
        name = names.side(pairing.rules, mark)
        owner = "Computer" if mark != pairing.side else "You"
        if pairing.opponent == HUMAN:
            owner = f"Player {name}" if name == mark else name
        return element(
            "div",
            element("dt", element("span.unseen", f"{name} wins: "), owner, data_side=name),
            element("dd", str(wins), data_score=mark.lower()),
            data_active=active == mark,
            data_tint=name,
        )

    x_wins, o_wins, draws = model.score
    drawn = element("dt", "Draws"), element("dd", str(draws), data_score="draw")
    return element(
        "dl.score",
        side("X", x_wins),
        element("div", *drawn, data_active=active == "draw"),
        side("O", o_wins),
        id="score",
        hidden=pairing.opponent == BY_LINK,  # each link may open a new tab, which would start again
    )


def sending(model: Model) -> Element:
    if not model.is_by_link or model.is_studying:
        return element("div.buttons", id="sending", hidden=True)
    can_send = by_link.can_send(model)
    is_invitation = can_send and not model.position.ply
    send = button(
        "Invite your friend" if is_invitation else "Send your move",
        Press.SEND,
        enabled=can_send,
        data_primary=can_send and not model.is_sent,
    )
    is_finished = bool(model.position.outcome) and not can_send
    return element("div.buttons", send, id="sending", hidden=is_finished)


def buttons(model: Model) -> Element:
    is_over = model.position.outcome is not None
    can_undo = not model.is_guarded and model.undo_target is not None
    is_by_link = model.pairing.opponent == BY_LINK
    is_next = is_over and not (model.aside or model.is_reviewing or is_by_link)
    return element(
        "div.at-hand",
        button("Undo", Ask.UNDO, icon="undo", enabled=can_undo),
        button("Hint", Ask.HINT, icon="hint", enabled=not (is_over or model.is_others_turn)),
        button("New game", Press.NEW_GAME, icon="again", data_primary=is_next, data_discards=True),
        button(
            "Reset scores", Press.RESET_SCORES, icon="zero", data_discards=True, hidden=is_by_link
        ),
        id="at-hand",
        data_dense=art.is_dense(model.pairing.rules),
    )


def next_step(model: Model) -> Element:
    if not (step := endings.next_step(model)):
        return element("div", id="next-step")
    warning = element("span.note", step.note) if step.note else None
    return element("div", button(step.label, Press.NEXT_STEP), warning, id="next-step")


def way_to_displaced(model: Model) -> Element:
    earlier = model.displaced
    title = earlier and game_of(earlier.pairing.rules).title
    restore = button(f"Back to your {title} game", Press.RESTORE) if earlier else None
    return element("div.buttons", restore, id="displaced", hidden=not earlier)
