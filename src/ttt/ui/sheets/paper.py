"""A student's sheet, and its part of the key."""

from collections.abc import Sequence
from functools import lru_cache

from ttt.game.notation import listed
from ttt.markup import Element, element
from ttt.textbook.number_tree import NumberTree, Path
from ttt.textbook.steps import Enter, Window
from ttt.ui.diagrams.numbers import picture
from ttt.ui.diagrams.tracer import narrowed
from ttt.ui.diagrams.worked import Worked, number, worked
from ttt.ui.sheets.trees import MOST_SHEETS

_HEADS = ("Node", "α and β on arrival", "α and β on leaving", "Value", "Cuts")
_TASK = (
    "Run alpha-beta on this tree, from left to right. Square nodes are MAX's and round ones MIN's, "
    "and MAX is at the top. Begin with α = −∞ and β = ∞, and cut as soon as α ≥ β. A node passes "
    "up the best value that it has seen, also after a cut. Cross out each leaf that is never read, "
    "and fill in a row for each node that is visited."
)


@lru_cache(maxsize=MOST_SHEETS)
def sheet(place: int, tree: NumberTree, set_name: str) -> Element:
    work = worked(tree, "ties")
    rows = [(work.names[path], "", "", "", "") for path in work.inner]
    return element(
        "section.sheet-page",
        element("div.heading", element("h2", f"Alpha-beta, sheet {place}"), element("p", "Name:")),
        element("p", _TASK),
        picture(work, {}, label=_in_words(work)),
        _table(rows),
        element("p.note", set_name),
        data_sheet=place,
    )


@lru_cache(maxsize=MOST_SHEETS)
def key(place: int, tree: NumberTree) -> Element:
    work = worked(tree, "ties")
    arrivals = {at.path: at.step.window for at in work.frames if isinstance(at.step, Enter)}
    rows = [_row(work, path, arrivals.get(path)) for path in work.inner]
    cut = listed([work.name(path) for path in work.leaves if work.is_cut(path)])
    return element(
        "section.key-page",
        element("h2", f"Key to sheet {place}"),
        element("p", f"The top is worth {rows[0][3]}. These leaves are never read: {cut}."),
        picture(work, work.end, label=_in_words(work)),
        _table(rows),
    )


def _in_words(work: Worked) -> str:
    return " ".join(
        f"{work.names[path]} leads to {listed([*map(work.name, work.below(path))])}."
        for path in work.inner
    )


def _row(work: Worked, path: Path, arrival: Window | None) -> tuple[str, ...]:
    worth = work.end[path].worth
    if not (arrival and worth):
        return work.names[path], "not visited", "", "", ""
    leaving = narrowed(arrival, "X" if work.tree.is_max(path) else "O", worth.score)
    cuts = ", ".join(work.name(child) for child in work.below(path) if work.is_cut(child))
    windows = (", ".join(map(number, window)) for window in (arrival, leaving))
    return work.names[path], *windows, number(worth.score), cuts


def _table(rows: Sequence[tuple[str, ...]]) -> Element:
    heads = element("tr", *(element("th", head, scope="col") for head in _HEADS))
    body = (
        element("tr", element("th", name, scope="row"), *(element("td", cell) for cell in cells))
        for name, *cells in rows
    )
    return element("table", element("thead", heads), element("tbody", *body))
