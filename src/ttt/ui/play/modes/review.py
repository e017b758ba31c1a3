"""The review of a game: its answer, a chart of what is proven, and the moves worth a remark.

The game stands still meanwhile.
"""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from ttt.game.notation import capital
from ttt.game.position import Mark, Outcome, other
from ttt.markup import Element, drawing, element
from ttt.ui.parts import names
from ttt.ui.parts.actions import message, written
from ttt.ui.parts.widgets import button, explained
from ttt.ui.play.actions import LookAt, Revisit, Study
from ttt.ui.play.game import Game
from ttt.ui.play.modes.shown import Panel, Proof, Shown

if TYPE_CHECKING:  # it is loaded on first use
    from ttt.analysis import findings

_LEFT, _RIGHT, _HEIGHT = 72, 292, 92
_LEVELS: dict[Outcome, int] = {"X": 12, "draw": 46, "O": 80}


@message
class Review:
    at: int
    found: findings.Appraisal | None = None
    blames: Mark | None = None  # It goes straight to this side's decisive move, once that is known.

    is_brief: bool = False  # It shows that move with one sentence, until it is asked for more.

    @property
    def is_done(self) -> bool:
        return bool(self.found and self.found.is_done)

    @property
    def turning_point(self) -> int | None:
        """The index of the position before the move that it has most to say about."""
        found = self.found
        return (found.key or found.findings[0]).position.ply if found and found.findings else None

    def shown(self, game: Game) -> Shown:
        return Shown(game.pairing, game.turns, self.at)

    def go(self, game: Game, index: int) -> Review:
        return Review(index, self.found)

    def finding(self, found: findings.Appraisal) -> Review:
        """Return the review with more found, and at the move to blame if it has waited for that."""
        if not self.blames:
            return replace(self, found=found)
        own = [finding for finding in found.findings if finding.side == self.blames]
        mistakes = [finding for finding in own if finding.verdict == "mistake"]
        decisive = found.key if found.key in own else next(reversed(mistakes or own), None)
        if self.is_brief and decisive and not decisive.is_plain:  # A child needs one to look at.
            plain = (
                each for each in reversed(own) if each.is_plain and each.number > decisive.number
            )
            decisive = next(plain, decisive if found.is_done else None)
        if not (decisive and found.has_its_answer):
            return Review(self.at, found, self.blames, self.is_brief and not found.is_done)
        return Review(decisive.position.ply, found, is_brief=self.is_brief)

    def proof(self) -> Proof | None:
        """The forced win that there is here, or that the next move allowed."""
        if not (found := self.found) or (position := found.game[self.at]).outcome:
            return None
        winner, finding = found.winners[self.at], found.finding_at(position)
        if finding and finding.verdict == "costly" and winner != position.turn:
            return None  # The other side's win would not show what the move cost.
        if finding and winner != position.turn and finding.after == other(position.turn):
            position, winner = found.game[self.at + 1], finding.after
        return Proof(position, winner, found.winning_moves) if winner in ("X", "O") else None

    def panel(self, game: Game) -> Panel:
        """Its buttons are always three, so that none moves from one step to the next."""
        shown, close = self.shown(game), button("Close review", Study.CLOSE_REVIEW)
        again = button("Try again from here", Study.PLAY_ON, enabled=not shown.is_latest)
        if self.is_brief:
            where = f"The board has gone back to before move {self.at + 1}."
            more = button("Tell me more", Study.TELL_MORE, id="tell-more", aria_description=where)
            return Panel(self._simply(), buttons=(more, again, close))
        panel = shown.looking(self._standing())._replace(caption=shown.caption)
        if shown.is_latest:
            panel = panel._replace(summary=self._summary())
            if (ply := self.turning_point) is not None:
                again = button(f"See move {ply + 1}", LookAt(ply), data_primary=True)
        proof = button("Show me", Study.SHOW_ME, enabled=bool(self.proof()))
        return panel._replace(buttons=(proof, again, close))

    def _simply(self) -> str:
        if (
            self.blames
            or not self.found
            or not (finding := self.found.finding_at(self.found.game[self.at]))
        ):
            return "Looking for the reason…"
        from ttt.analysis import wording

        return wording.simply(finding, names.voice(finding.position.rules))

    def report(self) -> Element | None:
        """For the coach's card."""
        if not (found := self.found):
            return None
        from ttt.analysis import wording

        rules = found.game[0].rules
        voice = names.voice(rules)
        remarks = (
            element(
                "div.stack.mistake",
                element(
                    "button",
                    *names.coloured(rules, wording.heading(finding, voice)),
                    type="button",
                    **written(Revisit(finding.position.ply)),
                ),
                element("p", *explained(rules, wording.remark(finding, voice))),
            )
            for finding in found.findings
        )
        return element("div.stack.review", _chart(found, self.at), *remarks, id="review")

    def _standing(self) -> str:
        """What is proven of the position on show."""
        if self.found and self.at < self.found.given:
            return "Given moves"
        if not (found := self.found) or not (found.winners[self.at] or found.is_done):
            return "Not proven yet."
        from ttt.analysis import wording

        voice = names.voice(found.game[0].rules)
        if finding := found.finding_at(found.game[self.at]):
            return wording.before(finding, voice)
        return wording.standing(found.winners[self.at], voice, wording.margin_at(found, self.at))

    def _summary(self) -> tuple[Element, ...]:
        if not (self.found and self.is_done):
            return (element("strong", "Going over the moves…"),)
        from ttt.analysis import wording

        rules = self.found.game[0].rules
        lead, rest = wording.answer(self.found, names.voice(rules))
        return (
            element("strong", *names.coloured(rules, f"{lead} " if rest else lead)),
            element("span", *explained(rules, rest)),
        )


def _chart(review: findings.Appraisal, shown: int) -> Element:
    """Only proofs are drawn. An unproven position is a shaded gap."""
    first = review.given
    step = (_RIGHT - _LEFT) / max(len(review.winners) - 1 - first, 1)

    def across(index: int) -> float:
        return _LEFT + max(index - first, 0) * step

    curve = gaps = ""
    for index, winner in enumerate(review.winners[first:], first):
        x = across(index)
        if winner:
            is_joined = index > first and review.winners[index - 1]
            curve += f"{'L' if is_joined else 'M'}{x:.1f} {_LEVELS[winner]}h0"
        else:
            left, right = max(x - step / 2, _LEFT), min(x + step / 2, _RIGHT)
            gaps += f"M{left:.1f} 4H{right:.1f}V{_HEIGHT - 4}H{left:.1f}z"
    slips = "".join(
        f"M{across(finding.number):.1f} {_LEVELS[finding.after]}h0"
        for finding in review.findings
        if finding.after and finding.verdict == "mistake"
    )
    chart = drawing(
        "chart",
        300,
        _HEIGHT,
        element("path.unproven", d=gaps),
        element("path.axis", d="".join(f"M{_LEFT} {y}H{_RIGHT}" for y in _LEVELS.values())),
        element("path.here", d=f"M{across(shown):.1f} 2V{_HEIGHT - 2}"),
        *(
            element("text", capital(_result(review, won)), x=0, y=y + 4)
            for won, y in _LEVELS.items()
        ),
        element("path.curve", d=curve),
        element("path.slip", d=slips),
        label=_in_words(review),
    )
    caption = "The result of best play, move by move." + " Shaded: not proven." * bool(gaps)
    return element("figure", chart, element("figcaption.note", caption))


def _result(review: findings.Appraisal, winner: Outcome | None) -> str:
    if winner in ("X", "O"):
        return f"{names.side(review.game[0].rules, winner)} wins"
    return winner or "not proven"


def _in_words(review: findings.Appraisal) -> str:
    judged = list(enumerate(review.winners))[review.given :]
    spells = (next(spell) for _, spell in groupby(judged, lambda at: at[1]))
    told = (
        f"{f'After move {ply}' if ply else 'At first'}: {_result(review, won)}."
        for ply, won in spells
    )
    return " ".join(["Chart.", *told])
