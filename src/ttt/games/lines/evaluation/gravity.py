"""Evaluation with gravity, where the row of a threat decides the game.

As the board fills, the side that moves on an even number of empty cells (X, in Connect Four) is
left with the lower cell of each pair of rows, and the other side with the upper. A threat on one's
own rows tends to be cashed in at the end; one above such a threat of the other side never is.
"""

from collections.abc import Sequence

from ttt.game.rules import Square
from ttt.games.filling.evaluation import State
from ttt.games.lines.bitboards.columns import columns_of
from ttt.games.lines.bitboards.lines import lines_of
from ttt.games.lines.evaluation import weights
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules
from ttt.search.values import WON


class GravityEvaluation:
    """An evaluation by open lines, and by threats and the rows that they lie on.

    `worth` holds seven weights for the side that is left with the lower rows, and then seven for
    the other. The first of the seven is for having the move, and `_worth` names the rest.
    """

    def __init__(self, rules: LineRules, worth: Sequence[int] = weights.GRAVITY) -> None:
        self._to_move = worth[0], worth[7]
        self._weights = worth[1:7], worth[8:]
        self._columns = columns = columns_of(rules)
        self._lines = lines = lines_of(rules)
        self._central_columns = [
            columns.columns[square] for square in rules.central_first if square < rules.width
        ]

        def level_on(rows: int) -> int:
            """Return a tally's mask of the lines wholly on these rows that miss two marks."""
            cells = (columns.from_squares(line) for line in rules.lines)
            return (
                sum(1 << index for index, line in enumerate(cells) if line & rows == line)
                << lines.count
            )

        # These mask the lines that miss two marks and lie flat on a side's own rows.
        self._level = level_on(columns.lower_rows), level_on(columns.upper_rows)
        self._missing_two = lines.field << lines.count
        self._missing_three = lines.field << 2 * lines.count

    def start(self, position: LinePosition) -> State:
        columns = self._columns
        mine, theirs = columns.sides(position)
        taken = mine | theirs
        threats = columns.threats(mine), columns.threats(theirs)
        return mine + taken, taken, *threats, *self._lines.tallies(position)

    def play(self, state: State, square: Square) -> State:
        key, taken, my_threats, their_threats, my_tally, their_tally = state
        cell, mine, lines = self._columns.cells[square], key - taken, self._lines
        star, made = self._columns.around[cell]
        return (
            (mine ^ taken) + taken + cell,
            taken | cell,
            their_threats,
            my_threats | made[mine & star],
            their_tally & ~lines.through[square],
            lines.advance(my_tally, square),
        )

    def examine(self, state: State, depth: int) -> int | list[Square]:
        key, taken, my_threats, their_threats, my_tally, their_tally = state
        columns = self._columns
        if not (free := columns.board ^ taken):
            return 0
        empty = free.bit_count()
        playable = (taken + columns.bottom) & free
        if playable & my_threats:
            return WON + empty
        forced = playable & their_threats
        moves = (forced or playable) & ~(their_threats >> 1)
        if not moves or forced & (forced - 1):
            return 1 - WON - empty
        if forced:
            return [columns.squares[forced]]
        mine = key - taken
        ceiling = columns.follow_up(mine, taken, their_threats, empty)
        if ceiling < 0:
            return -WON
        if depth > 0:
            return self._ordered(moves, mine, my_threats, free)
        second = empty & 1
        lower, upper = columns.lower_rows, columns.upper_rows
        my_rows, their_rows = (upper, lower) if second else (lower, upper)
        my_threats &= free
        their_threats &= free
        score = (
            self._to_move[second]
            + self._worth(second, my_tally, my_threats, their_threats & their_rows)
            - self._worth(1 - second, their_tally, their_threats, my_threats & my_rows)
        )
        return score if ceiling else min(score, 0)

    def _ordered(self, moves: int, mine: int, threats: int, free: int) -> list[Square]:
        """Return the squares of these moves, by the most new threats and then the most central.

        A move right under one of the mover's own threats gives that away, and so comes last.
        """
        columns = self._columns
        ranked = []
        for rank, column in enumerate(self._central_columns):
            if cell := moves & column:
                star, made = columns.around[cell]
                gained = (
                    -1 if cell << 1 & threats else (made[mine & star] & free & ~threats).bit_count()
                )
                ranked.append((-gained, rank, columns.squares[cell]))
        return [square for _, _, square in sorted(ranked)]

    def _worth(self, side: int, tally: int, threats: int, undercutting: int) -> int:
        """Return what a side's open lines and threats are worth. Side 0 has the lower rows.

        A threat counts only if it lies under all the `undercutting` threats in its column.
        """
        missing_three, missing_two, level, on_lower, on_upper, any_own = self._weights[side]
        worth = (
            missing_three * (tally & self._missing_three).bit_count()
            + missing_two * (tally & self._missing_two).bit_count()
            + level * (tally & self._level[side]).bit_count()
        )
        if threats:
            columns = self._columns
            threats &= columns.below(undercutting)
            lower, upper = threats & columns.lower_rows, threats & columns.upper_rows
            worth += (
                on_lower * lower.bit_count()
                + on_upper * upper.bit_count()
                + any_own * bool(upper if side else lower)
            )
        return worth
