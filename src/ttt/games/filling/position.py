"""A position whose marks say whose turn it is, since X opens and each move adds one mark."""

from ttt.game.errors import IllegalMoveError
from ttt.game.position import Mark, Position, other
from ttt.game.rules import Rules, Square, SquareSet, squares_in
from ttt.games.filling.rules import FillingRules


class FillingPosition(Position):
    """A position of a game in which the sides alternate, and each move fills one square."""

    __slots__ = ()

    rules: FillingRules

    @property
    def ply(self) -> int:
        return (self.x | self.o).bit_count()

    @property
    def turn(self) -> Mark:
        return "O" if (self.x | self.o).bit_count() & 1 else "X"

    @property
    def last_mover(self) -> Mark:
        return other(self.turn)

    @property
    def plies_left(self) -> int:
        return self.rules.size - self.ply

    @property
    def symmetries(self) -> list[tuple[Square, ...]]:
        return list(filter(self.is_unchanged_by, self.rules.symmetries))

    def is_unchanged_by(self, symmetry: tuple[Square, ...]) -> bool:
        """Return whether one of `rules.symmetries` maps this position onto itself."""
        if not self.x:
            return True
        marked = squares_in(self.x | self.o)
        return all(self.mark_at(square) == self.mark_at(symmetry[square]) for square in marked)


def check_counts(rules: Rules, x: SquareSet, o: SquareSet) -> None:
    """Raise an `IllegalMoveError` unless the sides can have made these marks by turns."""
    if x & o or x | o < 0 or (x | o) >> rules.size:
        raise IllegalMoveError("the marks must be on the board, and each on a square of its own")
    if x.bit_count() - o.bit_count() not in (0, 1):
        raise IllegalMoveError(
            f"impossible mark counts: {x.bit_count()} X and {o.bit_count()} O "
            "(X opens, so it has as many as O or one more)"
        )
