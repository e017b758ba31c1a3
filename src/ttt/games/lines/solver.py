"""The solver of k in a row, which also takes proofs from the book and from forcing sequences."""

from functools import cached_property
from itertools import repeat

from ttt.game.position import other
from ttt.game.rules import Square
from ttt.games.filling.solver import FillingSolver
from ttt.games.lines import book, forcing
from ttt.games.lines.position import LinePosition
from ttt.meter import Search, for_nodes, in_turns

_ALLOWANCES = (30, 300, 3_000, 30_000)  # Each move gets so many nodes, round by round.
_PASSES = 30


class LineSolver(FillingSolver[LinePosition]):
    """A solver that adds Connect Four's book and, on open boards, the search for threats."""

    def consult_book(self) -> None:
        position = self.position
        if position.rules != book.RULES:
            return
        if winner := book.winner(position):
            self.learn_limit(winner)
        for square in self.squares:
            if winner := book.winner(position.place(square)):
                self.learn(square, winner)
        if (winning := book.winning_square(position)) is not None:
            self.learn(winning, "X")

    def prove_position(self) -> Search[None]:
        self.consult_book()
        if self.position.rules.is_open_board:
            exactly = self.prove_winner()
            if forcing.is_beyond_the_solver(self.position):
                exactly = _seldom(exactly)
            yield from self._until_proven(in_turns([exactly, self._by_threats()]))
        yield from self.prove_distance()

    def seek_winner(self) -> Search[None]:
        """Settle who wins. On a wide open board, stop without a proof when the threats run out."""
        searches = [self._by_threats()]
        if not forcing.is_beyond_the_solver(self.position):
            searches.append(self.prove_winner())
        return self._until_proven(in_turns(searches))

    def glance(self, square: Square, nodes: int) -> Search[None]:
        """On a wide open board, look for a win by threats after the move."""
        if forcing.is_beyond_the_solver(self.position):
            after = self.position.place(square)
            if (yield from for_nodes(self._replies.win(after), self._meter, nodes)) is not None:
                self.learn(square, after.turn)

    @cached_property
    def _replies(self) -> forcing.Threats:
        """The threat search that the positions after all the moves share, as most fail alike."""
        return forcing.Threats(self.position.rules, self._meter)

    def _other_proofs(self) -> list[Search[None]]:
        return [self._by_threats(), self._move_by_move()]

    def _until_proven(self, search: Search[None]) -> Search[None]:
        """Run a search only until the winner is known."""
        if not self.value():
            for step in search:
                yield step
                if self.value():
                    return

    def _by_threats(self) -> Search[None]:
        """Look for a forced win by the side to move, and for one by the other side."""
        position = self.position
        if not position.rules.is_open_board:
            return
        threats = forcing.Threats(position.rules, self._meter)

        def win() -> Search[None]:
            if (square := (yield from threats.win(position))) is not None:
                self.learn(square, position.turn)

        def loss() -> Search[None]:
            if (yield from threats.is_lost(position)):
                self.learn_limit(other(position.turn))

        yield from in_turns([win(), loss()])

    def _move_by_move(self) -> Search[None]:
        """Look for a forced win after each move, by either side, in rounds of growing effort."""
        position, meter = self.position, self._meter
        for nodes in _ALLOWANCES if position.rules.is_open_board else ():
            for square in self.squares:
                if not self.value([square]):
                    yield None
                    after = position.place(square)
                    if (yield from for_nodes(self._replies.win(after), meter, nodes)) is not None:
                        self.learn(square, after.turn)
                    elif (yield from for_nodes(self._replies.is_lost(after), meter, nodes)):
                        self.learn(square, position.turn)


def _seldom(search: Search[None]) -> Search[None]:
    """Run a search on few of its turns, which leaves the time to others while they last."""
    for step in search:
        yield step
        yield from repeat(None, _PASSES)
