"""What an Ultimate move plainly does, and the two levels that play by that alone."""

from math import exp

from ttt.game.position import Mark, other
from ttt.game.rules import Square, SquareSet
from ttt.games.ultimate.evaluation import FATAL, State, can_win, play, scored, start
from ttt.games.ultimate.geometry import (
    BOARD_OF,
    CELL_OF,
    LINES,
    MEMBERS,
    SQUARES,
    cells_of,
    squares_of,
)
from ttt.games.ultimate.kinds import BoardKind
from ttt.games.ultimate.position import UltimatePosition
from ttt.players.claims import Claim, ClaimKind, Kind, Reason
from ttt.players.decision import Decision, Odds, evenly, in_proportion, mix
from ttt.players.tactics import QUICK_PICK, Tactics, any_move, foresight

_EASY_NOTICES = 0.68  # This is the chance that `easy` minds where it sends the other side.
_MEDIUM_WOBBLE = 8  # A move that scores this much less is picked e times less often.
_MEDIUM_CHOICES = 4


class UltimateTactics(Tactics[UltimatePosition]):
    """Tactics that look at the small board of a move, and at where it sends the other side."""

    hard_depths = (1, 3, 5)
    clearest_first = (BoardKind.WINS, BoardKind.TAKES_BOARD, BoardKind.BLOCKS_BOARD)
    conclusive = (BoardKind.WINS,)
    drawbacks = (
        BoardKind.OFFERS_BOARD,
        BoardKind.FREES,
        BoardKind.FREES_TO_WIN_BOARD,
        Kind.OFFERS_GAME,
    )

    def overlooking(self, position: UltimatePosition) -> Odds:
        """Play any move, but overlook one that wins the game."""
        wins, legal = position.winning_squares, position.legal_squares
        return evenly([square for square in legal if square not in wins] or legal, QUICK_PICK)

    def nudge(self, position: UltimatePosition, square: Square) -> str:
        return "Look at where each move sends {rival}."

    def seeing_its_wins(self, position: UltimatePosition) -> Odds:
        return self.urgent(position) or any_move(position)

    def easy(self, position: UltimatePosition) -> Odds:
        """Play as `medium` does on most moves, and on the rest take a board wherever that leads.

        It always takes a win of the game. With no board to take, a careless move may go anywhere.
        """
        if wins := position.winning_squares:
            return self.explained(position, wins)
        legal = position.legal_squares
        taking = [square for square in legal if _line_through(position, position.turn, square)]
        return mix(
            _EASY_NOTICES,
            self.medium(position),
            self.explained(position, taking or legal, QUICK_PICK),
        )

    def medium(self, position: UltimatePosition) -> Odds:
        """Weigh a few likely moves by the best reply to each, and look no further."""
        if wins := position.winning_squares:
            return self.explained(position, wins)
        state = start(position)
        likeliest = sorted(scored(state), reverse=True)[:_MEDIUM_CHOICES]
        guesses = [(-_best_reply(play(state, square)), square) for _, square in likeliest]
        top, _ = max(guesses)
        verdict = foresight(position, Kind.LOOKED_AHEAD, 2, is_lost=top <= -FATAL)
        weights = {
            Decision(square, self.reason_for(position, square, (verdict,))): exp(-behind)
            for score, square in guesses
            if (behind := (top - score) / _MEDIUM_WOBBLE) < 4
        }
        return in_proportion(weights)

    def merits(self, position: UltimatePosition, square: Square) -> Reason:
        """Return what a move does in its own board, if anything, and where it sends the rival."""
        me, board, after = position.turn, BOARD_OF[square], position.place(square)
        if after.outcome == me:
            return (Claim(BoardKind.WINS, tuple(after.completed_lines)),)
        if line := _line_through(position, me, square):
            done = [Claim(BoardKind.TAKES_BOARD, (line,), (board,))]
        elif line := _line_through(position, other(me), square):
            done = [Claim(BoardKind.BLOCKS_BOARD, (line,), (board,))]
        elif new := MEMBERS[after.winning_cells(me, board) & ~position.winning_cells(me, board)]:
            line = _line_through(after, me, SQUARES[board][new[0]])
            done = [Claim(BoardKind.THREATENS_BOARD, (line,), (board,))]
        else:
            done = []
        # The reply's lines are dropped, so that only the move's own line is shown.
        return *done, *(claim._replace(lines=()) for claim in _sending(after))

    def faults(self, position: UltimatePosition, square: Square) -> Reason:
        after = position.place(square)
        if after.outcome == position.turn:
            return ()
        missed = position.winning_squares[:1]
        return (
            *(_claim_about(Kind.MISSES_WIN, position, win) for win in missed),
            *(claim for claim in _sending(after) if claim.kind != BoardKind.SENDS_TO),
        )


def _best_reply(state: State) -> float:
    """Return the guessed score of the best move of the side to move, or 0 if it has none."""
    return FATAL if can_win(state) else max((score for score, _ in scored(state)), default=0.0)


def _sending(after: UltimatePosition) -> Reason:
    """Return a claim about the worst that the reply can do, or none if the game is over."""
    if after.outcome:
        return ()
    rival, boards = after.turn, after.next_boards
    if wins := after.winning_squares:
        return (_claim_about(Kind.OFFERS_GAME, after, wins[0]),)
    offered = [
        SQUARES[board][cell]
        for board in boards
        for cell in MEMBERS[after.winning_cells(rival, board)]
    ]
    if offered:
        return (
            _claim_about(
                BoardKind.FREES_TO_WIN_BOARD if len(boards) > 1 else BoardKind.OFFERS_BOARD,
                after,
                offered[0],
            ),
        )
    return (
        Claim(BoardKind.FREES) if len(boards) > 1 else Claim(BoardKind.SENDS_TO, numbers=boards),
    )


def _claim_about(kind: ClaimKind, position: UltimatePosition, square: Square) -> Claim:
    """Return a claim about a square on which the side to move could win a board."""
    line = _line_through(position, position.turn, square)
    return Claim(kind, (line,), (BOARD_OF[square],), square)


def _line_through(position: UltimatePosition, side: Mark, square: Square) -> SquareSet:
    """Return a line that a mark of `side` on this empty square would complete, or 0 if none."""
    board = BOARD_OF[square]
    held = cells_of(position.marks(side), board) | 1 << CELL_OF[square]
    return next((squares_of(line, board) for line in LINES if held & line == line), 0)
