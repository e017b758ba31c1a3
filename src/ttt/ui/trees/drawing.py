"""The tree as SVG, for the page and for a file. The page's CSS changes its colours.

Lengths are pixels at the smallest size, at which 64 leaves fit a screen 1,024 wide. Boxes that
would touch are staggered.
"""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ttt.markup import Element, element
from ttt.textbook.number_tree import Tree, leaves
from ttt.ui.trees import words
from ttt.ui.trees.model import Exercise, number
from ttt.ui.trees.trace import Path, traced

_FONT, _BOX, _NAME, _GUTTER, _WIDEST, _MARGIN = 13, 21, 14, 58, 968, 6
_INK, _SOFT, _FOCUS, _CUT = "#1f2740", "#595e70", "#6b3fd4", "#c5341b"
_FILLS = {"max": "#ffe1d8", "min": "#d9edfb", "leaf": "#fff"}


class Box(NamedTuple):
    x: float  # of its middle
    y: float
    width: float
    row_top: float
    row_bottom: float


@lru_cache(maxsize=4)
def lay_out(tree: Tree) -> dict[Path, Box]:
    trace = traced(tree, False)
    widths = {
        path: max(_width(number(at)) for at in leaves(node))
        + _width("≤") * (path in trace.names)
        + 6
        for path, node in trace.nodes.items()
    }
    ends = sorted(path for path in trace.nodes if path not in trace.names)
    edge = _GUTTER + max(widths.values()) / 2
    room = _WIDEST - edge - max(widths.values()) / 2 - _MARGIN
    pitch = min(max(widths[at] for at in ends) + 5, room / max(len(ends) - 1, 1))
    middles = {path: edge + place * pitch for place, path in enumerate(ends)}
    for path in reversed(trace.names):
        below = trace.below(path)
        middles[path] = (middles[below[0]] + middles[below[-1]]) / 2

    rows = [list(row) for _, row in groupby(trace.nodes, len)]
    gap, top, boxes = max(22, 60 - 7 * len(rows)), float(_MARGIN), {}
    for row in rows:
        name = _NAME * any(path in trace.names for path in row)
        lanes = _lanes([(middles[at] - widths[at] / 2, middles[at] + widths[at] / 2) for at in row])
        bottom = top + (max(lanes) + 1) * (name + _BOX + 2)
        for path, lane in zip(row, lanes, strict=True):
            y = top + name + lane * (name + _BOX + 2)
            boxes[path] = Box(round(middles[path], 1), y, widths[path], top, bottom)
        top = bottom + gap
    return boxes


def _width(text: str) -> int:
    """In the widest of the usual fonts."""
    return sum({"−": 10, "≤": 10, ".": 4}.get(letter, 8) for letter in text)


def _lanes(spans: list[tuple[float, float]]) -> list[int]:
    """For each span from the left, the first lane in which it touches no other."""
    rights: dict[int, float] = {}
    lanes = []
    for left, right in spans:
        lanes.append(next(at for at in range(len(spans)) if rights.get(at, 0) + 2 <= left))
        rights[lanes[-1]] = right
    return lanes


def picture(model: Exercise, step: int) -> Element:
    """Before step 0 it is blank, and at the last it holds the answers."""
    trace, boxes = model.trace, lay_out(model.tree)
    here, stack = trace.frames[step][1:] if 0 <= step < model.last else (None, ())
    if step == model.step and model.question:
        here = model.question.path
    edges, nodes = {"plain": "", "cut": "", "mark": "", "current": ""}, []
    for path, box in boxes.items():
        is_cut = trace.is_cut(path, step)
        is_on_path = here is not None and path == here[: len(path)]
        state = "cut" if is_cut else "current" if is_on_path else "plain"
        if path:
            above = boxes[path[:-1]]
            edges[state] += f"M{above.x} {above.y + _BOX}V{above.row_bottom}L{box.x} {box.row_top}"
            edges[state] += f"V{box.y}"
            if is_cut and not trace.is_cut(path[:-1], step):
                x, y = (above.x + 2 * box.x) / 3, (above.row_bottom + 2 * box.row_top) / 3
                edges["mark"] += f"M{x - 4:.1f} {y - 4:.1f}l8 8m0-8l-8 8"
        name, label = trace.names.get(path, ""), ""
        if not name:
            label = number(trace.leaf(path))
        elif trace.ends[path] <= step and not is_cut:
            label = trace.values[path].bound + number(trace.values[path].score)
        kind = words.player(path).lower() if name else "leaf"
        nodes.append(_node(box, kind, name, label, state, is_here=path == here))

    labels: list[Element] = []
    for depth, paths in groupby(trace.names, len):
        path = next(paths)
        lines = [words.player(path)]
        if model.prunes and depth < len(stack) and not model.is_predicting:
            lines += [f"α={number(stack[depth].alpha)}", f"β={number(stack[depth].beta)}"]
        top = boxes[path].row_top
        labels += (
            _text("row", at, 4, top + 14 * line, "start") for line, at in enumerate(lines, 1)
        )
    width = round(max(box.x + box.width / 2 for box in boxes.values()) + _MARGIN)
    height = round(max(box.row_bottom for box in boxes.values()) + _MARGIN)
    return element(
        "svg",
        element("rect.sheet", width=width, height=height, fill="#fff"),
        element("path.plain", d=edges["plain"], stroke=_SOFT),
        element("path.cut", d=edges["cut"], stroke=_SOFT, stroke_dasharray="1 3"),
        element("path.mark", d=edges["mark"], stroke=_CUT, stroke_width=2),
        element("path.current", d=edges["current"], stroke=_FOCUS, stroke_width=2.5),
        element("g", *labels),
        *nodes,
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
        aria_label="A game tree",
    )


@lru_cache(maxsize=512)
def _node(box: Box, kind: str, name: str, label: str, state: str, *, is_here: bool) -> Element:
    frame = element(
        "rect",
        x=f"{box.x - box.width / 2:.1f}",
        y=box.y,
        width=box.width,
        height=_BOX,
        rx=_BOX / 2 if kind == "min" else 3,
        fill=_FILLS["leaf" if state == "cut" else kind],
        stroke={"plain": _SOFT, "cut": _CUT, "current": _FOCUS}[state],
        stroke_width=2.5 if is_here else 1,
        stroke_dasharray="2 3" if state == "cut" else None,
    )
    value = _text("figure", label, box.x, box.y + 15, "middle", _CUT if state == "cut" else _INK)
    letter = _text("name", name, box.x - 3, box.y - 3, "end") if name else None
    return element(f"g.{kind}.{state}", frame, value, letter, data_here=is_here)


def _text(kind: str, text: str, x: float, y: float, anchor: str, fill: str = _SOFT) -> Element:
    return element(f"text.{kind}", text, x=f"{x:.1f}", y=y, text_anchor=anchor, fill=fill)
