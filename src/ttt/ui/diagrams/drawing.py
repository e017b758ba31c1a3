"""A tree as SVG: its edges, its nodes in their places, and the labels of its rows.

Whoever has the tree lays it out, and draws the face of each node, such as a board or a number.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from ttt.markup import Element, element
from ttt.ui.diagrams.tracer import Path

Edge = Literal["plain", "faint", "cut", "current"]

SOFT, FOCUS, CUT = "#595e70", "#6b3fd4", "#c5341b"  # A page's style sheet has its own colours.


class Spot(NamedTuple):
    """A node in its place. Its face has its origin at the middle of its top."""

    path: Path
    face: Element
    edge: Edge  # This is the edge that leads to it.
    x: float
    top: float
    foot: float
    row: tuple[float, float]  # An edge runs straight down between this top and bottom of the row.


class Paper(NamedTuple):
    """The units of a drawing. In one that `stretches`, x is a percentage of any width."""

    em: int
    height: float
    stretches: bool = False

    def across(self, x: float) -> str:
        return f"{x:g}%" if self.stretches else f"{x:g}"

    def down(self, y: float) -> str:
        return f"{y / self.em:g}em" if self.stretches else f"{y:g}"

    def placed(self, face: Element, x: float, y: float) -> Element:
        if not self.stretches:
            return element("g", face, transform=f"translate({x:g} {y:g})")
        box = {"width": "1em", "height": "1em", "viewBox": f"0 0 {self.em} {self.em}"}
        return element("svg", face, x=self.across(x), y=self.down(y), **box, role="none")

    def label(self, text: str, y: float) -> Element:
        return element("text.row", text, x=self.down(self.em / 2), y=self.down(y), fill=SOFT)


def drawn(paper: Paper, spots: Sequence[Spot], *behind: Element | None) -> list[Element]:
    """Return the parts of a tree: first all that is only decoration, and then each node."""
    by_path, edges = {spot.path: spot for spot in spots}, dict.fromkeys(get_args(Edge), "")
    crosses, arm = [], paper.em * 0.3
    for spot in (spot for spot in spots if spot.path):
        above = by_path[spot.path[:-1]]
        (x1, y1), (x2, y2) = (above.x, above.row[1]), (spot.x, spot.row[0])
        # Across a wide screen, straight edges would be too flat to follow.
        middle = f"C{x1:g} {y2:g} {x2:g} {y1:g} " if paper.stretches else "L"
        edges[spot.edge] += f"M{x1:g} {above.foot:g}V{y1:g}{middle}{x2:g} {y2:g}V{spot.top:g}"
        if spot.edge == "cut":
            strokes = f"M{-arm:g} {-arm:g}L{arm:g} {arm:g}M{arm:g} {-arm:g}L{-arm:g} {arm:g}"
            cross = element("path.cross", d=strokes, stroke=CUT, stroke_width=paper.em / 6)
            crosses.append(paper.placed(cross, (x1 + 2 * x2) / 3, (y1 + 2 * y2) / 3))
    paths = (
        element(
            f"path.edge.{kind}",
            d=path,
            stroke=FOCUS if kind == "current" else SOFT,
            stroke_width=2.5 if kind == "current" else None,
            stroke_dasharray="1 3" if kind in ("faint", "cut") else None,
        )
        for kind, path in edges.items()
    )
    stretched = {"viewBox": f"0 0 100 {paper.height:g}", "preserveAspectRatio": "none"}
    lines = element("svg", *paths, **stretched) if paper.stretches else element("g", *paths)
    decoration = element("g", lines, element("g", *crosses), *behind, aria_hidden="true")
    return [decoration, *(paper.placed(spot.face, spot.x, spot.top) for spot in spots)]
