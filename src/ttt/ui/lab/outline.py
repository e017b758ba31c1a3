"""Which nodes of the tree are on show and where, and moving about among them.

No row holds more than `lab.columns` nodes, and the edges of two parents never meet.
"""

from itertools import pairwise
from typing import NamedTuple

from ttt.game.position import Position
from ttt.ui.diagrams.tracer import Branch, Path
from ttt.ui.lab.model import Lab
from ttt.ui.parts.board_input import NAVIGATION

KEYS = (*NAVIGATION, "Enter")
_WIDEST_GAP = 2.0  # columns from one sibling to the next, below the first row


class ShownNode(NamedTuple):
    path: Path
    branch: Branch
    position: Position
    is_unfolded: bool
    rank: int  # among its siblings, from 1
    siblings: int
    column: float


def outline(lab: Lab) -> list[ShownNode]:
    """In reading order."""
    root, shown = lab.frame.tree(), []
    places = _lay_out(lab, root)

    def add(path: Path, branch: Branch, position: Position, rank: int, siblings: int) -> None:
        children = [at for at in branch.children if (*path, at.move) in places]
        shown.append(
            ShownNode(path, branch, position, bool(children), rank, siblings, places[path])
        )
        for place, child in enumerate(children, 1):
            add((*path, child.move), child, position.place(child.move), place, len(children))

    add((), root, lab.position, 1, 1)
    return shown


def _lay_out(lab: Lab, root: Branch) -> dict[Path, float]:
    """Each node's column. The selected or current path unfolds first, then whatever else fits."""
    focus, columns = lab.frame.focus if lab.selected is None else lab.selected, lab.columns
    places: dict[Path, float] = {(): (columns - 1) / 2}
    row: dict[Path, Branch] = {(): root}
    while row:
        unfolded: list[Path] = []
        below: list[float] = []
        for path in sorted(row, key=lambda path: path != focus[: len(path)]):
            if row[path].children and path not in lab.folded:
                parents = sorted([*unfolded, path], key=places.__getitem__)
                families = [(places[at], len(row[at].children)) for at in parents]
                if fitted := _under(families, columns, _WIDEST_GAP if path else columns):
                    unfolded, below = parents, fitted
        row = {(*path, at.move): at for path in unfolded for at in row[path].children}
        places.update(zip(row, below, strict=True))
    return places


def _under(families: list[tuple[float, int]], columns: int, widest: float) -> list[float]:
    """The children's columns, for each parent's column and number of children, if they fit."""
    count = sum(size for _, size in families)
    if count > columns:
        return []
    gap = min(columns / count, widest)
    wanted = [at + (rank - (size - 1) / 2) * gap for at, size in families for rank in range(size)]
    places, first = _spaced(wanted, columns, gap), 0
    for (left, size), (right, _) in pairwise(families):
        first += size
        if max(left, places[first - 1]) + 0.5 > min(right, places[first]):
            return []
    return places


def _spaced(wanted: list[float], columns: int, gap: float) -> list[float]:
    """The nearest places that keep their order, lie `gap` apart, and stay in the picture."""
    # Runs of neighbours that touch, each as its wanted places from column 0.
    blocks: list[list[float]] = []
    for index, column in enumerate(wanted):
        blocks.append([column - index * gap])
        while len(blocks) > 1 and _mean(blocks[-2]) > _mean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    slack = columns - 1 - (len(wanted) - 1) * gap
    shifts = [min(max(_mean(block), 0), slack) for block in blocks for _ in block]
    return [index * gap + shift for index, shift in enumerate(shifts)]


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)


def tap(lab: Lab, path: Path) -> Lab:
    """The first tap chooses a node and unfolds it, and the next one folds it."""
    if path == lab.selected:
        return _toggle(lab, path)
    return lab._replace(selected=path, folded=lab.folded - {path}, motion="paused")


def _toggle(lab: Lab, path: Path) -> Lab:
    was_unfolded = any(node.is_unfolded for node in outline(lab) if node.path == path)
    folded = lab.folded | {path} if was_unfolded else lab.folded - {path}
    return lab._replace(selected=path, folded=folded, motion="paused")


def press(lab: Lab, key: str) -> Lab:
    """The keys of the WAI-ARIA tree pattern."""
    shown = outline(lab)
    paths = [node.path for node in shown]
    index = paths.index(lab.active) if lab.active in paths else 0
    node = shown[index]
    if key in ("Enter", "ArrowLeft" if node.is_unfolded else "ArrowRight"):
        return _toggle(lab, node.path)
    target = {
        "ArrowDown": paths[min(index + 1, len(paths) - 1)],
        "ArrowRight": paths[min(index + 1, len(paths) - 1)],
        "ArrowUp": paths[max(index - 1, 0)],
        "ArrowLeft": node.path[:-1],
        "Home": (),
        "End": paths[-1],
    }.get(key, node.path)
    # Merely moving about must not unfold anything.
    folded = frozenset(node.path for node in shown if not node.is_unfolded)
    return lab._replace(selected=target, folded=folded, motion="paused")
