"""Monte Carlo tree search for Ultimate. All it knows is to win the game when it can."""

from ttt.game.rules import Square
from ttt.games.filling.monte_carlo import DRAW, LOSS, WIN, MonteCarlo, Node
from ttt.games.ultimate.evaluation import State, play
from ttt.games.ultimate.geometry import ALL, COMPLETING, HAS_LINE, MEMBERS, SQUARES


class RandomGames(MonteCarlo[State]):
    def _after(self, board: State, nodes: list[Node]) -> State:
        for node in nodes:
            board = play(board, node.square)
        return board

    def _moves(self, path: list[Node], board: State) -> list[Square]:
        _, mine, _, allowed, won, *_ = board
        last = MEMBERS[COMPLETING[won] & allowed]
        wins = [SQUARES[at][cell] for at in last for cell in MEMBERS[mine[at].wins]]
        return wins or [SQUARES[at][cell] for at in MEMBERS[allowed] for cell in mine[at].after]

    def _ending(self, board: State, plies: int) -> float | None:
        return WIN if HAS_LINE[board[5]] else None if board[3] else DRAW

    def _play_out(self, board: State, plies: int) -> float:
        _, smalls, _, allowed, won, lost, closed, _ = board
        mine, theirs = [each.mine for each in smalls], [each.theirs for each in smalls]
        free = [ALL ^ each.mine ^ each.theirs for each in smalls]
        random, if_won = self._rng.random, LOSS
        while allowed:
            for at in MEMBERS[COMPLETING[won] & allowed]:
                if COMPLETING[mine[at]] & free[at]:
                    return if_won
            boards = MEMBERS[allowed]
            at = boards[int(random() * len(boards))]
            cells = MEMBERS[free[at]]
            cell = 1 << cells[int(random() * len(cells))]
            free[at] ^= cell
            mine[at] |= cell
            if HAS_LINE[mine[at]]:
                won, closed = won | 1 << at, closed | 1 << at
            elif not free[at]:
                closed |= 1 << at
            allowed = ALL ^ closed if closed & cell else cell
            mine, theirs, won, lost, if_won = theirs, mine, lost, won, WIN - if_won
        return DRAW
