"""The rules of a game that fills its board, and the symmetries of that board."""

from functools import cached_property

from ttt.game.rules import Rules, Square


class FillingRules(Rules):
    """The rules of a game in which each move fills one square for good."""

    @cached_property
    def symmetries(self) -> tuple[tuple[Square, ...], ...]:
        """The reflections and turns that keep the rules, with the identity first.

        Each is a table that gives the image of every square.
        """
        rows = [tuple(range(top, top + self.width)) for top in range(0, self.size, self.width)]
        grids = [rows, [row[::-1] for row in rows]]
        if not self.gravity:
            grids += [grid[::-1] for grid in grids]
            if self.width == self.height:
                grids += [list(zip(*grid, strict=True)) for grid in grids]
        return tuple(sum(grid, ()) for grid in grids)
