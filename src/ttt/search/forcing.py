"""A search of forcing sequences, for games without gravity in which a line wins.

The attacker plays only moves that threaten to win (fours) or to fork (threes). The defender tries
every reply that does not lose at once. So few moves are left that it sees far, and a win it finds
is a proof. Finding none proves nothing.
"""

from ttt.bitboards.lines import lines_of
from ttt.game.position import Position
from ttt.game.rules import Rules, Square, SquareSet, squares_in
from ttt.search.meter import Meter, Search

_MAX_THREATS = 12
_MAX_ENTRIES = 100_000
_SOLVER_REACH = 40  # empty squares
_HEAT = (0, 8, 3)


def is_useful(rules: Rules) -> bool:
    """Whether it applies to this game, and the board is too large for the solver alone."""
    return not rules.gravity and not rules.misere and rules.is_large


def is_the_only_hope(position: Position) -> bool:
    """Whether so many squares are free that the solver's time would be wasted."""
    return is_useful(position.rules) and position.rules.size - position.ply > _SOLVER_REACH


def forced_win(
    position: Position, meter: Meter, max_threats: int = _MAX_THREATS
) -> Search[Square | None]:
    """The first square of a forced win for the side to move, by as few threats as possible."""
    attack = _Attack(position.rules, meter)
    mine, theirs = attack.lines.tallies(position)
    free = attack.lines.board ^ position.x ^ position.o
    for threats in range(max_threats + 1):
        attack.cut_short = False
        square = yield from attack.press(mine, theirs, free, 0, threats)
        if square is not None or not attack.cut_short:
            return square
    return None


def is_lost(position: Position, meter: Meter) -> Search[bool]:
    """Whether the side to move faces a threat, and every answer to it meets a forced win."""
    attack = _Attack(position.rules, meter)
    defender, attacker = attack.lines.tallies(position)
    if defender & attack.lines.field:
        return False
    free = attack.lines.board ^ position.x ^ position.o
    for threats in range(_MAX_THREATS + 1):
        attack.cut_short = False
        is_won = yield from attack.overcomes_every_reply(attacker, defender, free, 0, threats)
        if is_won or not attack.cut_short:
            return is_won
    return False


class _Attack:
    def __init__(self, rules: Rules, meter: Meter) -> None:
        self.lines = lines_of(rules)
        self.cut_short = False
        self._meter = meter
        self._size = rules.size
        self._tried: dict[int, tuple[int, int | None]] = {}  # position -> (threats, winning square)

    def press(
        self, mine: int, theirs: int, free: SquareSet, added: SquareSet, threats: int
    ) -> Search[Square | None]:
        """The attacker's winning square, if any. `added` holds the attacker's new marks."""
        if self._meter.count():
            yield None
        lines = self.lines
        if mine & lines.field:
            return lines.gaps(mine & lines.field, free).bit_length() - 1
        if forced := lines.gaps(theirs & lines.field, free):
            if forced & (forced - 1):
                return None
            squares = [forced.bit_length() - 1]
        elif forks := lines.forks(mine, free)[0]:
            return forks.bit_length() - 1
        elif threats:
            squares = self._threatening(mine, theirs, free)
            threats -= 1
        else:
            self.cut_short = True
            return None

        key = free << self._size | added
        tried, winning = self._tried.get(key, (-1, None))
        if tried == threats:
            return winning
        winning = None
        for square in squares:
            bit = 1 << square
            after = lines.advance(mine, square), theirs & ~lines.through[square], free ^ bit
            if (yield from self.overcomes_every_reply(*after, added | bit, threats)):
                winning = square
                break
        if len(self._tried) >= _MAX_ENTRIES:
            self._tried.clear()
        self._tried[key] = threats, winning
        return winning

    def _threatening(self, mine: int, theirs: int, free: SquareSet) -> list[Square]:
        lines = self.lines
        squares = lines.gaps(lines.missing(mine, 2), free)
        if not lines.forks(theirs, free)[0]:  # against an open three, only fours are quick enough
            seen = 0
            for index in squares_in(lines.missing(mine, 3)):
                squares |= seen & lines.lines[index] & free
                seen |= lines.lines[index]
        heat = lines.unpack(lines.heat(mine, _HEAT))
        return sorted(squares_in(squares), key=heat.__getitem__, reverse=True)

    def overcomes_every_reply(
        self, mine: int, theirs: int, free: SquareSet, added: SquareSet, threats: int
    ) -> Search[bool]:
        # Invariant: the defender is to move and cannot win at once.
        if self._meter.count():
            yield None
        lines = self.lines
        replies = lines.gaps(mine & lines.field, free)
        if replies & (replies - 1):
            return True
        if not replies:
            forks, answers = lines.forks(mine, free)
            if not forks:
                return False
            replies = answers | lines.gaps(lines.missing(theirs, 2), free)
        heat = lines.unpack(lines.heat(mine, _HEAT) + lines.heat(theirs, _HEAT))
        for square in sorted(squares_in(replies), key=heat.__getitem__, reverse=True):
            after = mine & ~lines.through[square], lines.advance(theirs, square), free ^ 1 << square
            if (yield from self.press(*after, added, threats)) is None:
                return False
        return True
