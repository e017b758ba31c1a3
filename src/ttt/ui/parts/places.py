"""Squares and positions in words, for the status line and for screen readers."""

from ttt.game.errors import GameError
from ttt.game.notation import capital, listed, move_name, square_name
from ttt.game.position import Mark, Position, other
from ttt.game.rules import Rules, Square, squares_in

_NINE = (
    *("top left", "top middle", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)


def place(rules: Rules, square: Square) -> str:
    if rules.gravity:
        return f"column {move_name(rules, square)}, row {rules.height - square // rules.width}"
    return _NINE[square] if rules.is_keypad else square_name(rules, square)


def with_content(rules: Rules, square: Square, mark: Mark | None) -> str:
    return f"{place(rules, square)}, {mark or 'empty'}"


def move(rules: Rules, square: Square) -> str:
    return f"column {move_name(rules, square)}" if rules.gravity else place(rules, square)


def last_move(position: Position) -> str:
    return f"{other(position.turn)} at {move(position.rules, position.history[-1])}"


def as_move(rules: Rules, typed: str) -> str:
    """What the page calls a square can be typed too."""
    words = " ".join(typed.lower().replace("center", "centre").replace("-", " ").split())
    return str(_NINE.index(words) + 1) if rules.is_keypad and words in _NINE else typed


def sentence(error: GameError) -> str:
    return f"{capital(str(error))}."


def describe(position: Position) -> str:
    """The whole board."""
    rules = position.rules
    if not position.ply:
        return "The board is empty."
    if rules.gravity:
        columns = zip(*reversed(position.diagram().split("/")), strict=True)
        stacks = (" ".join(column).rstrip(". ") or "empty" for column in columns)
        described = (f"Column {number}: {stack}." for number, stack in enumerate(stacks, 1))
        return " ".join(["From the bottom up.", *described])
    return " ".join(
        f"{side} has {listed([place(rules, square) for square in squares_in(marks)])}."
        for side, marks in (("X", position.x), ("O", position.o))
        if marks
    )
