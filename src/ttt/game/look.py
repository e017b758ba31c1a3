"""How a game is drawn and spoken of. The default is a plain grid of X and O.

The page and the still pictures both draw what a look gives them, and neither knows the game.
"""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from ttt.game import art
from ttt.game.art import Drawable
from ttt.game.catalogue import load
from ttt.game.notation import listed, tidy
from ttt.game.rules import SQUARE_NAMES, Rules, Square, SquareSet, squares_in
from ttt.markup import Element

D = TypeVar("D", bound=Drawable)  # This is the class of the game's positions.


class Glossary(NamedTuple):
    """The terms that the page links to the help wherever it uses them."""

    terms: str  # This is a regular expression with one group.
    topic: str


class Look(Generic[D]):
    """The default look. A game replaces any member in a subclass. A square is `art.UNIT` wide."""

    # The style sheets draw these pieces.
    style: Literal["marks", "discs", "stones", "turning"] = "marks"
    sides = ("X", "O")  # These are what the page calls X and O.
    has_falling_pieces = False  # A tap anywhere in a column is then a move, and sounds like a drop.
    has_keypad = False  # The digits then play the squares that `keypad` gives.
    has_few_legal_squares = False  # The page then lists them on request, and keys jump among them.
    can_number_moves = False  # Its pieces have room for the number of their move.
    pause_seconds = 0.3  # The computer waits this long at least, since an instant reply is missed.
    threats = "threats"  # This is what its players call the moves that must be answered.
    glossary: Glossary | None = None

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @property
    def flags(self) -> dict[str, bool]:
        """Further attributes of the board, for the style sheet."""
        return {}

    @property
    def is_dense(self) -> bool:
        """Whether the squares are too small for a finger, so that a first tap only selects one."""
        return art.span(self.rules) >= 10

    @property
    def fatal_shape(self) -> str:
        """The shape that loses the game for whoever makes it, such as "a line" in misère."""
        return ""

    def ground(self, position: D) -> list[Element]:
        """Return all that is drawn under the pieces."""
        return self._tiles

    def labels(self) -> list[Element]:
        """Return the coordinates that moves go by."""
        rules = self.rules
        return [] if rules.is_keypad else art.coordinates(rules, 3 * art.span(rules))

    def backdrop(self, position: D) -> Element:
        """Return the ground and the labels as one picture."""
        return art.sheet("backdrop", self.rules, *self.ground(position), *self.labels())

    def strike(self, position: D) -> list[Element]:
        """Return a stroke through each line that ended the game."""
        return art.strike(position, 0.3 if self.style == "marks" else 0)

    def picture(self, position: D, label: str, lines: Iterable[SquareSet] = ()) -> Element:
        """Return a still picture of a small board, with a band along each of these lines."""
        return art.sheet(
            "picture",
            self.rules,
            *self.ground(position),
            art.highlight(self.rules, position.last_square),
            *art.bands(self.rules, lines),
            *art.mark_paths(position),
            *self.strike(position),
            label=label,
        )

    def place(self, square: Square) -> str:
        """Return what a square is called, such as "top left" or "h8"."""
        return SQUARE_NAMES[square] if self.rules.is_keypad else self.rules.square_name(square)

    def move(self, square: Square) -> str:
        """Return what a move on this square is called in a sentence."""
        return self.place(square)

    def chip(self, square: Square) -> str:
        """Return what a move on this square is called in the list of moves."""
        return self.move(square)

    def as_notation(self, typed: str) -> str:
        """Return typed text, with what the page calls a square written as a move."""
        text = tidy(typed)
        for digit, words in enumerate(SQUARE_NAMES if self.rules.is_keypad else (), 1):
            spellings = words.replace(" ", r"[\s-]*").replace("centre", "cent(re|er)")
            text = re.sub(rf"\b{spellings}\b", str(digit), text)
        return re.sub(r"\bsquare\s*(?=[a-z]?\d)", "", text)

    def describe(self, position: D) -> str:
        """Return the whole board in words, for someone who cannot see it, once it has a mark."""
        return " ".join(
            f"{side} has {listed(list(map(self.place, squares_in(marks))))}."
            for side, marks in zip(self.sides, (position.x, position.o), strict=True)
            if marks
        )

    def ending(self, position: D) -> str:
        """Return what ended the game, or nothing."""
        lines = [list(map(self.place, squares_in(line))) for line in position.completed_lines]
        runs = [f"from {first} to {last}" for first, *_, last in lines]
        return f"{'Lines run' if runs[1:] else 'The line runs'} {listed(runs)}." if runs else ""

    def news(self, position: D) -> str:
        """Return what the last move did besides leave a mark, or nothing."""
        before, square = position.undo(), position.history[-1]
        changes = {
            "empty": (before.x | before.o) & ~(position.x | position.o),
            self.sides[0]: position.x & ~before.x & ~(1 << square),
            self.sides[1]: position.o & ~before.o & ~(1 << square),
        }
        told = [
            f"{listed(list(map(self.place, squares_in(squares))))} became {content}"
            for content, squares in changes.items()
            if squares
        ]
        if position.turn == before.turn:
            told.append(f"{self.sides[0 if position.turn == 'X' else 1]} moves again")
        return f"After {self.move(square)}, {', and '.join(told)}." if told else ""

    def effect(self, position: D) -> str:
        """Return the words that follow the last move's name for someone who cannot see it."""
        return ""

    def turned(self, position: D) -> SquareSet:
        """Return the pieces that the last move turned over."""
        return 0

    def counts(self, position: D) -> tuple[int, int] | None:
        """Return how many X and O have of what the rules count. The board shows both numbers."""
        return None

    def where(self, position: D) -> str:
        """Return the words that complete "Play …" if the next move is bound, or nothing."""
        return ""

    def keypad(self, position: D, cursor: Square) -> tuple[Square, ...]:
        """Return the squares that the keys 1 to 9 play from this place, if it `has_keypad`."""
        return ()

    def outlooks(self, position: D) -> dict[Square, tuple[str, str]]:
        """Return what a move on each square leads to, if that is worth a preview.

        Each has an outline to draw, and words that complete "It …". A square that is not legal has
        no words. Its outline is hidden, and is best left as it would be.
        """
        return {}

    @cached_property
    def _tiles(self) -> list[Element]:
        return [art.tiles(self.rules, "path.tiles.under"), art.tiles(self.rules)]


@lru_cache(maxsize=32)
def look_of(rules: Rules) -> Look[Any]:
    """Return a game's own look, or the default."""
    look: Look[Any] = (load(rules.parts.look) if rules.parts.look else Look)(rules)
    return look
