"""The review of a game: a chart of who stood better, and the moves that gave something away."""

from itertools import groupby, pairwise

from ttt.analysis.review import Mistake, Review
from ttt.search.values import Estimate, Value, lean
from ttt.ui.parts import places
from ttt.ui.parts.markup import Element, button, drawing, element
from ttt.ui.play.actions import LookAt, PlayFrom
from ttt.ui.play.model import Model

_LEFT, _RIGHT, _MIDDLE, _REACH = 44, 292, 46, 34


def review(model: Model) -> Element:
    found = model.review or Review((None,) * len(model.turns), ())
    if None in found.values:
        summary = "Going over the moves…"
    elif found.mistakes:
        count = len(found.mistakes)
        summary = (
            "One move gave something away." if count == 1 else f"{count} moves gave something away."
        )
    elif any(isinstance(value, Estimate) for value in found.values):
        summary = "No clear mistake turned up."
    else:
        summary = "Nobody gave anything away. Well played!"
    return element(
        "div.stack.review",
        element("p", summary, id="review-summary", aria_live="polite"),
        _chart(found, model.shown),
        *(_mistake(model, mistake) for mistake in found.mistakes),
        id="review",
    )


def _mistake(model: Model, mistake: Mistake) -> Element:
    before, after = (model.turns[mistake.ply + step].position for step in (0, 1))
    played = places.move(before.rules, after.history[-1])
    better = [places.move(before.rules, square) for square in mistake.better]
    why = (
        mistake.why_better
        if len(better) == 1
        else f"For example, {better[0]}. {mistake.why_better}"
    )
    return element(
        "div.stack.mistake",
        element("h2", f"Move {mistake.ply + 1}: {before.turn} played {played}"),
        element("p", f"This {mistake.cost}. {mistake.consequence}"),
        element("p", element("strong", f"Better: {places.listed(better, 'or')}. "), why),
        element(
            "div.buttons",
            button("Show me", LookAt(mistake.ply)),
            button("Try again from here", PlayFrom(mistake.ply)),
        ),
    )


def _chart(found: Review, shown: int) -> Element:
    step = (_RIGHT - _LEFT) / (len(found.values) - 1)
    points = [
        (
            f"{_LEFT + ply * step:.1f} {_MIDDLE - lean(value) * _REACH:.1f}",
            isinstance(value, Estimate),
            ply,
        )
        for ply, value in enumerate(found.values)
        if value
    ]
    proven, guessed = "", ""
    for (start, start_is_guess, _), (end, end_is_guess, _) in pairwise(points):
        if start_is_guess or end_is_guess:
            guessed += f"M{start}L{end}"
        else:
            proven += f"M{start}L{end}"
    slips = {mistake.ply + 1 for mistake in found.mistakes}
    levels = (("X", _MIDDLE - _REACH), ("Even", _MIDDLE), ("O", _MIDDLE + _REACH))
    chart = drawing(
        "chart",
        300,
        2 * _MIDDLE,
        element("path.axis", d="".join(f"M{_LEFT} {y}H{_RIGHT}" for _, y in levels)),
        element("path.axis", d=f"M{_LEFT + shown * step:.1f} 2V{2 * _MIDDLE - 2}"),
        *(element("text", name, x=0, y=y + 4) for name, y in levels),
        element("path.curve", d=proven),
        element("path.curve.guess", d=guessed),
        element("path.slip", d="".join(f"M{point}h0" for point, _, ply in points if ply in slips)),
        label=_in_words(found),
    )
    caption = "Who stood better, move by move." + " Dashes are estimates." * bool(guessed)
    return element("figure", chart, element("figcaption.note", caption))


def _in_words(found: Review) -> str:
    def standing(value: Value) -> str:
        leader = "X" if lean(value) > 0.3 else "O" if lean(value) < -0.3 else None
        words = f"{leader} ahead" if leader else "even"
        return f"probably {words}" if isinstance(value, Estimate) else words

    known = [(ply, standing(value)) for ply, value in enumerate(found.values) if value]
    spells = (next(spell) for _, spell in groupby(known, key=lambda entry: entry[1]))
    return " ".join(["Chart.", *(f"From move {ply}: {words}." for ply, words in spells)])
