"""The drawn parts of a board. A square is 100 units wide."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Protocol

from ttt.game.rules import COLUMN_LETTERS, Rules, Square, SquareSet, squares_in
from ttt.game.variant import Variant
from ttt.markup import Element, drawing, element

UNIT = 100


class Drawable(Protocol):
    """What is drawn of a `Position`, which imports this module to draw itself."""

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


# Both shapes are always there. CSS shows one, or a faint one under the mouse.
MARK = drawing(
    "mark",
    UNIT,
    UNIT,
    element("path.x", d="M28 28 72 72", pathLength=1),
    element("path.x.second", d="M72 28 28 72", pathLength=1),
    element("path.o", d="M50 25a25 25 0 0 0 0 50a25 25 0 0 0 0-50", pathLength=1),
)


def style_of(rules: Rules) -> str:
    has_stones = rules.is_large and not isinstance(rules, Variant)
    return "discs" if rules.gravity else "stones" if has_stones else "marks"


def span(rules: Rules) -> int:
    """The squares along the longer side, which decide how small all of them are drawn."""
    return max(rules.width, rules.height)


def is_dense(rules: Rules) -> bool:
    """Whether the squares are too small for a finger on a phone, or a move wants a preview."""
    return isinstance(rules, Variant) or (span(rules) >= 10 and not rules.gravity)


def centre(rules: Rules, square: Square) -> tuple[int, int]:
    row, column = divmod(square, rules.width)
    return column * UNIT + UNIT // 2, row * UNIT + UNIT // 2


def sheet(name: str, rules: Rules, *content: Element | None, label: str = "") -> Element:
    return drawing(name, rules.width * UNIT, rules.height * UNIT, *content, label=label)


def backdrop(position: Drawable) -> Element:
    """The tiles, the frame or the ruled board, with coordinates where moves go by them."""
    rules = position.rules
    if isinstance(rules, Variant):
        return sheet("backdrop", rules, *ground(position), *_coordinates(rules, 22))
    return _backdrop(rules)


@cache
def _backdrop(rules: Rules) -> Element:
    right, bottom = rules.width * UNIT, rules.height * UNIT
    across, down = range(UNIT // 2, right, UNIT), range(UNIT // 2, bottom, UNIT)
    if rules.gravity:
        holes = "".join(
            f"M{x - 40} {y}a40 40 0 1 0 80 0a40 40 0 1 0-80 0" for x in across for y in down
        )
        edge = (
            f"M10-10H{right - 10}q20 0 20 20V{bottom - 10}q0 20-20 20H10q-20 0-20-20V10q0-20 20-20z"
        )
        numbers = (element("text", str(n), x=x, y=-52) for n, x in enumerate(across, 1))
        return sheet("backdrop", rules, element("path.frame", d=edge + holes), *numbers)

    if style_of(rules) == "stones":
        ruling = [f"M{x} {down[0]}V{down[-1]}" for x in across]
        ruling += [f"M{across[0]} {y}H{across[-1]}" for y in down]
        spots = [(x, y) for x in _star_lines(across) for y in _star_lines(down)]
        if rules.width % 2 and rules.height % 2:
            spots.append((right // 2, bottom // 2))
        stars = "".join(f"M{x} {y}h0" for x, y in spots)
        parts, margin = (
            [element("path.ruling", d="".join(ruling)), element("path.stars", d=stars)],
            22,
        )
    else:
        parts, margin = [tiles(rules, "path.tiles.under"), tiles(rules)], 3 * span(rules)
    return sheet(
        "backdrop", rules, *parts, *(() if rules.is_keypad else _coordinates(rules, margin))
    )


@cache
def _coordinates(rules: Rules, margin: int) -> list[Element]:
    across, down = (range(UNIT // 2, side * UNIT, UNIT) for side in (rules.width, rules.height))
    bottom = rules.height * UNIT + margin
    return [
        *(element("text", COLUMN_LETTERS[n], x=x, y=bottom) for n, x in enumerate(across)),
        *(element("text", str(rules.height - n), x=-margin, y=y) for n, y in enumerate(down)),
    ]


def ground(position: Drawable) -> list[Element]:
    """What lies under Xs and Os."""
    rules = position.rules
    if isinstance(rules, Variant):
        return rules.look.ground(position)
    return [tiles(rules, "path.tiles.under"), tiles(rules)]


def outlook(rules: Rules, square: Square, outline: str) -> Element:
    """It fills one square, and from there draws anywhere on the board."""
    x, y = centre(rules, square)
    box = f"{x - UNIT // 2} {y - UNIT // 2} {UNIT} {UNIT}"
    return element("svg.outlook", element("path", d=outline), viewBox=box, aria_hidden="true")


def tiles(rules: Rules, selector: str = "path.tiles") -> Element:
    return element(selector, d="".join(_box(rules, square) for square in range(rules.size)))


def _box(rules: Rules, square: Square) -> str:
    """A stroke rounds it, and fills it out to a tile."""
    x, y = centre(rules, square)
    return f"M{x - 34} {y - 34}h68v68h-68z"


def _star_lines(lines: range) -> tuple[int, ...]:
    return (lines[3], lines[-4]) if len(lines) > 10 else ()


def bands(rules: Rules, lines: Iterable[SquareSet]) -> list[Element]:
    """A band along each of the lines that a hint speaks of."""
    return [element("path.shown", d=_along(rules, line, 0)) for line in lines]


def strike(position: Drawable) -> list[Element]:
    """A stroke through each line that ended the game."""
    rules = position.rules
    overshoot = 0.3 if style_of(rules) == "marks" else 0
    return [
        element(selector, d=_along(rules, line, overshoot), pathLength=1)
        for selector in ("path.won.halo", "path.won")
        for line in position.completed_lines
    ]


def _along(rules: Rules, line: SquareSet, overshoot: float) -> str:
    first, *_, last = squares_in(line)
    (x1, y1), (x2, y2) = centre(rules, first), centre(rules, last)
    dx, dy = (overshoot * reach / (rules.line - 1) for reach in (x2 - x1, y2 - y1))
    return f"M{x1 - dx:g} {y1 - dy:g}L{x2 + dx:g} {y2 + dy:g}"


def mark_paths(position: Drawable) -> list[Element]:
    """All the marks as two paths, for boards too small or too many to be live."""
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
    """Discs or stones as one path, which a round stroke fills out."""
    spots = map(_spots(rules).__getitem__, squares_in(squares))
    return element("path.dots", d="".join(spots), data_tint=tint)


@lru_cache(maxsize=2)
def _spots(rules: Rules) -> list[str]:
    return ["M{} {}h0".format(*centre(rules, square)) for square in range(rules.size)]


def highlight(rules: Rules, square: Square | None) -> Element:
    """A tint behind one square, or behind none."""
    return element("path.latest", d="" if square is None else _box(rules, square))


def picture(position: Drawable, label: str, lines: Iterable[SquareSet] = ()) -> Element:
    """A still picture of a small board."""
    rules = position.rules
    return sheet(
        "picture",
        rules,
        *ground(position),
        highlight(rules, position.last_square),
        *bands(rules, lines),
        *mark_paths(position),
        *strike(position),
        label=label,
    )
