"""A proof-number search of threats, for games without gravity in which a line wins.

A *threat* is a move after which the attacker could win by fours: a four, an open three, or a quiet
move that prepares a chain. The attacker plays only threats, and the defender tries every reply that
could break the chain, so a win that is found is a proof. Finding none proves nothing.

Each position has a proof number and a disproof number. They estimate the work that it would take to
show that the side to move succeeds, and that it fails. The search always works where the root's
proof looks cheapest.
"""

from ttt.game.rules import Square, squares_in
from ttt.games.lines.bitboards.lines import lines_of
from ttt.games.lines.fours import FREE, MARKS, THEIRS, Board, Fours, board_of
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules
from ttt.meter import Meter, Search

_SOLVER_REACH = 40  # The solver is worth its time with at most so many empty squares.
_MAX_ENTRIES = 20_000
_NEVER = 10**9
_STAY = 1.3  # The search stays with a move until that looks this much dearer than the next.

# These make the first guess at the work. A move looks cheap if it lies on many open lines, or if it
# won elsewhere.
_HEAT = (0, 6, 4, 1)
_SUCCESS_HEAT, _WORK_SCALE = 10, 4000
_WORK_OF_A_FOUR, _WORK_OF_A_REPLY, _WORK_OF_A_DELAY = 3, 3, 10


def is_beyond_the_solver(position: LinePosition) -> bool:
    """Return whether an open board has so many free squares that the solver would waste time."""
    return position.rules.is_open_board and position.plies_left > _SOLVER_REACH


class _Node:
    """A position's moves, with the proof number and the disproof number of each."""

    __slots__ = ("squares", "to_fail", "to_succeed")

    def __init__(self, squares: list[Square], to_succeed: list[int], to_fail: list[int]) -> None:
        self.squares, self.to_succeed, self.to_fail = squares, to_succeed, to_fail


_FAILED = _Node([0], [_NEVER], [0])
_HELD = _Node([0], [0], [_NEVER])


class Threats:
    """A depth-first proof-number search for wins by threats.

    It keeps its tree in a transposition table, so a question that is asked again goes on from where
    it was.
    """

    def __init__(self, rules: LineRules, meter: Meter) -> None:
        self.fours = Fours(rules, meter)
        self._lines = lines_of(rules)
        self._size = rules.size
        self._meter = meter
        self._tree: dict[int, _Node] = {}
        self._successes: set[Square] = set()

    def win(self, position: LinePosition) -> Search[Square | None]:
        """Return the first square of a forced win for the side to move, or None if none is found.

        The search has no limit of its own, so the caller must hold it to a budget.
        """
        board = board_of(position)
        if chain := (yield from self.fours.any_win(board)):
            return (yield from self.fours.shortened(board, chain)).square
        node = yield from self._grow(board, True, _NEVER, _NEVER)
        return node.squares[node.to_succeed.index(0)] if 0 in node.to_succeed else None

    def is_lost(self, position: LinePosition) -> Search[bool]:
        """Return whether the side to move faces a threat, and every answer meets a forced win."""
        board = board_of(position, attacker_moves=False)
        if board[THEIRS] & self._lines.field:
            return False
        node = yield from self._grow(board, False, _NEVER, _NEVER)
        return not any(node.to_fail)

    def _grow(
        self, board: Board, attacks: bool, success_limit: int, failure_limit: int
    ) -> Search[_Node]:
        """Return this position's node, once it is settled or one of its numbers reaches a limit."""
        if self._meter.count():
            yield None
        key = (board[FREE] << self._size | board[MARKS]) << 1 | attacks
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
            index = to_succeed.index(success)
            child = yield from self._grow(
                play(board, node.squares[index]),
                not attacks,
                failure_limit - failure + to_fail[index],
                min(success_limit, int(second * _STAY) + 1),
            )
            to_fail[index] = min(child.to_succeed)
            to_succeed[index] = min(sum(child.to_fail), _NEVER)
            if attacks and not to_succeed[index]:
                self._successes.add(node.squares[index])

    def _attack(self, board: Board, square: Square) -> Board:
        """Return the board after the attacker marks this square."""
        mine, theirs, free, marks = board
        lines, bit = self._lines, 1 << square
        return lines.advance(mine, square), theirs & ~lines.through[square], free ^ bit, marks | bit

    def _attacks(self, board: Board) -> _Node:
        """Return a node of the attacker's moves that may be threats.

        Those are fours, threes, and twos that a four would add to. If the defender has a four, the
        only move is to block it.
        """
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
            + (
                _WORK_SCALE
                // (heat[square] + (_SUCCESS_HEAT if square in self._successes else 0)) ** 2
            )
            + (_WORK_OF_A_FOUR if fours >> square & 1 else 0)
            for square in squares
        ]
        return _Node(squares, work, [1] * len(squares))

    def _defences(self, board: Board) -> Search[_Node]:
        """Return a node of the defender's moves that are not yet seen to lose to fours.

        The defender must have no win in one.
        """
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
        work = [1 + (_WORK_OF_A_DELAY if delays >> square & 1 else 0) for square in squares]
        return _Node(squares, work, [_WORK_OF_A_REPLY] * len(squares))
