"""A game tree as courses set it: nested brackets with numbers at the leaves. MAX, as X, opens."""

import re
from random import Random
from typing import NamedTuple, TypeAlias
from unicodedata import normalize

from ttt.game.errors import NotationError, quote
from ttt.game.notation import count_of, limit

Tree: TypeAlias = "float | tuple[Tree, ...]"

MOST_LEAVES, MOST_LEVELS = 64, 8
_LONGEST = 4  # A number may have this many characters.
_CLOSERS = dict(zip("([{", ")]}", strict=True))
_DASHES = str.maketrans("−–—", "---")


class TreeState(NamedTuple):
    """A number tree as a `State`, so that the textbook's searches can run on it.

    A leaf above the lowest row has one move, which leaves it as it is.
    """

    tree: Tree
    turn: str = "X"
    outcome: None = None

    @property
    def legal_moves(self) -> range:
        return range(len(children(self.tree)) or 1)

    def play(self, move: int) -> "TreeState":
        below = children(self.tree)
        return TreeState(below[move], "O" if self.turn == "X" else "X") if below else self


def children(tree: Tree) -> tuple[Tree, ...]:
    return tree if isinstance(tree, tuple) else ()


def leaves(tree: Tree) -> list[float]:
    """Return the numbers at the leaves, from left to right."""
    return [leaf for child in tree for leaf in leaves(child)] if isinstance(tree, tuple) else [tree]


def levels(tree: Tree) -> int:
    """Return the number of levels below the root."""
    return max((1 + levels(child) for child in children(tree)), default=0)


def write(tree: Tree) -> str:
    """Return the tree as text that `parse` reads back, such as `((3,12),(2,4))`."""
    return f"({','.join(map(write, tree))})" if isinstance(tree, tuple) else f"{tree:g}"


def at_random(branching: int, depth: int, rng: Random) -> Tree:
    """Return a full tree of this shape, with a random number from 1 to 20 at each leaf."""
    if not depth:
        return rng.randint(1, 20)
    return tuple(at_random(branching, depth - 1, rng) for _ in range(branching))


def parse(text: str) -> Tree:
    """Return the tree that a text describes, or raise a `NotationError` that says what is wrong.

    Any kind of brackets will do, and the outermost pair may be left out.
    """
    plain = normalize("NFKC", limit(text)).translate(_DASHES).strip("\ufeff")
    if re.search(r"[(\[{,;]\s*[,;]", plain):
        raise NotationError("a number is missing before a comma")
    for run in re.split(r"[][(){}]", plain):
        gaps = re.findall(r"(?<=[^,;\s])[,;\s]++(?=.)", run)
        # Mixed separators suggest the rows of a matrix, or decimal commas.
        if len({gap.strip() for gap in gaps}) > 1:
            advice = "give each node its own brackets, and write decimals with a point"
            raise NotationError(f"{quote(run.strip())} mixes separators: {advice}")
    closers, rows = [""], [list[Tree]()]
    for token in re.findall(r"[][(){}]|[^][(){},;\s]+", plain):
        if token in _CLOSERS:
            closers.append(_CLOSERS[token])
            rows.append([])
            if len(rows) > MOST_LEVELS + 2:
                break
        elif token not in _CLOSERS.values():
            rows[-1].append(_number(token))
        elif token != closers.pop():
            raise NotationError(f"a {token} closes no bracket of its kind")
        elif row := rows.pop():
            rows[-1].append(tuple(row))
        else:
            raise NotationError("a pair of brackets is empty")
    top = rows[0]
    tree = top[0] if len(top) == 1 else tuple(top)
    if max(len(rows) - 1, levels(tree)) > MOST_LEVELS:
        raise NotationError(f"the tree is too deep: at most {MOST_LEVELS} levels fit")
    if unclosed := len(rows) - 1:
        raise NotationError(f"the tree lacks {count_of(unclosed, 'closing bracket')}")
    if not children(tree) or not re.search(r"[(\[{]", plain):
        raise NotationError("a tree needs numbers in brackets, such as ((3,12),(2,4))")
    if (count := len(leaves(tree))) > MOST_LEAVES:
        raise NotationError(f"the tree has {count:,} leaves: at most {MOST_LEAVES} fit")
    return tree


def _number(token: str) -> float:
    """Return the number at a leaf, or raise a `NotationError` if it is none or is too long."""
    if not re.fullmatch(r"[-+]?(?!0\d)(\d+\.?\d*|\.\d+)", token):
        raise NotationError(f"{quote(token)} is not a number such as 7, -12 or 2.5")
    number = float(token) + 0  # Adding 0 turns -0 into 0.
    if len(f"{number:g}") > _LONGEST or float(f"{number:g}") != number or abs(number) > 9999:
        raise NotationError(f"{quote(token)} is too long: at most {_LONGEST} characters fit")
    return number
