"""The search tree: small boards in SVG, and a WAI-ARIA tree for keyboard and screen reader.

Columns share out the width, and all else is measured in the type's size, which the style sheet
fits to the screen. So the text stays legible however large the tree is.
"""

from functools import lru_cache

from ttt.game import art
from ttt.game.look import look_of
from ttt.game.position import Position, other
from ttt.game.rules import Square
from ttt.markup import Element, element
from ttt.textbook.steps import BackUp, Leave
from ttt.ui.diagrams.drawing import Edge, Paper, Spot, drawn
from ttt.ui.diagrams.tracer import Path
from ttt.ui.lab import words
from ttt.ui.lab.model import Lab
from ttt.ui.lab.outline import ShownNode, outline
from ttt.ui.lab.plan import Plan
from ttt.ui.lab.update import Inspect
from ttt.ui.parts import names
from ttt.ui.parts.actions import written
from ttt.ui.parts.widgets import flag

_EDGE = 14
# In hundredths of an em.
_ROW, _TOP, _BOARD, _LINE = 670, 60, 300, 112
_LABEL = 90  # more room at the top, where a row has its label above it
_GUTTER = 2  # columns, for the rows' labels on a wide screen
_LEAST_ROWS, _MOST_ROWS, _SCROLLING_ROWS = 3, 6, 4


@lru_cache(maxsize=256)
def _drawing(position: Position, latest: Square | None) -> tuple[Element, ...]:
    rules = position.rules
    width, height = rules.width * art.UNIT, rules.height * art.UNIT
    size = {"x": -_EDGE, "y": -_EDGE, "width": width + 2 * _EDGE, "height": height + 2 * _EDGE}
    if look_of(rules).style == "marks":
        return (
            element("rect.slate", rx=44, **size),
            art.highlight(rules, latest),
            element("path.ruling", d="M100 14V286M200 14V286M14 100H286M14 200H286"),
            *art.mark_paths(position),
        )
    red, yellow = names.sides(rules)
    return (
        element("rect.rack", rx=60, **size),
        art.dots(rules, (1 << rules.size) - 1 ^ position.x ^ position.o, "hole"),
        art.dots(rules, 0 if latest is None else 1 << latest, "latest"),
        art.dots(rules, position.x, red),
        art.dots(rules, position.o, yellow),
    )


def picture(position: Position, *over: Element, label: str = "") -> Element:
    rules = position.rules
    numbers = (
        element("text.column", str(at + 1), x=at * art.UNIT + 50, y=-45, aria_hidden="true")
        for at in range(rules.width if rules.digit_names == "column" else 0)
    )
    parts = _drawing(position, position.last_square)
    return art.sheet("still", rules, *parts, *numbers, *over, label=label)


def tree(lab: Lab) -> Element:
    plan, shown = lab.plan, outline(lab)
    gutter = _GUTTER * lab.is_wide
    columns = gutter + lab.columns
    rows = max(plan.reach + 1, _LEAST_ROWS)
    if rows > _MOST_ROWS or plan.samples:  # It will scroll anyway, so it may be large.
        rows = min(rows, _SCROLLING_ROWS)
    height = _ROW * max(rows, *(len(node.path) + 1 for node in shown)) + _LABEL * (not lab.is_wide)
    paper = Paper(100, height, stretches=True)
    spots = [_spot(lab, at, round((gutter + at.column + 0.5) / columns * 100, 2)) for at in shown]
    # What is rising needs the row above in view, and all else the row below.
    depth = len(lab.active) - (isinstance(lab.frame.step, Leave) and lab.selected is None)
    y, reach = paper.down(depth * _ROW), paper.down(2 * _ROW)
    sight = element("rect", id="lab-sight", y=y, width=1, height=reach)
    parts = drawn(paper, spots, sight, *_row_labels(lab, shown, depth, paper))
    size = {"data_columns": columns, "data_rows": rows}
    picture = element("svg", *parts, height=paper.down(height), **size, role="none")
    return element(
        "div.tree",
        picture,
        id="lab-tree",
        role="tree",
        tabindex=0,
        aria_label="Search tree",
        aria_activedescendant=_node_id(
            lab.active if any(at.path == lab.active for at in shown) else ()
        ),
    )


def _top(lab: Lab, path: Path) -> int:
    return _TOP + _LABEL * (not lab.is_wide) + len(path) * _ROW


def _foot(plan: Plan, node: ShownNode) -> int:
    return _BOARD + 35 + _LINE * len(list(filter(None, _captions(plan, node))))


def _spot(lab: Lab, node: ShownNode, middle: float) -> Spot:
    edge: Edge = "faint" if node.branch.state in ("waiting", "pruned") else "plain"
    if node.path == lab.frame.focus[: len(node.path)]:
        edge = "current"
    top = _top(lab, node.path)
    foot = top + _foot(lab.plan, node)
    return Spot(node.path, _node(lab, node), edge, middle, top, foot, (top - 20, foot))


def _row_labels(lab: Lab, shown: list[ShownNode], acting: int, paper: Paper) -> list[Element]:
    """Each is about one unfinished position of its row: the one on the current path, if any."""
    leaders: dict[int, ShownNode] = {}
    for node in shown:
        depth = len(node.path)
        is_current = node.path == lab.frame.path[:depth]
        has_room = lab.is_wide or depth == acting
        if has_room and not node.position.outcome and (depth not in leaders or is_current):
            leaders[depth] = node
    labels: list[Element] = []
    for node in leaders.values():
        lines, top = _row_label(lab.plan, node), _top(lab, node.path)
        if not lab.is_wide:
            lines, top = ["↓ " + " · ".join([" ".join(lines[:2]), *lines[2:]])], top - 150
        labels += (paper.label(line, top + 120 * number) for number, line in enumerate(lines, 1))
    return labels


def _row_label(plan: Plan, node: ShownNode) -> list[str]:
    position, mover = node.position, words.mover(node.position)
    if plan.samples:
        waiter = names.side(position.rules, other(position.turn))
        return [f"{waiter}'s", "win rate"] if node.path else [mover, "to move"]
    if len(node.path) == plan.reach:
        return ["Horizon:", "it guesses"]
    bounds = node.branch.window if node.branch.state == "open" else None
    return [
        mover,
        words.aim(position),
        *(words.window(plan, bounds, briefly=True) if bounds else ()),
    ]


def _node_id(path: Path) -> str:
    return "-".join(["node", *map(str, path)])


def _node(lab: Lab, node: ShownNode) -> Element:
    path, branch, plan, frame = node.path, node.branch, lab.plan, lab.frame
    figure, footnote = _captions(plan, node)
    is_on_path = path == frame.path[: len(path)]
    is_receiving = is_on_path and (
        path != frame.path
        if isinstance(frame.step, BackUp)
        else isinstance(frame.step, Leave) and len(path) + 1 == len(frame.path)
    )
    base = _BOARD + _LINE + 10
    return element(
        "g.node",
        element("title", words.node(plan, path, branch, node.position)),
        element("path.backing", d=_card(_foot(plan, node)) if branch.record else None),
        element(
            "g",
            *_drawing(node.position, branch.move if path else None),
            transform=f"translate(-150 0)scale({3 / node.position.rules.width:.3f})",
        ),
        element("text.column", _column(node), x=-110, y=60, aria_hidden="true"),
        element("text.figure", figure, y=base, aria_hidden="true"),
        element("text.footnote", footnote, y=base + _LINE * bool(figure), aria_hidden="true"),
        element("path.arrow", d=f"M0 {_foot(plan, node) - 15}l45 70h-90z" * is_receiving),
        id=_node_id(path),
        role="treeitem",
        aria_level=len(path) + 1,
        aria_posinset=node.rank,
        aria_setsize=node.siblings,
        aria_expanded=(flag(node.is_unfolded) or "false") if branch.children else None,
        aria_selected=flag(path == lab.active) or "false",
        **written(Inspect(path)),
        data_progress=branch.state,
        data_guess=bool(branch.worth and branch.worth.is_guess),
        data_path="end" if path == frame.path else "on" if is_on_path else None,
        data_chosen=path == lab.selected,
    )


def _card(foot: int) -> str:
    """Under a board and its figures, which would otherwise seem to head the next row."""
    return f"M-140 0V{foot - 45}H140V0z"


def _column(node: ShownNode) -> str:
    rules = node.position.rules
    is_named = rules.digit_names == "column" and node.path
    return rules.move_names[node.branch.move] if is_named else ""


def _captions(plan: Plan, node: ShownNode) -> tuple[str, str]:
    branch = node.branch
    if record := branch.record:
        visits = f"{record.visits}×" if record.visits else "new"
        if outcome := node.position.outcome:
            return words.tick(node.position.rules, outcome), visits
        return f"{record.wins / record.visits:.0%}" if record.visits and node.path else "", visits
    if not branch.worth:
        return "", "pruned" if branch.state == "pruned" else ""
    hidden = "" if node.is_unfolded or not branch.size else f"▾{_short(branch.size)}"
    return words.figure(plan, branch.worth), "so far" if branch.state == "open" else hidden


def _short(count: int) -> str:
    return str(count) if count < 1000 else f"{round(count / 1000)}k"
