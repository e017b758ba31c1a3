"""Ultimate's evaluation function, and the fast state on which all of its searches play.

Each small board gives each side a chance of winning it, from a few counts. A side's standing is
the sum, over the eight lines of boards, of the product of its three chances. The side to move also
has the *tempo*: what a move is worth in the board to which it was sent. `make weights` fits it all.

A standing is linear in each board's chance, so one set of slopes scores every move at once. So the
horizon looks one move further, for little more than the cost of standing still.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from math import exp
from operator import mul
from typing import TypeAlias

from ttt.game.position import Position, other
from ttt.game.rules import Square
from ttt.games.ultimate import weights
from ttt.games.ultimate.geometry import (
    ALL,
    BOARD_OF,
    CELL_OF,
    COMPLETING,
    HAS_LINE,
    LINES,
    MEMBERS,
    SQUARES,
    Nine,
    boards_of,
    cells_of,
)
from ttt.games.ultimate.position import UltimatePosition
from ttt.search.values import POINTS_A_LOGIT, WON

FATAL = 10_000.0  # This is the tempo in a board whose win ends the game.
_SCALE = weights.STANDING[0] * POINTS_A_LOGIT
_FREE_CHOICE = weights.FREE_CHOICE[0] * POINTS_A_LOGIT
_NEVER = 81  # A board that cannot be won is said to be missing this many marks.
_CORNERS = 0b101_000_101
# For each set of cells, this holds the lines that pass through any of them, as one bit a line.
_TOUCHED = [sum(1 << n for n, line in enumerate(LINES) if line & cells) for cells in range(512)]


def features(mine: Nine, theirs: Nine) -> tuple[float, ...]:
    """Return the features of an open small board, in the order of the fitted weights."""
    is_contested = bool(COMPLETING[mine] & COMPLETING[theirs] & ~(mine | theirs))
    return 1, is_contested, *_counts(mine, theirs), *_counts(theirs, mine)


def _counts(own: Nine, opposing: Nine) -> tuple[float, ...]:
    """Return one side's features of an open small board.

    The first three are about the lines that are still open to it, the next four about the cells
    that win the board at once, and the last two about whether it can make a threat or a fork.
    """
    empty, open_lines = ALL ^ own ^ opposing, 255 ^ _TOUCHED[opposing]
    wins, begun = COMPLETING[own] & empty, (open_lines & _TOUCHED[own]).bit_count()
    threats = ((COMPLETING[own | 1 << cell] & empty).bit_count() for cell in MEMBERS[empty])
    return (
        *((open_lines.bit_count() - begun) / 4, begun / 4, not open_lines),
        *(wins > 0, wins.bit_count() > 1, wins == 1 << 4, bool(wins & _CORNERS)),
        *(not wins and begun > 0, not wins and max(threats) > 1),
    )


class Small:
    """A small board, as one side sees it. Each is made once, when a search first meets it."""

    def __init__(self, mine: Nine, theirs: Nine) -> None:
        self.mine, self.theirs = mine, theirs
        self.is_closed = HAS_LINE[mine] or HAS_LINE[theirs] or mine | theirs == ALL
        # Closed boards with the same owner share a code, since their marks make no difference.
        owner = ALL if HAS_LINE[mine] else ALL << 9 if HAS_LINE[theirs] else ALL << 9 | ALL
        self.code = owner if self.is_closed else theirs << 9 | mine
        gaps = [(line & ~mine).bit_count() for line in LINES if not line & theirs]
        # I need at least this many more marks to win the board.
        self.missing = _NEVER if HAS_LINE[theirs] else min(gaps, default=_NEVER)
        self.wins = 0 if self.is_closed else COMPLETING[mine] & ~(mine | theirs)
        # A move here raises my chance by `gain`, cuts theirs by `cut`, and is worth `tempo` more.
        self.chance, self.gain, self.cut, self.tempo = float(HAS_LINE[mine]), 0.0, 0.0, -FATAL
        if not self.is_closed:
            found = features(mine, theirs)
            odds, gain, cut, tempo = (
                sum(map(mul, found, fitted))
                for fitted in (weights.CHANCE, weights.GAIN, weights.CUT, weights.TEMPO)
            )
            # A side can still win the board if there is a line that the other has no mark in.
            self.chance = 1 / (1 + exp(-odds)) if HAS_LINE[ALL ^ theirs] else 0.0
            self.gain = gain * _SCALE if HAS_LINE[ALL ^ theirs] else 0.0
            self.cut = cut * _SCALE if HAS_LINE[ALL ^ mine] else 0.0
            self.tempo = tempo * POINTS_A_LOGIT

    @cached_property
    def after(self) -> dict[int, tuple["Small", "Small", tuple[int, int]]]:
        """The result of my move on each empty cell.

        It holds the board as I then see it, the board as the other side does, and the changes to
        their `code` and to mine.
        """
        seen, after = small(self.theirs, self.mine), {}
        for cell in MEMBERS[ALL ^ self.mine ^ self.theirs]:
            cells = self.mine | 1 << cell
            mine, theirs = small(cells, self.theirs), small(self.theirs, cells)
            after[cell] = mine, theirs, (theirs.code - seen.code, mine.code - self.code)
        return after

    @cached_property
    def moves(self) -> list[tuple[int, float, float, bool]]:
        """Each empty cell, with its move's gain and cut, and whether that closes the board."""
        before = small(self.theirs, self.mine).chance
        return [
            (cell, _SCALE * gain, _SCALE * cut, mine.is_closed)
            for cell, (mine, theirs, _) in self.after.items()
            for gain, cut in [(mine.chance - self.chance, before - theirs.chance)]
        ]


small = cache(Small)


def standing(boards: Sequence[Small]) -> tuple[float, tuple[float, ...]]:
    """Return one side's standing, and its slope in each board's chance.

    The sums are written out in full, since the searches spend much of their time here.
    """
    s0, s1, s2, s3, s4, s5, s6, s7, s8 = boards
    a, b, c = s0.chance, s1.chance, s2.chance
    d, e, f = s3.chance, s4.chance, s5.chance
    g, h, i = s6.chance, s7.chance, s8.chance
    first, last, centre = b * c + d * g, g * h + c * f, d * f + b * h + a * i + c * g
    # fmt: off
    slopes = (
        first + e * i,         a * c + e * h, a * b + f * i + e * g,
        e * f + a * g,         centre,        d * e + c * i,
        h * i + a * d + c * e, g * i + b * e, last + a * e,
    )
    # fmt: on
    return a * first + i * last + e * centre, slopes


# A state is the tuple `(key, mine, theirs, allowed, won, lost, closed, empty)`.
# - `key` identifies the position in a transposition table.
# - `mine` and `theirs` are the small boards as the side to move sees them, and as the other does.
# - `allowed` is the set of boards that the side to move may play in.
# - `won` and `lost` are the boards that it has won and lost, and `closed` adds the full ones.
# - `empty` is the number of empty squares.
State: TypeAlias = tuple[int, list[Small], list[Small], Nine, Nine, Nine, Nine, int]


def start(position: Position) -> State:
    """Return the state of a position."""
    assert isinstance(position, UltimatePosition)
    sides, empty = (position.turn, other(position.turn)), 81 - position.ply
    cells = [[cells_of(position.marks(side), board) for board in range(9)] for side in sides]
    mine, theirs = (list(map(small, *cells[::way])) for way in (1, -1))
    allowed = boards_of(position.allowed)
    # The key has 18 bits for each board as X sees it, then 7 for `empty` and 9 for `allowed`.
    codes = (seen.code << 18 * board for board, seen in enumerate(mine if empty & 1 else theirs))
    key = sum(codes) << 16 | empty << 9 | allowed
    won, lost = map(position.boards, sides)
    return key, mine, theirs, allowed, won, lost, position.closed, empty


def play(state: State, square: Square) -> State:
    """Return the state after a move on this square, as the next side to move sees it."""
    key, mine, theirs, was_allowed, won, lost, closed, empty = state
    board, cell = BOARD_OF[square], CELL_OF[square]
    mine, theirs = mine.copy(), theirs.copy()
    mine[board], theirs[board], changes = mine[board].after[cell]
    if mine[board].is_closed:
        closed |= 1 << board
        won |= (not mine[board].missing) << board
    allowed = ALL ^ closed if closed >> cell & 1 else 1 << cell
    # X is to move when `empty` is odd. Taking away 512 lowers the key's count of empty squares.
    key += (changes[empty & 1] << 18 * board + 16) + allowed - was_allowed - 512
    return key, theirs, mine, allowed, lost, won, closed, empty - 1


def can_win(state: State) -> bool:
    """Return whether the side to move can win the game at once."""
    _, mine, _, allowed, won, _, _, _ = state
    return bool(deciding := COMPLETING[won] & allowed) and any(
        mine[board].wins for board in MEMBERS[deciding]
    )


def examine(state: State, depth: int) -> int | list[Square]:
    """Return the score of a decided position or one at the horizon, or else its moves, best first.

    Together with `start` and `play`, this makes the module an `Evaluation`.
    """
    _, _, _, allowed, _, lost, _, empty = state
    if HAS_LINE[lost]:
        return -WON - empty - 1
    if not allowed:
        return 0
    if can_win(state):
        return WON + empty
    if depth <= 0:
        return int(max(scored(state))[0])  # This is the score of the best move.
    return [square for _, square in sorted(scored(state), reverse=True)]


def scored(state: State) -> list[tuple[float, Square]]:
    """Return a guessed score and the square for each legal move.

    It does not notice a move that wins the game at once, so the caller must ask `can_win`.
    """
    _, mine, theirs, allowed, _, lost, closed, _ = state
    (ours, my_slopes), (others, their_slopes) = standing(mine), standing(theirs)
    lead = _SCALE * (ours - others)
    # This is the other side's tempo in each board. A strict `zip` would be slower.
    replies = [
        seen.gain * up + seen.cut * down + seen.tempo
        for seen, up, down in zip(theirs, their_slopes, my_slopes)  # noqa: B905
    ]
    for board in MEMBERS[COMPLETING[lost]]:
        if theirs[board].wins:
            replies[board] = FATAL
    if closed:
        best_reply = max(replies) + _FREE_CHOICE
        for board in MEMBERS[closed]:
            replies[board] = best_reply
    found = []
    for board in MEMBERS[allowed]:
        up, down, squares = my_slopes[board], their_slopes[board], SQUARES[board]
        for cell, gain, cut, closes in mine[board].moves:
            # Such a move changes the worth of the reply too much for the slopes to score it.
            if closes or cell == board:
                score = -as_it_stands(play(state, squares[cell]))
            else:
                score = lead + gain * up + cut * down - replies[cell]
            found.append((score, squares[cell]))
    return found


def as_it_stands(state: State) -> float:
    """Return the static score for the side to move, in a game that the other side has not won."""
    _, mine, theirs, allowed, won, _, _, _ = state
    if not allowed:
        return 0.0
    (ours, my_slopes), (others, their_slopes) = standing(mine), standing(theirs)
    best = -FATAL
    for board in MEMBERS[allowed]:
        seen = mine[board]
        if seen.wins and COMPLETING[won] >> board & 1:
            return FATAL
        tempo = seen.gain * my_slopes[board] + seen.cut * their_slopes[board] + seen.tempo
        if tempo > best:
            best = tempo
    return _SCALE * (ours - others) + best + (_FREE_CHOICE if allowed & allowed - 1 else 0.0)
