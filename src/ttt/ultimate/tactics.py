"""What an Ultimate move plainly does, and the two levels that play by that alone."""

from math import exp

from ttt.game.position import Mark, other
from ttt.game.rules import Square, SquareSet
from ttt.players.claims import Claim, Kind, Reason
from ttt.players.decision import Decision, Odds, mix
from ttt.players.tactics import explained, foresight, reason_for
from ttt.ultimate.evaluation import FATAL, State, can_win, play, scored, start
from ttt.ultimate.geometry import BOARD_OF, CELL_OF, LINES, MEMBERS, SQUARES, cells_of, squares_of
from ttt.ultimate.position import UltimatePosition

_EASY_NOTICES = 0.68  # the chance that it minds where it sends the other side
_MEDIUM_WOBBLE = 8  # a move that scores this much less is picked e times less often
_MEDIUM_CHOICES = 4
_QUICK = Claim(Kind.QUICK_PICK)


def easy(position: UltimatePosition) -> Odds:
    """Takes the boards that it can, and often forgets where that sends the other side."""
    if wins := position.completing_squares(position.turn):
        return explained(position, wins)
    legal = position.legal_squares
    taking = [square for square in legal if _line_through(position, position.turn, square)]
    return mix(_EASY_NOTICES, medium(position), explained(position, taking or legal, _QUICK))


def medium(position: UltimatePosition) -> Odds:
    """Weighs a few moves by the best reply to each, and looks no further."""
    if wins := position.completing_squares(position.turn):
        return explained(position, wins)
    state = start(position)
    likeliest = sorted(scored(state), reverse=True)[:_MEDIUM_CHOICES]
    guesses = [(-_best_reply(play(state, square)), square) for _, square in likeliest]
    top = max(guesses)[0]
    verdict = foresight(position, Kind.LOOKED_AHEAD, 2, is_lost=top <= -FATAL)
    odds = {
        Decision(square, reason_for(position, square, (verdict,))): exp(-behind)
        for score, square in guesses
        if (behind := (top - score) / _MEDIUM_WOBBLE) < 4
    }
    total = sum(odds.values())
    return {decision: share / total for decision, share in odds.items()}


def _best_reply(state: State) -> float:
    return FATAL if can_win(state) else max(scored(state), default=(0.0,))[0]


def merits(position: UltimatePosition, square: Square) -> Reason:
    """What it does in its own board, if anything, and then where it sends the other side."""
    me, board, after = position.turn, BOARD_OF[square], position.place(square)
    if after.outcome == me:
        return (Claim(Kind.WINS, tuple(after.completed_lines)),)
    if line := _line_through(position, me, square):
        done = [Claim(Kind.TAKES_BOARD, (line,), (board,))]
    elif line := _line_through(position, other(me), square):
        done = [Claim(Kind.BLOCKS_BOARD, (line,), (board,))]
    elif new := MEMBERS[after.winning_cells(me, board) & ~position.winning_cells(me, board)]:
        line = _line_through(after, me, SQUARES[board][new[0]])
        done = [Claim(Kind.THREATENS_BOARD, (line,), (board,))]
    else:
        done = []
    return (*done, *(claim._replace(lines=()) for claim in _sending(after)))  # show the move's own


def faults(position: UltimatePosition, square: Square) -> Reason:
    after = position.place(square)
    if after.outcome == position.turn:
        return ()
    missed = position.completing_squares(position.turn)[:1]
    return (
        *(_at(Kind.MISSES_WIN, position, at) for at in missed),
        *(claim for claim in _sending(after) if claim.kind != Kind.SENDS_TO),
    )


def _sending(after: UltimatePosition) -> Reason:
    """What the reply can do: the worst first."""
    if after.outcome:
        return ()
    rival, boards = after.turn, after.next_boards
    if wins := after.completing_squares(rival):
        return (_at(Kind.OFFERS_GAME, after, wins[0]),)
    offered = [
        SQUARES[at][cell] for at in boards for cell in MEMBERS[after.winning_cells(rival, at)]
    ]
    if offered:
        return (
            _at(Kind.FREES_TO_WIN_BOARD if boards[1:] else Kind.OFFERS_BOARD, after, offered[0]),
        )
    return (Claim(Kind.FREES) if boards[1:] else Claim(Kind.SENDS_TO, numbers=boards),)


def _at(kind: Kind, position: UltimatePosition, square: Square) -> Claim:
    """About a square on which the side to move could win a board."""
    line = _line_through(position, position.turn, square)
    return Claim(kind, (line,), (BOARD_OF[square],), square)


def _line_through(position: UltimatePosition, side: Mark, square: Square) -> SquareSet:
    """One that a mark of `side` on this empty square would complete, or none."""
    board = BOARD_OF[square]
    held = cells_of(position.marks(side), board) | 1 << CELL_OF[square]
    return next((squares_of(line, board) for line in LINES if held & line == line), 0)
