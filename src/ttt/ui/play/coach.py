"""The coach: its hints and reasons in words, and its card with the list of moves."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from ttt.game.look import look_of
from ttt.game.position import Mark, Position, other
from ttt.game.rules import Rules, Square
from ttt.markup import Element, element
from ttt.players.catalogue import LEARNER
from ttt.players.claims import Kind, Reason
from ttt.players.tactics import tactics_of
from ttt.ui.parts import names
from ttt.ui.parts.widgets import button, flag, switch
from ttt.ui.play.actions import LookAt, Press, ShowNumbers, ShowValues, Study
from ttt.ui.play.game import FRIENDS, Pairing
from ttt.ui.play.model import Model
from ttt.ui.play.modes.review import Review
from ttt.ui.play.modes.shown import Proof, Shown

if TYPE_CHECKING:  # it is loaded on first use
    from ttt.analysis.findings import Advice


def following_the_evidence(model: Model) -> Model:
    """Return the model with its hint changed, if the values or the review have looked further."""
    hint = model.moment.hint
    if not hint or hint == "wanted" or _agreed(model, hint).square == hint.square:
        return model
    changed = hinting(model, hint)
    return changed if model.is_advising else changed._replace(input=model.input)


def _agreed(model: Model, hint: Advice) -> Advice:
    from ttt.analysis.hints import agreeing, informed

    if review := model.reviewed:
        hint = informed(hint, model.position, review)
    return agreeing(hint, model.position, model.values_on_show)[0]


def hinting(model: Model, hint: Advice) -> Model:
    position, hint = model.position, _agreed(model, hint)
    told = f"Try {names.move(position.rules, hint.square)}. {_in_words(position, hint.reason)}"
    proof = _proof(position, hint.reason, position)
    if proof and proof.winner == position.turn:
        proof = proof._replace(known=((position, hint.square),))
    elif proof:  # the defence begins with the move that was hinted
        proof = proof._replace(position=position.place(hint.square))
    return model.now(hint=hint, advice=told, proof=proof).saying(told)


def telling_why(model: Model) -> Model:
    model, shown = model.now(hint=None), model.shown  # its ring would seem to be the answer
    for index in range(shown.at, 0, -1):
        before, (after, by, reason) = shown.turns[index - 1].position, shown.turns[index]
        played = names.move(after.rules, after.history[-1])
        if by == "computer":
            reason = tactics_of(before.rules).with_ideas(before, after.history[-1], reason)
            told = f"It played {played}. {_in_words(before, reason)}"
            is_on_show = index == shown.at and not after.outcome
            proof = _proof(before, reason, after) if is_on_show else None
            return model.now(advice=told, proof=proof).saying(told)
        if by == "somebody else" and before.turn != model.game.pairing.side:
            mover = names.side(after.rules, before.turn)
            return model.saying(f"{mover} played {played}. That move came with the game.")
    return model.saying("The computer has not moved yet.")


def card(model: Model, games_from_here: Element | None) -> Element:
    game, shown, review = model.game, model.shown, model.review
    has_numbers = look_of(game.pairing.rules).can_number_moves
    can_redo = bool(game.undone and shown.turns is game.turns) or not shown.is_latest
    return element(
        "section.card.stack",
        element("h2", "Coach"),
        element(
            "div.buttons",
            button(
                "Review",
                Study.REVIEW,
                enabled=game.is_whole and game.last > game.given,
                aria_expanded=flag(bool(review)) or "false",
            ),
            button(
                "Why did it play there?",
                Press.WHY,
                enabled=shown.at > 0,
                hidden=game.pairing.opponent in FRIENDS,
            ),
        ),
        element(
            "div.switches",
            switch("Move values", ShowValues, model.shows_values),
            switch("Move numbers", ShowNumbers, model.shows_numbers, hidden=not has_numbers),
        ),
        _to_training(game.pairing) or games_from_here or element("div", hidden=True),
        (review and review.report()) or element("div", hidden=True),
        _move_list(shown, game.given),
        element(
            "div.buttons",
            button("Redo", Press.REDO, enabled=can_redo and not isinstance(model.mode, Review)),
            button("Copy link", Press.COPY_LINK),
        ),
        id="coach",
        data_under_way=bool(game.position.ply or game.undone),
    )


def _to_training(pairing: Pairing) -> Element | None:
    if pairing.opponent != LEARNER:
        return None
    link = f"#learner=beads&game={pairing.rules.name}"
    return element("div", element("a", "Train a learner of your own", href=link))


def _in_words(position: Position, reason: Reason) -> str:
    from ttt.analysis import wording

    return wording.reason(reason, position.turn, names.voice(position.rules))


def _proof(position: Position, reason: Reason, start: Position) -> Proof | None:
    """The forced win that a reason speaks of, to be shown from `start`."""
    for claim in reason:
        if claim.kind == Kind.FORCES_WIN:
            return Proof(start, position.turn, is_shortest=bool(claim.numbers))
        if claim.kind in (Kind.ALL_LOSE, Kind.ALLOWS_WIN):
            return Proof(start, other(position.turn))
    return None


def _move_list(shown: Shown, given: int) -> Element:
    rules, squares = shown.pairing.rules, shown.turns[-1].position.history
    start = element("li", button("Start", LookAt(0), aria_current=None if shown.at else "step"))
    items = []
    for number, (before, after) in enumerate(pairwise(turn.position for turn in shown.turns), 1):
        items.append(_move(rules, number, before.turn, after.history[-1], number == shown.at))
        if number == given:
            items.append(element("li.pass", "were given"))
        if rules.has_passes and after.turn == before.turn:
            items.append(element("li.pass", f"{names.side(rules, other(after.turn))} passes"))
    moves = element("ol", start, *items, aria_label="Moves")
    return element("div.moves", moves, hidden=not squares)


@lru_cache(maxsize=512)
def _move(rules: Rules, number: int, mark: Mark, square: Square, is_shown: bool) -> Element:
    side, words = names.side(rules, mark), names.move(rules, square)
    chip = button(
        look_of(rules).chip(square),
        LookAt(number),
        aria_label=f"{number}. {side} {words}",
        aria_current="step" if is_shown else None,
        data_side=side,
    )
    return element("li", chip)
