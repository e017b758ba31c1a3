"""The checker of each game's claims. A game that has only the default kinds needs no other."""

from support.checker import Checker
from support.retrograde import truth
from support.reversi import ReversiChecker
from support.ultimate import UltimateChecker
from ttt.games.lines.position import LinePosition
from ttt.games.reversi.position import ReversiPosition
from ttt.games.ultimate.position import UltimatePosition


def checker_of(position, square):
    own = {
        LinePosition: Checker,
        UltimatePosition: UltimateChecker,
        ReversiPosition: ReversiChecker,
    }
    return own.get(type(position), AnyChecker)(position, square)


class AnyChecker:
    """Each method is a kind of claim about one move. None means too large to tell."""

    def __init__(self, position, square):
        self.before, self.after = position, position.place(square)
        self.me, self.rival = position.turn, "XO"[position.turn == "X"]
        self.others = [position.place(at) for at in position.legal_squares if at != square]

    def holds(self, claim):
        name, named = claim.kind.name.lower(), () if claim.square is None else (claim.square,)
        if not hasattr(self, f"worth_{name}"):
            return bool(getattr(self, name)(*claim.numbers, *named))
        if not truth(self.after):
            return None
        return bool(getattr(self, f"worth_{name}")(*truth(self.after), *claim.numbers))

    def _loses_at_once(self, after):
        replies = after.legal_squares if after.turn == self.rival else ()
        return self.rival in (after.outcome, *(after.place(at).outcome for at in replies))

    def wins_game(self):
        return self.after.outcome == self.me

    def loses_game(self):
        return self.after.outcome == self.rival

    def avoids_loss(self):
        return not self._loses_at_once(self.after) and any(map(self._loses_at_once, self.others))

    def misses_win(self, square):
        return not self.wins_game() and self.before.place(square).outcome == self.me

    def offers_game(self, square):
        return self.after.turn == self.rival == self.after.place(square).outcome

    def quick_pick(self):
        return True  # It says nothing of the board.

    def only_move(self):
        return not self.others

    def sampled(self, games, began, percent):
        return 0 < began <= games and 0 <= percent <= 100

    def worth_forces_win(self, winner, plies, within=999):
        return winner == self.me and plies < within

    def worth_keeps_draw(self, winner, plies):
        return winner != self.rival

    def worth_allows_win(self, winner, plies):
        return winner == self.rival

    def worth_all_lose(self, winner, plies):
        return truth(self.before)[0] == self.rival

    def worth_holds_longest(self, winner, plies):
        return truth(self.before) == (self.rival, plies + 1)

    def worth_looked_ahead(self, winner, plies, depth):
        return winner != self.rival or plies >= depth

    worth_estimate = worth_looked_ahead

    def worth_unknown(self, winner, plies, depth):
        return winner == "draw" or plies >= depth

    def worth_no_way_out(self, winner, plies):
        return winner == self.rival and self.worth_holds_longest(winner, plies)
