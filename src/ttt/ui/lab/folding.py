"""Moving about in the tree, and folding its branches."""

from ttt.ui.lab.branches import Path
from ttt.ui.lab.model import Lab
from ttt.ui.lab.outline import outline
from ttt.ui.parts.keys import NAVIGATION

KEYS = (*NAVIGATION, "Enter")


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
