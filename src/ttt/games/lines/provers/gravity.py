"""The prover for games with gravity, in which a line wins."""

from collections.abc import Callable

from ttt.game.rules import Square
from ttt.games.filling.prover import TableProver
from ttt.games.lines.bitboards.columns import columns_of
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules
from ttt.meter import Meter, Search


class GravityProver(TableProver[LinePosition]):
    """A null-window alpha-beta search on column bitboards, with a history heuristic."""

    def __init__(self, rules: LineRules, meter: Meter) -> None:
        super().__init__(rules, meter)
        self._columns = columns_of(rules)
        # A cell's merit for each side goes at first by its place, and then by the cutoffs it makes.
        merit = {
            cell: (4 if cell & self._columns.upper_rows else 0)
            - 3 * abs(2 * (square % rules.width) + 1 - rules.width)
            for square, cell in enumerate(self._columns.cells)
        }
        self._merits = merit, merit.copy()
        self._search = self._compile()

    def __del__(self) -> None:
        # The closure refers to itself, and would keep the table until a full garbage collection.
        self.at_least.clear()
        self.at_most.clear()

    def probe(self, position: LinePosition, target: int) -> Search[int]:
        columns = self._columns
        mine, theirs = columns.sides(position)
        taken = mine | theirs
        empty = position.rules.size - position.ply
        my_threats = columns.threats(mine)
        if my_threats & (taken + columns.bottom):
            self.meter.count()
            return empty
        return (
            yield from self._search(mine, taken, my_threats, columns.threats(theirs), empty, target)
        )

    def ordered(self, position: LinePosition) -> list[Square]:
        columns = self._columns
        mine, theirs = columns.sides(position)
        threats, free = columns.threats(mine), ~(mine | theirs)

        def promise(square: Square) -> tuple[bool, int, int]:
            """Rank a move by sparing the threat above it, then by its threats, then by merit."""
            cell = columns.cells[square]
            made = columns.threats(mine | cell) & free
            return not cell << 1 & threats, made.bit_count(), self._merits[0][cell]

        return sorted(position.legal_squares, key=promise, reverse=True)

    def _compile(self) -> Callable[[int, int, int, int, int, int], Search[int]]:
        """Return the inner loop, as a closure because local names are the fastest Python has."""
        columns, count = self._columns, self.meter.count
        bottom, board, follow_up = columns.bottom, columns.board, columns.follow_up
        at_least, at_most = self.at_least, self.at_most
        around, merits = columns.around, self._merits

        def search(
            mine: int, taken: int, my_threats: int, their_threats: int, empty: int, target: int
        ) -> Search[int]:
            """Return a bound on the score, as `probe` does. The mover must have no win in one.

            `mine + taken` identifies the position, and is its key in the transposition table.
            """
            if count():
                yield None
            playable = (taken + bottom) & board
            forced = playable & their_threats
            moves = (forced or playable) & ~(their_threats >> 1)
            if not moves or forced & (forced - 1):
                return 1 - empty
            if empty <= 2:
                return 0
            if target <= 3 - empty:
                return 3 - empty
            if target > empty - 2:
                return empty - 2
            if not forced and target >= 0 and (not empty & 1 or their_threats & ~taken):
                bound = follow_up(mine, taken, their_threats, empty)
                if bound < 1 and bound < target:
                    return bound

            theirs = mine ^ taken
            key = theirs + taken  # Adding a move to this gives the key of the position after it.
            empty -= 1
            floors, ceilings = at_least[empty], at_most[empty]
            free = board ^ taken
            merit = merits[empty & 1]
            best = -empty
            candidates = []
            while moves:
                move = moves & -moves
                moves ^= move
                # The table is asked about every reply before any of them is searched.
                if key + move in ceilings and (score := -ceilings[key + move]) >= target:
                    return score
                if key + move in floors and (score := -floors[key + move]) < target:
                    if score > best:
                        best = score
                    continue
                star, made = around[move]
                promise = merit[move]
                threats = my_threats | made[mine & star]
                if open_threats := threats & free:
                    replies = (playable ^ move | move << 1) & board
                    pressing = open_threats & replies
                    if pressing & (pressing - 1) or not (pressing or replies) & ~(threats >> 1):
                        return empty - 1  # No reply stops a win on the next turn.
                    if move << 1 & my_threats:
                        promise -= 200  # The move gives up a threat that was worth keeping.
                    promise += 32 * open_threats.bit_count()
                candidates.append((promise, move, threats))
            # For so high a target, only a win on the next turn would have been soon enough.
            if target > empty - 3 and empty > 3:
                return max(empty - 3, best)

            candidates.sort(reverse=True)
            for _, move, threats in candidates:
                score = -(
                    yield from search(
                        theirs, taken | move, their_threats, threats, empty, 1 - target
                    )
                )
                if score >= target:
                    ceilings[key + move] = -score
                    for _, tried, _ in candidates:
                        if tried == move:
                            break
                        merit[tried] -= 1
                        merit[move] += 1
                    return score
                floors[key + move] = -score
                if score > best:
                    best = score
            return best

        return search
