"""What a Reversi move plainly does, and the levels that play by that alone."""

from math import exp
from zlib import crc32

from ttt.game.rules import Square, squares_in
from ttt.games.reversi.bitboards import CORNERS, neighbours
from ttt.games.reversi.kinds import DiscKind
from ttt.games.reversi.position import ReversiPosition
from ttt.players.claims import Claim, Kind, Reason, has
from ttt.players.decision import Decision, Odds, in_proportion, mix
from ttt.players.tactics import QUICK_PICK, Tactics, any_move

_FEW = 2  # No more replies than this are worth a remark.
_EASY_NOTICES = 0.45  # This is the chance that `easy` plays by the rules of thumb.
# In its worst games, each level slips on this share of its moves.
_MEDIUM_SLIPS, _HARD_SLIPS = 0.45, 1.0
_HARD_DEPTHS, _HARD_ENDING = (1, 3, 5), 10  # With so few squares left, `hard` looks to the end.
_MEDIUM_WOBBLE = 1.0  # A move that is worth this much less is picked e times less often.


class ReversiTactics(Tactics[ReversiPosition]):
    """Tactics that look at the corners, and at the replies that a move leaves."""

    about_medium = "Minds the corners, but never plans."
    clearest_first = (Kind.WINS_GAME, DiscKind.TAKES_CORNER, DiscKind.FORCES_PASS)
    no_way_out = DiscKind.SAW_ALL_LOSE

    def overlooking(self, position: ReversiPosition) -> Odds:
        """Play as someone does who has yet to learn that corners matter, and so passes them by."""
        squares = list(squares_in(position.legal & ~CORNERS)) or position.legal_squares
        return self.explained(position, squares, QUICK_PICK)

    def easy(self, position: ReversiPosition) -> Odds:
        return mix(_EASY_NOTICES, self._by_thumb(position), any_move(position))

    def medium(self, position: ReversiPosition) -> Odds:
        return mix(_MEDIUM_SLIPS * _off_day(position), any_move(position), self._by_thumb(position))

    def hard_plan(self, position: ReversiPosition) -> tuple[tuple[int, ...], float]:
        to_the_end = (position.plies_left,) if position.plies_left <= _HARD_ENDING else ()
        return (*_HARD_DEPTHS, *to_the_end), _HARD_SLIPS * _off_day(position)

    def careless(self, position: ReversiPosition) -> Odds:
        return self.easy(position)

    def _by_thumb(self, position: ReversiPosition) -> Odds:
        """Play by rules of thumb, with a little chance so that games differ."""
        worths = {square: _worth(position, square) for square in position.legal_squares}
        top = max(worths.values())
        weights = {
            Decision(square, self.reason_for(position, square, ())): exp(-behind)
            for square in sorted(worths, key=worths.__getitem__, reverse=True)
            if (behind := (top - worths[square]) / _MEDIUM_WOBBLE) < 5
        }
        return in_proportion(weights)

    def urgent(self, position: ReversiPosition) -> Odds:
        """No move is urgent, since even one that wins at once may not win by the most."""
        return {}

    def merits(self, position: ReversiPosition, square: Square) -> Reason:
        after = position.place(square)
        if after.outcome:
            return (Claim(Kind.WINS_GAME),) if after.outcome == position.turn else ()
        done = [Claim(DiscKind.TAKES_CORNER)] if CORNERS >> square & 1 else []
        replies = _replies(position, square).bit_count()
        if not replies:
            done.append(Claim(DiscKind.FORCES_PASS))
        elif replies <= _FEW:
            most = max(_replies(position, each).bit_count() for each in position.legal_squares)
            done += [Claim(DiscKind.LEAVES_FEW, numbers=(replies,))] if most > replies else []
        return tuple(done)

    def faults(self, position: ReversiPosition, square: Square) -> Reason:
        if position.place(square).outcome not in (None, "draw", position.turn):
            return (Claim(Kind.LOSES_GAME),)
        for corner in squares_in(_replies(position, square) & CORNERS):
            if any(not _replies(position, each) >> corner & 1 for each in position.legal_squares):
                return (Claim(DiscKind.GIVES_CORNER, square=corner),)
        return ()

    def margin(self, lead: int) -> Reason:
        kind = DiscKind.WINS_BY if lead > 0 else DiscKind.LOSES_BY
        return (Claim(kind, numbers=(abs(lead),)),)

    def nudge(self, position: ReversiPosition, square: Square) -> str:
        seen = self.merits(position, square)
        if has(seen, DiscKind.FORCES_PASS, DiscKind.LEAVES_FEW):
            return "Leave {rival} as few moves as you can."
        if has(seen, DiscKind.TAKES_CORNER):
            return "Look for discs that can never be turned."
        return "In each group of empty squares, see who would get the last move."


def _off_day(position: ReversiPosition) -> float:
    """Return how much of an off day `medium` or `hard` has in this game, from 0 to 1.

    Over thirty moves, a steady player beats a slightly weaker one almost every time, and each level
    would be a wall. So the levels have good and bad days, as people do, and most are good. The
    first moves of a game decide which it is, so that Undo does not change it.
    """
    day = crc32(bytes(position.history[:6]), ord(position.turn)) / 2**32
    # This is 0 on the best 57% of days, and rises from there to 1 on the worst 18%.
    return min(max(4 * day - 2.3, 0), 1)


def _replies(position: ReversiPosition, square: Square) -> int:
    """Return the set of squares that the other side may play after a move."""
    after = position.place(square)
    return 0 if after.turn == position.turn else after.legal


def _worth(position: ReversiPosition, square: Square) -> float:
    """Return what a move is worth by the rules of thumb.

    They are to take corners, to keep off the squares beside an empty one, and to leave few replies.
    """
    after, replies = position.place(square), _replies(position, square)
    if after.outcome:
        return 99 if after.outcome == position.turn else 0 if after.outcome == "draw" else -99
    empty_corners = CORNERS & ~(after.x | after.o)
    worth = 10.0 * (CORNERS >> square & 1) - 4 * (neighbours(empty_corners) >> square & 1)
    return worth - 8 * bool(replies & CORNERS) - 0.5 * replies.bit_count()
