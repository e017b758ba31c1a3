"""Which nodes of the tree are on show and where, and moving about among them.

No row holds more than `lab.columns` nodes.
"""

from collections import Counter
from typing import NamedTuple

from ttt.game.position import Position
from ttt.ui.lab.model import Lab
from ttt.ui.lab.trace import Branch, Path
from ttt.ui.parts.board_input import NAVIGATION

KEYS = (*NAVIGATION, "Enter")


class Shown(NamedTuple):
    path: Path
    branch: Branch
    position: Position
    is_unfolded: bool
    rank: int  # among its siblings, from 1
    siblings: int


def outline(lab: Lab) -> list[Shown]:
    """In reading order. The selected or current path unfolds first, then whatever else fits."""
    frame = lab.frame
    root = frame.tree(lab.plan)
    focus = frame.focus if lab.selected is None else lab.selected
    unfolded: set[Path] = set()
    columns = lab.columns
    row: list[tuple[Path, Branch]] = [((), root)]
    while row:
        below: list[tuple[Path, Branch]] = []
        for path, branch in sorted(row, key=lambda node: node[0] != focus[: len(node[0])]):
            if (
                branch.children
                and path not in lab.folded
                and len(below) + len(branch.children) <= columns
            ):
                unfolded.add(path)
                below += [((*path, child.square), child) for child in branch.children]
        row = below

    shown = []

    def add(path: Path, branch: Branch, position: Position, rank: int, siblings: int) -> None:
        shown.append(Shown(path, branch, position, path in unfolded, rank, siblings))
        for place, child in enumerate(branch.children if path in unfolded else (), 1):
            add(
                (*path, child.square),
                child,
                position.place(child.square),
                place,
                len(branch.children),
            )

    add((), root, lab.position, 1, 1)
    return shown


def lay_out(shown: list[Shown], columns: int) -> dict[Path, float]:
    """Each node's column: as near under its parent as its row allows."""
    places: dict[Path, float] = {(): (columns - 1) / 2}
    widths = Counter(len(node.path) for node in shown)
    for depth in range(1, len(widths)):
        row = [node for node in shown if len(node.path) == depth]
        # Siblings spread out as far as the rows below them need.
        gap = columns / len(row) if widths[depth + 1] > len(row) else 1.0
        wanted = [
            places[node.path[:-1]] + (node.rank - (node.siblings + 1) / 2) * gap for node in row
        ]
        for node, column in zip(row, _spaced(wanted, columns), strict=True):
            places[node.path] = column
    return places


def _spaced(wanted: list[float], columns: int) -> list[float]:
    """The nearest places that keep their order, lie a column apart, and stay in the picture."""
    # Runs of neighbours that touch, each as its wanted places from column 0.
    blocks: list[list[float]] = []
    for index, column in enumerate(wanted):
        blocks.append([column - index])
        while len(blocks) > 1 and _mean(blocks[-2]) > _mean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    slack = columns - len(wanted)
    shifts = [min(max(_mean(block), 0), slack) for block in blocks for _ in block]
    return [index + shift for index, shift in enumerate(shifts)]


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
