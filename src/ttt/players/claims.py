"""Reasons as data. A claim is something true of one move in one position, and holds no words.

The comment above each kind says what it promises, and the tests hold every kind to that in every
game. A game lists further kinds of its own in another subclass of `ClaimKind`.
"""

from enum import Enum
from typing import NamedTuple, TypeAlias

from ttt.game.rules import Square, SquareSet


class ClaimKind(Enum):
    """A kind of claim. Its value is its sentence, whose blanks `analysis/wording.py` fills in."""

    def name_for(self, number: int) -> str:
        """Return the words for the blank `{name}`, given the claim's first number."""
        return ""

    def simply(self) -> str:
        """Return a fault as one sentence for a small child, or nothing if it has none.

        Its blank `{count}` is the marks that one side had in the claim's first line.
        """
        return ""


class Kind(ClaimKind):
    """The kinds that make sense in any game."""

    # It ends the game, and the mover has won.
    WINS_GAME = "{it} wins the game."
    # It ends the game, and the rival has won.
    LOSES_GAME = "{it} loses the game at once."
    # It neither loses at once nor lets the rival win at once, though another move would.
    AVOIDS_LOSS = "{it} avoids losing at once."
    # A move on `square` would have won at once.
    MISSES_WIN = "{it} missed a win at {square}."
    # The rival is to move, and can win at `square`.
    OFFERS_GAME = "{it} lets {rival} win the game at {square}."

    # It wins, within `numbers[0]` moves if that is given.
    FORCES_WIN = "{me} can force a win from here{within}."
    # It draws or wins.
    KEEPS_DRAW = "{it} keeps at least a draw for {me}."
    # It draws. There are other moves, and they all lose.
    ONLY_DRAW = "{it} is the only move that holds the draw."
    # Every move loses.
    ALL_LOSE = "{rival} can force a win whatever {me} does."
    # Every move loses, and none later than this one.
    HOLDS_LONGEST = "No move holds out longer."
    # No move has a better result, or the same result sooner or later to its advantage.
    NONE_BETTER = "Looking ahead, no other move was better."
    # The rival can now force a win.
    ALLOWS_WIN = "After it, {rival} can force a win."
    # It survived as long a search as any move of the game under review had.
    NOT_REFUTED = "The review tried to prove that it loses, and could not."

    # This says nothing of the board.
    QUICK_PICK = "{it} was a quick pick, without looking ahead."
    # No other move is legal.
    ONLY_MOVE = "{it} is the only legal move."
    # The search looked about `numbers[0]` moves ahead, and saw no loss.
    LOOKED_AHEAD = "{it} was picked by looking about {0} moves ahead."
    # The same holds, where the search had time to look at all.
    ESTIMATE = "{it} looks best{ahead}, but that is an estimate, not a proof."
    # The same holds, and the game has no evaluation to guess with.
    UNKNOWN = "The search could not prove it a win or a loss, so its result is unknown."
    # The search saw every move that it tried lose, and this one no sooner than another.
    NO_WAY_OUT = "The search saw no way out, and this move held out longest."
    # The `numbers` are all the random games, those that began with it, and their score.
    SAMPLED = "Of {0:,} random game{s}, {1:,} began with it, and scored {2}% for {me}."
    # The move had `numbers[0]` of the `numbers[1]` beads in the learner's box.
    DREW_BEAD = "It drew a bead at random, and that square had {0:,} of the {1:,} in the box."
    # The move is one of `numbers[0]` that share the best value which the learner has learned.
    BEST_VALUE = "It had a chance of 1 in {0}, as no move has a better learned value."

    def simply(self) -> str:
        return {
            Kind.MISSES_WIN: "{me} could have won here.",
            Kind.OFFERS_GAME: "This move let {rival} win the game.",
            Kind.LOSES_GAME: "This move ended the game, and {rival} won.",
        }.get(self, "")


class Claim(NamedTuple):
    kind: ClaimKind
    lines: tuple[SquareSet, ...] = ()  # The page draws these lines to show it.
    numbers: tuple[int, ...] = ()
    square: Square | None = None


Reason: TypeAlias = tuple[Claim, ...]


def has(reason: Reason, *kinds: ClaimKind) -> bool:
    """Return whether a reason makes a claim of any of these kinds."""
    return any(claim.kind in kinds for claim in reason)


def lines_in(reason: Reason) -> tuple[SquareSet, ...]:
    """Return the lines of the last claim that has any, which is the most telling."""
    return next((claim.lines for claim in reversed(reason) if claim.lines), ())
