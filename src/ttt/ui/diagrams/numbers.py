"""Lays out a whole tree of numbers, and draws it for the page, for paper or for a file.

Lengths are pixels at the smallest size, at which 64 leaves fit a screen 1,024 wide. Boxes that
would touch are staggered.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ttt.markup import Element, element
from ttt.textbook.number_tree import Path, leaves
from ttt.ui.diagrams.drawing import CUT, FOCUS, SOFT, Edge, Paper, Spot, drawn
from ttt.ui.diagrams.tracer import Branch
from ttt.ui.diagrams.worked import Worked, number

GUTTER = 58
_FONT, _BOX, _NAME, _WIDEST, _MARGIN = 13, 21, 14, 968, 6
_FILLS = {"max": "#ffe1d8", "min": "#d9edfb", "leaf": "#fff"}


class Box(NamedTuple):
    x: float  # of its middle
    y: float
    width: float
    row_top: float
    row_bottom: float


@lru_cache(maxsize=4)
def lay_out(work: Worked) -> dict[Path, Box]:
    widths = {
        path: max(
            *(_width(("≤" if path in work.inner else "") + number(at)) + 6 for at in leaves(node)),
            0 if path in work.inner else _width(work.names.get(path, "")),
        )
        for path, node in work.nodes.items()
    }
    ends = work.leaves
    edge = GUTTER + max(widths.values()) / 2
    room = _WIDEST - edge - max(widths.values()) / 2 - _MARGIN
    pitch = min(max(widths[at] for at in ends) + 5, room / max(len(ends) - 1, 1))
    middles = {path: edge + place * pitch for place, path in enumerate(ends)}
    for path in reversed(work.inner):
        below = work.below(path)
        middles[path] = (middles[below[0]] + middles[below[-1]]) / 2

    rows = [list(row) for _, row in groupby(work.nodes, len)]
    gap, top, boxes = max(22, 60 - 7 * len(rows)), float(_MARGIN), {}
    for row in rows:
        name = _NAME * any(path in work.names for path in row)
        lanes = _lanes([(middles[at] - widths[at] / 2, middles[at] + widths[at] / 2) for at in row])
        bottom = top + (max(lanes) + 1) * (name + _BOX + 2)
        for path, lane in zip(row, lanes, strict=True):
            y = top + name + lane * (name + _BOX + 2)
            boxes[path] = Box(round(middles[path], 1), y, widths[path], top, bottom)
        top = bottom + gap
    return boxes


def _width(text: str) -> int:
    """In the widest of the usual fonts."""
    return sum({"−": 10, "≤": 10, "∞": 11, ".": 4}.get(letter, 8) for letter in text)


def _lanes(spans: list[tuple[float, float]]) -> list[int]:
    """For each span from the left, the first lane in which it touches no other."""
    rights: dict[int, float] = {}
    lanes = []
    for left, right in spans:
        lanes.append(next(at for at in range(len(spans)) if rights.get(at, 0) + 2 <= left))
        rights[lanes[-1]] = right
    return lanes


def picture(
    work: Worked,
    branches: Mapping[Path, Branch],
    here: Path | None = None,
    windows: bool = False,
    label: str = "A game tree",
) -> Element:
    """Return the tree with what is known of these nodes, and with the path to one of them lit."""
    boxes, spots = lay_out(work), []
    for path, box in boxes.items():
        state, worth = (branches[path].state, branches[path].worth) if branches else ("", None)
        figure = "" if path in work.inner else number(work.leaf(path))
        if worth and state == "done" and path in work.inner:
            figure = worth.bound + number(worth.score)
        edge: Edge = "current" if here is not None and path == here[: len(path)] else "plain"
        if state == "pruned":
            edge = "faint" if branches[path[:-1]].state == state or path == here else "cut"
        kind = work.player(path).lower() if path in work.inner else "leaf"
        face = _face(box.width, kind, work.names.get(path, ""), figure, edge, path == here)
        spots.append(Spot(path, face, edge, box.x, box.y, box.y + _BOX, box[3:]))
    width = round(max(box.x + box.width / 2 for box in boxes.values()) + _MARGIN)
    height = round(max(box.row_bottom for box in boxes.values()) + _MARGIN)
    labels = element("g", *row_labels(work, branches if windows else {}))
    return element(
        "svg.numbers",
        element("rect.sheet", width=width, height=height, fill="#fff"),
        *drawn(Paper(_FONT, height), spots, labels, None if here is None else _sight(work, here)),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
        font_family="sans-serif",
        font_size=_FONT,
        role="img",
        aria_label=label,
    )


def row_labels(work: Worked, branches: Mapping[Path, Branch]) -> list[Element]:
    """Return each row's player, with the window of its node that is being searched."""
    labels: list[Element] = []
    for _, paths in groupby(work.inner, len):
        row = list(paths)
        lines, top = [work.player(row[0])], lay_out(work)[row[0]].row_top
        for branch in (branches[path] for path in row if branches):
            if branch.state == "open" and branch.window:
                lines += [f"α={number(branch.window[0])}", f"β={number(branch.window[1])}"]
        labels += (Paper(_FONT, 0).label(text, top + 14 * n) for n, text in enumerate(lines, 1))
    return labels


def _sight(work: Worked, here: Path) -> Element:
    """Return an unseen box round a node and any leaves just below it, for the page to scroll to."""
    boxes = [
        lay_out(work)[at] for at in (here, *work.below(here)) if at == here or at in work.leaves
    ]
    left, right = min(at.x - at.width for at in boxes), max(at.x + at.width for at in boxes)
    top, bottom = boxes[0].y - _NAME, max(at.y for at in boxes) + _BOX
    size = {"width": right - left + GUTTER, "height": bottom - top}
    return element("rect", x=left - GUTTER, y=top, **size, data_here=True)


@lru_cache(maxsize=512)
def _face(width: float, kind: str, name: str, figure: str, edge: Edge, is_here: bool) -> Element:
    state = "cut" if edge == "faint" else edge
    frame = element(
        "rect",
        x=-width / 2,
        width=width,
        height=_BOX,
        rx=_BOX / 2 if kind == "min" else 3,
        fill=_FILLS["leaf" if state == "cut" else kind],
        stroke={"plain": SOFT, "cut": CUT, "current": FOCUS}[state],
        stroke_width=2.5 if is_here else 1,
        stroke_dasharray="2 3" if state == "cut" else None,
    )
    ink = CUT if state == "cut" else "#1f2740"
    value = element("text.figure", figure, y=15, text_anchor="middle", fill=ink)
    letter = element("text.name", name, x=-3, y=-3, text_anchor="end", fill=SOFT) if name else None
    return element(f"g.box.{kind}.{state}", frame, value, letter)
