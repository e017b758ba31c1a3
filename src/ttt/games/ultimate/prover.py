"""Ultimate's prover. The evaluation only orders its moves, so what it finds is exact."""

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.games.filling.prover import TableProver
from ttt.games.ultimate.evaluation import Small, State, can_win, play, scored, start
from ttt.meter import Search


class UltimateProver(TableProver[Position]):
    """A negamax search with a null window and a transposition table, on the evaluation's states."""

    def ordered(self, position: Position) -> list[Square]:
        wins = position.winning_squares
        guesses = sorted(scored(start(position)), reverse=True)
        return wins + [square for _, square in guesses if square not in wins]

    def probe(self, position: Position, target: int) -> Search[int]:
        return self._search(start(position), target)

    def _search(self, state: State, target: int) -> Search[int]:
        """Return a lower bound on the score if it reaches `target`, or else an upper bound."""
        if self.meter.count():
            yield None
        key, _, _, _, _, _, _, empty = state
        if (bound := self._bound(state, target)) is not None:
            return bound
        best, children = -empty, []
        # Any move whose result is known already is worth more than a good guess.
        for _, square in sorted(scored(state), reverse=True):
            child = play(state, square)
            if (bound := self._bound(child, 1 - target)) is None:
                children.append(child)
            elif (best := max(best, -bound)) >= target:
                break
        else:
            for child in children:
                if (best := max(best, -(yield from self._search(child, 1 - target)))) >= target:
                    break
        (self.at_least if best >= target else self.at_most)[empty][key] = best
        return best

    def _bound(self, state: State, target: int) -> int | None:
        """Return a bound that settles whether the score reaches `target`, if that takes no search.

        It may come from the end of the game, from the marks that a win still needs, or from the
        transposition table.
        """
        key, mine, theirs, allowed, _, _, _, empty = state
        if not allowed:
            return 0
        if can_win(state):
            return empty
        if target > 0:
            most = max(empty + 2 - 2 * max(_fewest_marks(mine), 2), 0)
            if most < target:
                return most
        elif (least := min(2 * _fewest_marks(theirs) - 1 - empty, 0)) >= target:
            return least
        if (least := self.at_least[empty].get(key, -empty)) >= target:
            return least
        most = self.at_most[empty].get(key, empty)
        return most if most < target else None


def _fewest_marks(boards: list[Small]) -> int:
    """Return the fewest marks that could make a line of boards, if the other side never blocked."""
    a, b, c, d, e, f, g, h, i = [board.missing for board in boards]
    return min(
        a + b + c, d + e + f, g + h + i, a + d + g, b + e + h, c + f + i, a + e + i, c + e + g
    )
