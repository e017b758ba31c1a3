"""A proof-number search of threats, for games without gravity in which a line wins.

A *threat* is a move after which the attacker could win by fours: a four, an open three, or a quiet
move that prepares a chain. The attacker plays only threats, and the defender tries every reply that
could break the chain, so a win that is found is a proof. Finding none proves nothing.

Each position has two numbers: about how much work it would take to show that the side to move
succeeds, and that it fails. The search always works where the root's proof looks cheapest.
"""

from ttt.game.rules import Square, squares_in
from ttt.games.lines.bitboards.lines import lines_of
from ttt.games.lines.fours import Board, Fours, board_of
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules
from ttt.meter import Meter, Search

_SOLVER_REACH = 40  # empty squares
_MAX_ENTRIES = 20_000
_NEVER = 10**9
_STAY = 1.3  # it stays with a move until that looks this much dearer than the next

# First guesses at the work. A move on many open lines, or one that won elsewhere, looks cheap.
_HEAT = (0, 6, 4, 1)
_SUCCESS_HEAT, _WORK_SCALE = 10, 4000
_WORK_OF_A_FOUR, _WORK_OF_A_REPLY, _WORK_OF_A_DELAY = 3, 3, 10


def is_beyond_the_solver(position: LinePosition) -> bool:
    """Whether so many squares are free that the solver's time would be wasted."""
    return position.rules.is_open_board and position.plies_left > _SOLVER_REACH


class _Node:
    """For each move: the work to show that it succeeds, and to show that it fails."""

    __slots__ = ("squares", "to_fail", "to_succeed")

    def __init__(self, squares: list[Square], to_succeed: list[int], to_fail: list[int]) -> None:
        self.squares, self.to_succeed, self.to_fail = squares, to_succeed, to_fail


_FAILED = _Node([0], [_NEVER], [0])
_HELD = _Node([0], [0], [_NEVER])


class Threats:
    """Keeps its tree, so a question that is asked again goes on from where it was."""

    def __init__(self, rules: LineRules, meter: Meter) -> None:
        self.fours = Fours(rules, meter)
        self._lines = lines_of(rules)
        self._size = rules.size
        self._meter = meter
        self._tree: dict[int, _Node] = {}
        self._successes: set[Square] = set()

    def win(self, position: LinePosition) -> Search[Square | None]:
        """The first square of a forced win for the side to move. It may search without end."""
        board = board_of(position)
        if chain := (yield from self.fours.any_win(board)):
            return (yield from self.fours.shortened(board, chain)).square
        node = yield from self._grow(board, True, _NEVER, _NEVER)
        return node.squares[node.to_succeed.index(0)] if 0 in node.to_succeed else None

    def is_lost(self, position: LinePosition) -> Search[bool]:
        """Whether the side to move faces a threat, and every answer to it meets a forced win."""
        board = board_of(position, attacker_moves=False)
        if board[1] & self._lines.field:
            return False
        node = yield from self._grow(board, False, _NEVER, _NEVER)
        return not any(node.to_fail)

    def _grow(
        self, board: Board, attacks: bool, success_limit: int, failure_limit: int
    ) -> Search[_Node]:
        """Work under this position until one of its numbers reaches its limit."""
        if self._meter.count():
            yield None
        key = (board[2] << self._size | board[3]) << 1 | attacks
        if not (node := self._tree.get(key)):
            node = self._attacks(board) if attacks else (yield from self._defences(board))
            if len(self._tree) >= _MAX_ENTRIES:
                self._tree.clear()
            self._tree[key] = node
        play = self._attack if attacks else self.fours.defended
        to_succeed, to_fail = node.to_succeed, node.to_fail
        while True:
            success, second, *_ = *sorted(to_succeed), _NEVER
            failure = sum(to_fail)
            if success >= success_limit or failure >= failure_limit or not success or not failure:
                return node
            at = to_succeed.index(success)
            child = yield from self._grow(
                play(board, node.squares[at]),
                not attacks,
                failure_limit - failure + to_fail[at],
                min(success_limit, int(second * _STAY) + 1),
            )
            to_fail[at] = min(child.to_succeed)
            to_succeed[at] = min(sum(child.to_fail), _NEVER)
            if attacks and not to_succeed[at]:
                self._successes.add(node.squares[at])

    def _attack(self, board: Board, square: Square) -> Board:
        mine, theirs, free, marks = board
        lines, bit = self._lines, 1 << square
        return lines.advance(mine, square), theirs & ~lines.through[square], free ^ bit, marks | bit

    def _attacks(self, board: Board) -> _Node:
        """The moves that may be threats: fours, threes, and twos that a four would add to."""
        mine, theirs, free, _ = board
        lines = self._lines
        if forced := lines.gaps(theirs & lines.field, free):
            return _FAILED if forced & (forced - 1) else _Node([forced.bit_length() - 1], [1], [1])
        fours = lines.gaps(lines.missing(mine, 2), free)
        crossing = 0
        for square in squares_in(fours):
            crossing |= lines.through[square]
        lesser = lines.gaps(lines.missing(mine, 3) | lines.missing(mine, 4) & crossing, free)
        if not (squares := list(squares_in((fours | lesser) & lines.defences(mine, theirs, free)))):
            return _FAILED
        heat = lines.unpack(lines.heat(mine, _HEAT))
        work = [
            1
            + (_WORK_SCALE // (heat[square] + _SUCCESS_HEAT * (square in self._successes)) ** 2)
            + _WORK_OF_A_FOUR * (fours >> square & 1)
            for square in squares
        ]
        return _Node(squares, work, [1] * len(squares))

    def _defences(self, board: Board) -> Search[_Node]:
        """The defender's moves that do not lose to fours. It cannot win at once."""
        mine, theirs, free, marks = board
        lines, fours = self._lines, self.fours
        if replies := lines.gaps(mine & lines.field, free):
            if replies & (replies - 1):
                return _FAILED
        else:
            chain = yield from fours.win(board, 0)
            if not chain or (
                yield from fours.win((theirs, mine, free, lines.board ^ free ^ marks), 0)
            ):
                return _HELD
            replies = chain.zone
        for square in squares_in(replies):
            if replies >> square & 1 and (
                chain := (yield from fours.win(fours.defended(board, square), 0))
            ):
                replies &= chain.zone
        if not (squares := list(squares_in(replies))):
            return _FAILED
        # The defender's own fours mostly just delay, so they are looked at last.
        delays = lines.gaps(lines.missing(theirs, 2), free)
        work = [1 + _WORK_OF_A_DELAY * (delays >> square & 1) for square in squares]
        return _Node(squares, work, [_WORK_OF_A_REPLY] * len(squares))
