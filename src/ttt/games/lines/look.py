"""How k in a row looks: marks on a small board, stones on a large one, and discs with gravity."""

import re
from functools import cached_property

from ttt.game import art
from ttt.game.art import UNIT
from ttt.game.look import Glossary, Look
from ttt.game.notation import tidy
from ttt.game.rules import COLUMN_LETTERS, Rules, Square
from ttt.games.lines.position import LinePosition
from ttt.markup import Element, element

_IDEAS = (
    r"\b((?:odd|even|stacked) threats?|poisoned column|(?:open|double) three|four-three"
    r"|(?<=makes a )four)\b"
)


class LineLook(Look[LinePosition]):
    """The look of X and O on a plain grid, which the other looks of k in a row build on."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.threats = "fours" if rules.line == 5 else "threats"

    @property
    def flags(self) -> dict[str, bool]:
        return {"data_misere": self.rules.misere}

    @property
    def fatal_shape(self) -> str:
        return "a line" if self.rules.misere else ""

    def backdrop(self, position: LinePosition) -> Element:
        return self._backdrop

    @cached_property
    def _backdrop(self) -> Element:
        """The backdrop, which is the same in every position and so is drawn only once."""
        return super().backdrop(LinePosition(self.rules))

    def _centres(self) -> tuple[range, range]:
        """Return the middle of each column, and of each row."""
        right, bottom = self.rules.width * UNIT, self.rules.height * UNIT
        return range(UNIT // 2, right, UNIT), range(UNIT // 2, bottom, UNIT)


class StoneLook(LineLook):
    """The look of black and white stones on a ruled board, as in Gomoku."""

    style = "stones"
    can_number_moves = True
    sides = ("Black", "White")
    glossary = Glossary(_IDEAS, "gomoku-ideas")

    def ground(self, position: LinePosition) -> list[Element]:
        """Return a ruled board with its star points, as Go has."""
        across, down = self._centres()
        ruling = [f"M{x} {down[0]}V{down[-1]}" for x in across]
        ruling += [f"M{across[0]} {y}H{across[-1]}" for y in down]
        spots = [(x, y) for x in _star_lines(across) for y in _star_lines(down)]
        if len(across) % 2 and len(down) % 2:
            spots.append((across.stop // 2, down.stop // 2))
        stars = "".join(f"M{x} {y}h0" for x, y in spots)
        return [element("path.ruling", d="".join(ruling)), element("path.stars", d=stars)]

    def labels(self) -> list[Element]:
        return art.coordinates(self.rules, 22)


def _star_lines(lines: range) -> tuple[int, ...]:
    """Return the fourth line from each edge, if the board has room for star points."""
    return (lines[3], lines[-4]) if len(lines) > 10 else ()


class DiscLook(LineLook):
    """The look of red and yellow discs in an upright frame, as in Connect Four."""

    style = "discs"
    sides = ("Red", "Yellow")
    has_falling_pieces = True
    glossary = Glossary(_IDEAS, "ideas")

    @property
    def is_dense(self) -> bool:
        """This is never so, since a whole column is one target, which is large enough."""
        return False

    def ground(self, position: LinePosition) -> list[Element]:
        """Return a frame with a hole for each square."""
        across, down = self._centres()
        right, bottom = across.stop, down.stop
        holes = "".join(
            f"M{x - 40} {y}a40 40 0 1 0 80 0a40 40 0 1 0-80 0" for x in across for y in down
        )
        edge = (
            f"M10-10H{right - 10}q20 0 20 20V{bottom - 10}q0 20-20 20H10q-20 0-20-20V10q0-20 20-20z"
        )
        return [element("path.frame", d=edge + holes)]

    def labels(self) -> list[Element]:
        across, _ = self._centres()
        return [element("text", str(number), x=x, y=-52) for number, x in enumerate(across, 1)]

    def place(self, square: Square) -> str:
        return f"{self.move(square)}, row {self.rules.height - square // self.rules.width}"

    def move(self, square: Square) -> str:
        return f"column {self.chip(square)}"

    def chip(self, square: Square) -> str:
        return self.rules.move_names[square]

    def as_notation(self, typed: str) -> str:
        """Read "column 4" as the move 4, and "column 4, row 1" as the square d1."""
        place = r"\bcolumn\s*([1-9]),?\s*row\s*(?=\d)"
        text = re.sub(place, lambda found: COLUMN_LETTERS[int(found[1]) - 1], tidy(typed))
        return re.sub(r"\bcol(umn)?\s*(?=[a-z]?\d)", "", text)

    def describe(self, position: LinePosition) -> str:
        columns = zip(*reversed(position.rows), strict=True)
        named = dict(zip("XO", self.sides, strict=True))
        stacks = (", ".join(filter(None, map(named.get, marks))) or "empty" for marks in columns)
        described = (f"Column {number}: {stack}." for number, stack in enumerate(stacks, 1))
        return " ".join(["From the bottom up.", *described])
