"""A game tree as courses set it: nested brackets with numbers at the leaves. MAX plays X."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple, TypeAlias
from unicodedata import normalize

from ttt.game.errors import NotationError, quote
from ttt.game.notation import count_of, limit

Tree: TypeAlias = "float | tuple[Tree, ...]"
Path: TypeAlias = tuple[int, ...]  # It leads to a node, by the rank of each child from 0.

MOST_LEAVES, MOST_LEVELS = 64, 8
_LONGEST = 8  # A number or a name may have this many characters.
_CLOSERS = dict(zip("([{", ")]}", strict=True))
_PLAIN = str.maketrans("−–—\u2018’“”", "---" + 4 * "'")
_INFINITY = r"(?i)([-+]?)(?:∞|oo|(?:math\.)?inf(?:inity)?)"


class NumberTree(NamedTuple):
    """A tree as a `State`, so that the textbook's searches can run on it. A leaf has no move."""

    tree: Tree
    turn: str = "X"
    names: tuple[tuple[Path, str], ...] = ()
    outcome: None = None

    @property
    def legal_moves(self) -> range:
        return range(len(children(self.tree)))

    def play(self, move: int) -> "NumberTree":
        return NumberTree(children(self.tree)[move], "O" if self.turn == "X" else "X")

    def is_max(self, path: Path) -> bool:
        return (self.turn == "X") == (len(path) % 2 == 0)

    def __str__(self) -> str:
        """Return the nodes as text that `parse` reads back, such as `((3,12),(2,4))`."""
        names = dict(self.names)

        def written(tree: Tree, path: Path) -> str:
            parts = [written(child, (*path, rank)) for rank, child in enumerate(children(tree))]
            if not (parts or path in names):
                return f"{tree:.10g}"
            if path in names:
                parts = [names[path], *(parts or [f"{tree:.10g}"])]
            return f"({','.join(parts)})"

        return written(self.tree, ())


def children(tree: Tree) -> tuple[Tree, ...]:
    return tree if isinstance(tree, tuple) else ()


def leaves(tree: Tree) -> list[float]:
    """Return the numbers at the leaves, from left to right."""
    return [leaf for child in tree for leaf in leaves(child)] if isinstance(tree, tuple) else [tree]


def levels(tree: Tree) -> int:
    """Return the number of levels below the root."""
    return max((1 + levels(child) for child in children(tree)), default=0)


def nodes(tree: Tree) -> dict[Path, Tree]:
    """Return every node by its path, row by row."""
    rows: list[tuple[Path, Tree]] = [((), tree)]
    for path, node in rows:
        rows += (((*path, rank), child) for rank, child in enumerate(children(node)))
    return dict(rows)


def grouped(row: Sequence[Tree], branching: int) -> Tree:
    """Return the tree over these leaves whose nodes have so many children, while they divide."""
    while len(row) > branching and not len(row) % branching:
        rest: Iterator[Tree] = iter(row)
        row = [tuple(islice(rest, branching)) for _ in range(len(row) // branching)]
    return tuple(row)


def at_random(branching: int, depth: int, rng: Random) -> Tree:
    """Return a full tree of this shape, with a random number from 1 to 20 at each leaf."""
    return grouped([rng.randint(1, 20) for _ in range(branching**depth)], branching)


def parse(text: str, turn: str = "X") -> NumberTree:
    """Return the tree that a text describes, or raise a `NotationError` that says what is wrong.

    Any kind of brackets will do, and the outermost pair may be left out. A name may stand first in
    a pair of them, or before every pair. MIN or MAX in front says who has the root, in place of
    `turn`.
    """
    plain = normalize("NFKC", limit(text)).translate(_PLAIN).strip("\ufeff")
    if side := re.match(r"(?i)\s*(min|max)\b[\s:=]*", plain):
        plain, turn = plain[side.end() :], "X" if side[1].lower() == "max" else "O"
    _check_separators(plain)
    named, count = re.subn(r"([^\W\d]\w*)\(", r"(\1 ", plain)
    if count == len(re.findall(r"[(\[{]", plain)):  # Each name is in front, as in A(B(3,5),2).
        plain = named
    names: dict[Path, str] = {}
    tree = _tree(_nested(plain), (), names)
    if levels(tree) > MOST_LEVELS:
        raise NotationError(_TOO_DEEP)
    if not children(tree):
        raise NotationError("a tree needs numbers in brackets, such as ((3,12),(2,4))")
    if (count := len(leaves(tree))) > MOST_LEAVES:
        raise NotationError(f"the tree has {count:,} leaves: at most {MOST_LEAVES} fit")
    return NumberTree(tree, turn, tuple(names.items()))


_Nested: TypeAlias = "str | list[_Nested]"
_TOO_DEEP = f"the tree is too deep: at most {MOST_LEVELS} levels fit"


def _check_separators(text: str) -> None:
    if re.search(r"[(\[{,;]\s*[,;]", text):
        raise NotationError("a number is missing before a comma")
    for run in re.split(r"[][(){}]", text):
        gaps = re.findall(r"(?<=[^,;\s])[,;\s]++(?=.)", run)
        # Mixed separators suggest the rows of a matrix, or decimal commas.
        if len({gap.strip() for gap in gaps}) > 1:
            advice = "give each node its own brackets, and write decimals with a point"
            raise NotationError(f"{quote(run.strip())} mixes separators: {advice}")


def _nested(text: str) -> _Nested:
    """Return the words of a text, in a list for each pair of brackets."""
    closers, rows = [""], [list[_Nested]()]
    for token in re.findall(r"[][(){}]|[^][(){},;\s]+", text):
        if token in _CLOSERS:
            closers.append(_CLOSERS[token])
            rows.append([])
            if len(rows) > MOST_LEVELS + 2:
                raise NotationError(_TOO_DEEP)
        elif token not in _CLOSERS.values():
            rows[-1].append(token)
        elif token != closers.pop():
            raise NotationError(f"a {token} closes no bracket of its kind")
        elif row := rows.pop():
            rows[-1].append(row)
        else:
            raise NotationError("a pair of brackets is empty")
    if unclosed := len(rows) - 1:
        raise NotationError(f"the tree lacks {count_of(unclosed, 'closing bracket')}")
    return rows[0][0] if len(rows[0]) == 1 else rows[0]


def _tree(nested: _Nested, path: Path, names: dict[Path, str]) -> Tree:
    """Return the tree of these words, and add the names among them to `names`."""
    if isinstance(nested, str):
        return _number(nested)
    if len(nested) > 1 and isinstance(first := nested[0], str) and _is_name(first):
        names[path], nested = first.strip("'\""), nested[1:]
        if len(names[path]) > _LONGEST:
            raise NotationError(f"{quote(first)} is too long: at most {_LONGEST} characters fit")
        if len(nested) == 1 and isinstance(nested[0], str):
            return _number(nested[0])
    return tuple(_tree(child, (*path, rank), names) for rank, child in enumerate(nested))


def _is_name(word: str) -> bool:
    return bool(re.fullmatch(r"""(['"]?)[^\W\d]\w*\1""", word)) and not re.fullmatch(
        _INFINITY, word.strip("'\"")
    )


def _number(word: str) -> float:
    """Return the number at a leaf, or raise a `NotationError` if it is none or is too long."""
    if infinity := re.fullmatch(_INFINITY, word):
        return float(f"{infinity[1]}inf")
    if not re.fullmatch(r"[-+]?(?!0\d)(\d+\.?\d*|\.\d+)", word):
        raise NotationError(f"{quote(word)} is not a number such as 7, -12, 2.5 or inf")
    number = float(word) + 0  # Adding 0 turns -0 into 0.
    text = f"{number:.10g}"
    if len(text) > _LONGEST or "e" in text or float(text) != number or text.endswith("inf"):
        raise NotationError(f"{quote(word)} is too long: at most {_LONGEST} characters fit")
    return number
