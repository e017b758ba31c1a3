"""The lab's tables and charts: the searches compared, and why none of them scales."""

import math
from collections.abc import Sequence

from ttt.analysis.scale import LARGER_GAMES, TIC_TAC_TOE, TreeShape, duration, power_of_ten
from ttt.game.notation import count_of
from ttt.markup import Element, drawing, element
from ttt.ui.lab.model import COMPARED, MAX_SHAPE, Lab, Measurement
from ttt.ui.lab.update import CompareFrom, Press, SetBranching, SetDepth
from ttt.ui.lab.words import result
from ttt.ui.parts.actions import written
from ttt.ui.parts.widgets import button, select

_LEFT, _RIGHT, _ROW = 96, 330, 26


def comparison(lab: Lab) -> Element:
    results = list(zip(COMPARED, lab.results, strict=False))
    rows = [(name, f"{each.nodes:,}", _time(each, lab.is_comparing)) for name, each in results]
    rows += [(name, "–", "–") for name in COMPARED[len(rows) :]]
    blank = [(name, 0.0) for name in COMPARED[len(results) :]]
    nodes = [(name, math.log10(max(each.nodes, 1))) for name, each in results]
    times = [(name, math.log10(max(each.seconds * 1e4, 1))) for name, each in results]
    game = lab.compared_position.rules.entry.title
    positions = {"empty": f"{game}: the empty board", "own": f"{game}: your position"}
    start = "own" if lab.compares_own_position else "empty"
    return element(
        "div.stack",
        element(
            "div.toolbar",
            element("label", "From", for_="lab-compared"),
            select(CompareFrom, positions, start, id="lab-compared"),
            button("Compare", Press.COMPARE, data_primary=True),
            button("Cancel", Press.CANCEL, enabled=lab.is_comparing),
        ),
        element("p.note", _verdict(lab), id="lab-verdict", aria_live="polite"),
        _table("Nodes and time of each search", ("Search", "Nodes", "Time"), rows),
        element(
            "div.charts",
            _log_chart("Nodes", nodes + blank, ("1", "100", "10,000", "1 million"), 2),
            _log_chart("Time", times + blank, ("0.1 ms", "10 ms", "1 s", "100 s"), 2),
        ),
        id="lab-comparison",
    )


def shape_fields(lab: Lab) -> Element:
    def field(label: str, action: type, text: str) -> Element:
        box = element("input", type="number", **written(action), value=text, min=1, max=MAX_SHAPE)
        return element("label.field", label, box)

    return element(
        "div.toolbar",
        field("b, moves a turn", SetBranching, lab.branching),
        field("d, turns a game", SetDepth, lab.depth),
        id="lab-shape",
    )


def scale(lab: Lab) -> Element:
    shapes = [TIC_TAC_TOE, *LARGER_GAMES]
    letters = " and ".join(
        letter
        for letter, text in (("b", lab.branching), ("d", lab.depth))
        if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_SHAPE)
    )
    if not letters:
        shapes.append(TreeShape("Yours", int(lab.branching), int(lab.depth)))
    speed = lab.nodes_a_second
    rows = [
        (
            shape.name,
            str(shape.branching),
            str(shape.depth),
            power_of_ten(shape.log_times_longer),
            duration(shape.log_nodes - math.log10(speed)) if speed else "…",
        )
        for shape in shapes
    ]
    step = 100 * math.ceil(max(shape.log_nodes for shape in shapes) / 400)
    ticks = ["1", *(power_of_ten(step * n).removeprefix("1.00 × ") for n in range(1, 5))]
    pace = (
        f"This device just searched {round(speed, -2):,.0f} positions a second."
        if speed
        else "Timing this device…"
    )
    if lab.results and lab.results[0].winner and not lab.compared_position.ply:
        pace += (
            f" Compare's time differs from the first row's because it visited "
            f"{lab.results[0].nodes:,} positions, where this rough formula gives "
            f"{power_of_ten(TIC_TAC_TOE.log_nodes)}."
        )
    return element(
        "div.stack",
        element(
            "p.note.error",
            f"{letters} must be a whole number from 1 to {MAX_SHAPE:,}." if letters else "",
            aria_live="polite",
        ),
        _table("The cost of plain search", ("Game", "b", "d", "Times longer", "Would take"), rows),
        element("p.note", pace),
        _log_chart("Positions to search", [(s.name, s.log_nodes) for s in shapes], ticks, step),
        id="lab-scale",
    )


def _verdict(lab: Lab) -> str:
    if lab.is_comparing:
        return "Searching…"
    if not lab.results:
        return "All three find the same answer. Press Compare to see what it costs them."
    if len(lab.results) < len(COMPARED) or not lab.results[-1].winner:
        return "Cancelled."
    plain, pruned, tuned = (each.nodes for each in lab.results)
    found = " or ".join(sorted({result(each.winner) for each in lab.results if each.winner}))
    solver = f"the solver {tuned:,}" if tuned else "and the solver saw it without a search"
    visited = f"{count_of(plain, 'node')}, alpha-beta {pruned:,}, {solver}"
    return f"Done: all three find {found}. Plain search visited {visited}."


def _time(measured: Measurement, is_running: bool) -> str:
    seconds = measured.seconds
    text = f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.1f} ms"
    return text if measured.winner else f"{text} ({'running' if is_running else 'stopped'})"


def _table(caption: str, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> Element:
    body = (
        element("tr", element("th", name, scope="row"), *(element("td", cell) for cell in cells))
        for name, *cells in rows
    )
    return element(
        "table",
        element("caption.unseen", caption),
        element("thead", element("tr", *(element("th", head, scope="col") for head in heads))),
        element("tbody", *body),
    )


def _log_chart(
    title: str, bars: Sequence[tuple[str, float]], ticks: Sequence[str], step: int
) -> Element:
    """Bars of logarithms, on an axis with a tick every `step` powers of ten."""
    gap, bottom = (_RIGHT - _LEFT) / (len(ticks) - 1), len(bars) * _ROW
    parts = [
        element(
            "path.axis", d="".join(f"M{_LEFT + n * gap:g} 0V{bottom}" for n in range(len(ticks)))
        )
    ]
    parts += [
        element("text.tick", tick, x=f"{_LEFT + n * gap:g}", y=bottom + 14)
        for n, tick in enumerate(ticks)
    ]
    for row, (name, log) in enumerate(bars):
        length = f"{min(max(log / step * gap, 1), _RIGHT - _LEFT):.1f}"
        parts.append(element("text", name, x=0, y=row * _ROW + 17))
        parts.append(element("rect.bar", x=_LEFT, y=row * _ROW + 6, width=length, height=14, rx=3))
    caption = f"{title}, on a logarithmic scale"
    chart = drawing("chart", 360, bottom + 20, *parts, label=f"Bar chart of the table. {caption}.")
    return element("figure", element("figcaption.note", caption), chart)
