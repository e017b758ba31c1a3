"""The nodes of a search's tree, and what their scores are known to mean."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.search.steps import Record, Window
from ttt.search.textbook import HIGHEST, LOWEST
from ttt.search.values import Score

Path: TypeAlias = tuple[Square, ...]


class Worth(NamedTuple):
    """A score, and where the score would lie if nothing below had been pruned."""

    score: Score
    low: Score
    high: Score
    is_guess: bool

    @property
    def bound(self) -> Literal["", "≤", "≥"]:
        if self.low == self.high:
            return ""
        return "≥" if self.score == self.low else "≤"


class Branch(NamedTuple):
    """A node of the tree, reached by `square`."""

    square: Square
    state: Literal["waiting", "open", "done", "pruned"]  # for MCTS, always done
    children: tuple["Branch", ...] = ()
    worth: Worth | None = None  # for an open node, the best so far
    window: Window | None = None  # the current one if open, and the one that cut it if pruned
    size: int = 0  # positions visited below it
    is_trimmed: bool = False  # of its children, it has kept only the one that gave its score
    record: Record | None = None

    def child(self, square: Square) -> "Branch":
        return next(child for child in self.children if child.square == square)

    @property
    def best_child(self) -> "Branch | None":
        """The first with its score has it exactly; after pruning, later ones may not."""
        score = self.worth and self.worth.score
        return next((at for at in self.children if at.worth and at.worth.score == score), None)

    @property
    def best_line(self) -> Path:
        child = self.best_child
        return (child.square, *child.best_line) if child else ()

    def trimmed(self) -> "Branch":
        if self.is_trimmed or not (child := self.best_child):
            return self
        return self._replace(children=(child.trimmed(),), is_trimmed=len(self.children) > 1)


def leaf_worth(position: Position, score: Score) -> Worth:
    return Worth(score, score, score, is_guess=not position.outcome)


def worth_above(position: Position, children: Sequence[Branch]) -> Worth | None:
    """Of a position, from those of its moves that have been searched or pruned."""
    found = [child.worth for child in children if child.worth]
    if not found:
        return None
    scores, lows, highs, guesses = zip(*found, strict=True)
    is_cut = len(found) < len(children)
    if position.turn == "X":
        score, low, high = max(scores), max(lows), HIGHEST if is_cut else max(highs)
    else:
        score, low, high = min(scores), LOWEST if is_cut else min(lows), min(highs)
    # A win within the horizon is certain, whatever was guessed about other moves.
    return Worth(score, low, high, is_guess=any(guesses) and not score.win)
