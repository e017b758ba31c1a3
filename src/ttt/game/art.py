"""The drawn parts of a board. A square is 100 units wide."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Protocol

from ttt.game.rules import COLUMN_LETTERS, Rules, Square, SquareSet, squares_in
from ttt.markup import Element, drawing, element

UNIT = 100


class Drawable(Protocol):
    """What is drawn and told of a `Position`, which imports this module to draw itself."""

    @property
    def rules(self) -> Rules: ...
    @property
    def x(self) -> SquareSet: ...
    @property
    def o(self) -> SquareSet: ...
    @property
    def last_square(self) -> Square | None: ...
    @property
    def completed_lines(self) -> list[SquareSet]: ...
    @property
    def turn(self) -> str: ...
    @property
    def history(self) -> tuple[Square, ...]: ...
    def undo(self) -> "Drawable": ...


# Both shapes are always there. CSS shows one, or a faint one under the mouse.
MARK = drawing(
    "mark",
    UNIT,
    UNIT,
    element("path.x", d="M28 28 72 72", pathLength=1),
    element("path.x.second", d="M72 28 28 72", pathLength=1),
    element("path.o", d="M50 25a25 25 0 0 0 0 50a25 25 0 0 0 0-50", pathLength=1),
)


def span(rules: Rules) -> int:
    """Return the squares along the longer side, which decide how small all of them are drawn."""
    return max(rules.width, rules.height)


def centre(rules: Rules, square: Square) -> tuple[int, int]:
    """Return the x and y of a square's centre."""
    row, column = divmod(square, rules.width)
    return column * UNIT + UNIT // 2, row * UNIT + UNIT // 2


def sheet(name: str, rules: Rules, *content: Element | None, label: str = "") -> Element:
    """Return a drawing that is the size of the whole board."""
    return drawing(name, rules.width * UNIT, rules.height * UNIT, *content, label=label)


@cache
def coordinates(rules: Rules, margin: int) -> list[Element]:
    """Return the letters of the columns and the numbers of the rows, this far off the board."""
    across, down = (range(UNIT // 2, side * UNIT, UNIT) for side in (rules.width, rules.height))
    bottom = rules.height * UNIT + margin
    return [
        *(
            element("text", COLUMN_LETTERS[column], x=x, y=bottom)
            for column, x in enumerate(across)
        ),
        *(
            element("text", str(rules.row_number(row)), x=-margin, y=y)
            for row, y in enumerate(down)
        ),
    ]


def outlook(rules: Rules, square: Square, outline: str) -> Element:
    """Return a drawing that lies in one square, and from there outlines any part of the board."""
    x, y = centre(rules, square)
    box = f"{x - UNIT // 2} {y - UNIT // 2} {UNIT} {UNIT}"
    return element("svg.outlook", element("path", d=outline), viewBox=box, aria_hidden="true")


def tiles(rules: Rules, selector: str = "path.tiles") -> Element:
    """Return a tile for every square, all as one path."""
    return element(selector, d="".join(_box(rules, square) for square in range(rules.size)))


def _box(rules: Rules, square: Square) -> str:
    """Return the path of a box, which a thick stroke rounds and fills out to a tile."""
    x, y = centre(rules, square)
    return f"M{x - 34} {y - 34}h68v68h-68z"


def bands(rules: Rules, lines: Iterable[SquareSet]) -> list[Element]:
    """Return a band along each of the lines that a hint speaks of."""
    return [element("path.shown", d=_along(rules, line, 0)) for line in lines]


def strike(position: Drawable, overshoot: float) -> list[Element]:
    """Return a stroke through each line that ended the game, and this share of a square beyond."""
    rules = position.rules
    return [
        element(selector, d=_along(rules, line, overshoot), pathLength=1)
        for selector in ("path.won.halo", "path.won")
        for line in position.completed_lines
    ]


def _along(rules: Rules, line: SquareSet, overshoot: float) -> str:
    """Return a path from one end of a line to the other, and `overshoot` of a step beyond each."""
    first, *_, last = squares_in(line)
    (x1, y1), (x2, y2) = centre(rules, first), centre(rules, last)
    dx, dy = (overshoot * reach / (line.bit_count() - 1) for reach in (x2 - x1, y2 - y1))
    return f"M{x1 - dx:g} {y1 - dy:g}L{x2 + dx:g} {y2 + dy:g}"


def mark_paths(position: Drawable) -> list[Element]:
    """Return all the marks as two paths, for boards too small or too many to be live."""
    rules = position.rules
    crosses = (centre(rules, square) for square in squares_in(position.x))
    rings = (centre(rules, square) for square in squares_in(position.o))
    return [
        element("path.x", d="".join(f"M{x - 23} {y - 23}l46 46m0-46-46 46" for x, y in crosses)),
        element(
            "path.o",
            d="".join(f"M{x} {y - 26}a26 26 0 0 0 0 52a26 26 0 0 0 0-52" for x, y in rings),
        ),
    ]


def dots(rules: Rules, squares: SquareSet, tint: str) -> Element:
    """Return discs or stones as one path, which a round stroke fills out."""
    spots = map(_spots(rules).__getitem__, squares_in(squares))
    return element("path.dots", d="".join(spots), data_tint=tint)


@lru_cache(maxsize=2)
def _spots(rules: Rules) -> list[str]:
    """Return a path of no length at the centre of each square."""
    return ["M{} {}h0".format(*centre(rules, square)) for square in range(rules.size)]


def highlight(rules: Rules, square: Square | None) -> Element:
    """Return a tint behind one square, or behind none."""
    return element("path.latest", d="" if square is None else _box(rules, square))
