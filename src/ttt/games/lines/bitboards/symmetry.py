"""Transposition table keys that a position shares with its rotations and reflections."""

from functools import lru_cache

from ttt.game.rules import squares_in
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules

_OPENING_MARKS = 10  # With more marks, two images of a position rarely meet in one search.


class Images:
    """The tables that keep all the symmetric images of a position side by side in one integer.

    One OR then plays a move in every image.
    """

    def __init__(self, rules: LineRules) -> None:
        size = self._size = rules.size
        self._lane = (1 << 2 * size) - 1
        self._offsets = range(0, 2 * size * len(rules.symmetries), 2 * size)
        first = [0] * size
        for offset, image in zip(self._offsets, rules.symmetries, strict=True):
            for square in range(size):
                first[square] |= 1 << offset + image[square]
        # The index is the parity of the empty squares before the move, which tells the sides apart.
        self.marks = first, [images << size for images in first]

    def of(self, position: LinePosition) -> int:
        """Return all the images of a position, as one integer."""
        x_marks, o_marks = self.marks[self._size & 1], self.marks[~self._size & 1]
        return sum(x_marks[square] for square in squares_in(position.x)) + sum(
            o_marks[square] for square in squares_in(position.o)
        )

    def key(self, images: int, empty: int) -> int:
        """Return the least image as the key, or after the opening simply the first image."""
        lane = self._lane
        if self._size - empty > _OPENING_MARKS:
            return images & lane
        return min([images >> offset & lane for offset in self._offsets])


images_of = lru_cache(maxsize=4)(Images)
