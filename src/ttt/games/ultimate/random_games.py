"""Monte Carlo tree search for Ultimate. All it knows is to win the game when it can."""

from ttt.game.rules import Square
from ttt.games.filling.monte_carlo import DRAW, LOSS, WIN, MonteCarlo, SampledNode
from ttt.games.ultimate.evaluation import State, play
from ttt.games.ultimate.geometry import ALL, COMPLETING, HAS_LINE, MEMBERS, SQUARES


class RandomGames(MonteCarlo[State]):
    """The tuned Monte Carlo tree search, with the evaluation's state for its board."""

    def _after(self, board: State, nodes: list[SampledNode]) -> State:
        for node in nodes:
            board = play(board, node.square)
        return board

    def _moves(self, path: list[SampledNode], board: State) -> list[Square]:
        _, mine, _, allowed, won, *_ = board
        deciding = MEMBERS[COMPLETING[won] & allowed]
        wins = [SQUARES[small][cell] for small in deciding for cell in MEMBERS[mine[small].wins]]
        return wins or [
            SQUARES[small][cell] for small in MEMBERS[allowed] for cell in mine[small].after
        ]

    def _ending(self, board: State, plies: int) -> float | None:
        _, _, _, allowed, _, lost, _, _ = board
        return WIN if HAS_LINE[lost] else None if allowed else DRAW

    def _play_out(self, board: State, plies: int) -> float:
        """Play at random, except that a side which can win the game at once does so."""
        _, smalls, _, allowed, won, lost, closed, _ = board
        mine, theirs = [seen.mine for seen in smalls], [seen.theirs for seen in smalls]
        free = [ALL ^ seen.mine ^ seen.theirs for seen in smalls]
        random, if_won = self._rng.random, LOSS
        while allowed:
            for small in MEMBERS[COMPLETING[won] & allowed]:
                if COMPLETING[mine[small]] & free[small]:
                    return if_won
            boards = MEMBERS[allowed]
            small = boards[int(random() * len(boards))]
            cells = MEMBERS[free[small]]
            cell = 1 << cells[int(random() * len(cells))]
            free[small] ^= cell
            mine[small] |= cell
            if HAS_LINE[mine[small]]:
                won, closed = won | 1 << small, closed | 1 << small
            elif not free[small]:
                closed |= 1 << small
            allowed = ALL ^ closed if closed & cell else cell
            mine, theirs, won, lost, if_won = theirs, mine, lost, won, WIN - if_won
        return DRAW
