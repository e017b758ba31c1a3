"""The record of the training as two charts, and as a table."""

from collections.abc import Sequence
from itertools import pairwise

from ttt.markup import Element, drawing, element
from ttt.ui.learner.training import Point
from ttt.ui.learner.words import chance

_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 296, 8, 148
_HEADS = ("Games", "Won", "Drawn", "Lost", "Loses as X", "Loses as O")


def results(points: Sequence[Point], *, is_against_itself: bool) -> Element:
    """Return a chart with a stack of the losses, draws and wins between each two points."""
    bands = {"lost": "", "drawn": "", "won": ""}
    for before, point in pairwise(points):
        left, right, below = _x(before.games, points), _x(point.games, points), 0.0
        for name in bands:
            above = below + getattr(point, name) / (point.games - before.games)
            bands[name] += f"M{left} {_y(below)}H{right}V{_y(above)}H{left}z"
            below = above
    keys = {name: name.capitalize() for name in reversed(bands)}
    title = (
        "Its games, as X against itself" if is_against_itself else "Its games against the teacher"
    )
    return _chart(title, keys, points, *(element(f"path.{name}", d=d) for name, d in bands.items()))


def exact(points: Sequence[Point]) -> Element:
    def line(name: str, shares: list[float]) -> Element:
        spots = [
            f"{_x(at.games, points)} {_y(share)}" for at, share in zip(points, shares, strict=True)
        ]
        return element(f"path.{name}", d=f"M{'L'.join(spots)}h0" if spots else "")

    lines = line("as-o", [at.as_o for at in points]), line("as-x", [at.as_x for at in points])
    title = "Its exact chance of losing to the best possible opponent"
    return _chart(title, {"as-x": "As X", "as-o": "As O"}, points, *lines)


def table(points: Sequence[Point]) -> Element:
    rows = (
        element(
            "tr",
            element("th", f"{games:,}", scope="row"),
            *(element("td", cell) for cell in (*map(str, counts), chance(as_x), chance(as_o))),
        )
        for games, *counts, as_x, as_o in points
    )
    heads = element("tr", *(element("th", head, scope="col") for head in _HEADS))
    parts = element("thead", heads), element("tbody", *rows)
    return element("table", *parts, id="learner-table", aria_label="The record of its training")


def _x(games: int, points: Sequence[Point]) -> float:
    return round(_LEFT + (_RIGHT - _LEFT) * games / max(points[-1].games, 1), 1)


def _y(share: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * share, 1)


def _chart(title: str, keys: dict[str, str], points: Sequence[Point], *marks: Element) -> Element:
    shares, games = (0, 0.5, 1), points[-1].games if points else 0
    chart = drawing(
        "chart",
        300,
        _BOTTOM + 18,
        element("path.axis", d="".join(f"M{_LEFT} {_y(share)}H{_RIGHT}" for share in shares)),
        *marks,
        *(element("text.end", f"{share:.0%}", x=_LEFT - 4, y=_y(share) + 4) for share in shares),
        element("text", "0", x=_LEFT, y=_BOTTOM + 15),
        element("text.end", f"{games:,} games", x=_RIGHT, y=_BOTTOM + 15),
        label=f"{title}. The table has the figures.",
    )
    legend = element("p.legend", *(element(f"span.{name}", text) for name, text in keys.items()))
    return element("figure", element("figcaption", title), chart, legend)
