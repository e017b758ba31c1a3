"""The review of a game: its answer, a chart of what is proven, and the moves worth a remark."""

from itertools import groupby

from ttt.analysis import wording
from ttt.analysis.findings import Finding, Review
from ttt.game.notation import capital
from ttt.game.position import Outcome
from ttt.markup import Element, drawing, element
from ttt.ui.parts.actions import written
from ttt.ui.parts.names import coloured
from ttt.ui.parts.words import voice
from ttt.ui.play.actions import Revisit
from ttt.ui.play.model import Model

_LEFT, _RIGHT, _HEIGHT = 72, 292, 92
_LEVELS: dict[Outcome, int] = {"X": 12, "draw": 46, "O": 80}


def summary(review: Review) -> tuple[Element, ...]:
    rules = review.game[0].rules
    lead, stop, rest = wording.answer(review, voice(rules)).partition(". ")
    return element("strong", *coloured(rules, lead + stop)), element("span", *coloured(rules, rest))


def standing(model: Model) -> str:
    """What is proven of the position on show."""
    if finding := model.finding:
        return wording.before(finding, voice(model.pairing.rules))
    review = model.review
    winner = review.winners[model.shown] if review else None
    if not winner and not (review and review.is_done):
        return "Not proven yet."
    return wording.standing(winner, voice(model.pairing.rules))


def remark(finding: Finding) -> str:
    return wording.in_full(finding, voice(finding.position.rules))


def panel(review: Review, shown: int) -> Element:
    rules = review.game[0].rules
    named = voice(rules)
    findings = (
        element(
            "div.stack.mistake",
            element(
                "button",
                *coloured(rules, wording.heading(finding, named)),
                type="button",
                **written(Revisit(finding.position.ply)),
            ),
            element("p", *coloured(rules, wording.remark(finding, named))),
        )
        for finding in review.findings
    )
    return element("div.stack.review", _chart(review, shown), *findings, id="review")


def _chart(review: Review, shown: int) -> Element:
    """Only proofs are drawn. An unproven position is a shaded gap."""
    step = (_RIGHT - _LEFT) / (len(review.winners) - 1)
    curve = gaps = ""
    for index, winner in enumerate(review.winners):
        x = _LEFT + index * step
        if winner:
            is_joined = index and review.winners[index - 1]
            curve += f"{'L' if is_joined else 'M'}{x:.1f} {_LEVELS[winner]}h0"
        else:
            left, right = max(x - step / 2, _LEFT), min(x + step / 2, _RIGHT)
            gaps += f"M{left:.1f} 4H{right:.1f}V{_HEIGHT - 4}H{left:.1f}z"
    slips = "".join(
        f"M{_LEFT + finding.number * step:.1f} {_LEVELS[finding.after]}h0"
        for finding in review.findings
        if finding.after and finding.verdict == "mistake"
    )
    chart = drawing(
        "chart",
        300,
        _HEIGHT,
        element("path.unproven", d=gaps),
        element("path.axis", d="".join(f"M{_LEFT} {y}H{_RIGHT}" for y in _LEVELS.values())),
        element("path.here", d=f"M{_LEFT + shown * step:.1f} 2V{_HEIGHT - 2}"),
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


def _result(review: Review, winner: Outcome | None) -> str:
    if winner in ("X", "O"):
        return f"{voice(review.game[0].rules).side(winner)} wins"
    return winner or "not proven"


def _in_words(review: Review) -> str:
    spells = (next(spell) for _, spell in groupby(enumerate(review.winners), lambda at: at[1]))
    told = (
        f"{f'After move {ply}' if ply else 'At first'}: {_result(review, won)}."
        for ply, won in spells
    )
    return " ".join(["Chart.", *told])
