"""Looks back over a game. It says only what it has proven.

All effort is counted in nodes, never in seconds, so a slow device reaches the same answer.
"""

import math

from ttt.analysis.alternatives import Alternatives
from ttt.analysis.findings import Finding, Review, Verdict
from ttt.analysis.ledger import Ledger, worst_first
from ttt.game.position import Outcome, Position, other, positions_up_to
from ttt.game.rules import Square
from ttt.meter import Meter, Search, for_nodes
from ttt.players.claims import Claim, Kind, Reason, has
from ttt.players.tactics import tactics_of
from ttt.search.searches import searches_of
from ttt.search.solver import Solver

_FIRST_ALLOWANCE, _GROWTH = 1_000, 6  # nodes for a position in the first round, and in each next
_MOST_WORK = 12_000_000  # One position gets at most so many nodes, times the cost of a node.
_BOOK_ROUNDS = 5  # then, with a book, one more that has no limit
_PATIENCE = 2  # a later round goes no further back after this many failures running
_SIDE_ALLOWANCE = 4_000  # for each further good move, and each look for a longer defence
_QUICK_PLIES, _LAST_MOVES = 8, 6


class Reviewer:
    """Works back from the end in rounds of growing effort, with one table for all positions.

    The first `given` moves set the game up, as a puzzle's do, and are not judged.
    """

    def __init__(self, end: Position, meter: Meter, given: int = 0) -> None:
        self._game = positions_up_to(end)
        self._given = given
        self._indices = range(given, len(self._game))  # of the positions to judge
        self._meter = meter
        self._searches, self._tactics = searches_of(end.rules), tactics_of(end.rules)
        self.prover = self._searches.prover(meter)
        self._ledger = Ledger(self._game)
        self._faults: dict[int, Reason] = {}
        # By position: moves proven to keep its result, or where it is lost, to last longer.
        self._good: dict[int, list[Square]] = {}
        self._why: dict[int, Reason] = {}
        self._alternatives: dict[int, Alternatives] = {}  # to a move that is proven to lose
        self._hasty: int | None = None
        self._progress = 0.0

    def work(self) -> Search[None]:
        yield from self._quick_pass()
        allowances = self._allowances()
        for number, allowance in enumerate(allowances, 1):
            failures = 0
            for index in reversed(self._indices):
                if not self._ledger.winner(index) and (failures < _PATIENCE or number == 1):
                    yield from self._prove(index, allowance)
                    failures = 0 if self._ledger.winner(index) else failures + 1
                    self._advance(number / len(allowances))
            for index in self._mistakes():
                if index not in self._good:
                    yield from self._prove(index, allowance)
        for index in self._mistakes():
            yield None
            yield from self._find_other_good_moves(index)
        yield from self._find_escapes()
        yield from self._find_haste()
        self._progress = 1.0

    def so_far(self, *, is_final: bool = False) -> Review:
        """`is_final` says that no more work will be done."""
        game, winner = self._game, self._ledger.winner
        # With a book, the earlier positions are about to be proven.
        tells_lost = is_final or self._progress == 1 or not self._searches.has_book
        verdicts = ((index, self._verdict(index)) for index in self._indices[:-1])
        findings = tuple(
            self._finding(index, verdict)
            for index, verdict in verdicts
            if verdict and (verdict != "lost" or tells_lost)
        )
        winning = (
            (position, moves[0])
            for index, position in enumerate(game)
            if winner(index) == position.turn and (moves := self._winning_moves(index))
        )
        winners = tuple(map(winner, range(len(game))))
        return Review(game, winners, findings, tuple(winning), self._progress, self._given)

    def _quick_pass(self) -> Search[None]:
        """All that takes no search."""
        for index in reversed(self._indices):
            yield None
            position = self._game[index]
            if winner := position.outcome or self._searches.known_winner(position):
                self._ledger.record(index, winner)
            if wins := position.winning_squares:
                self._ledger.record(index, position.turn)
                self._note_good(index, wins)
            if index + 1 < len(self._game):
                self._ledger.note_if_forced(index)
                self._faults[index] = self._tactics.faults(position, self._played(index))

    def _allowances(self) -> list[float]:
        if self._searches.has_book:
            return [*(_FIRST_ALLOWANCE * _GROWTH**n for n in range(_BOOK_ROUNDS)), math.inf]
        allowances: list[float] = [_FIRST_ALLOWANCE]
        while allowances[-1] * _GROWTH * self._searches.node_cost <= _MOST_WORK:
            allowances.append(allowances[-1] * _GROWTH)
        return allowances

    def _advance(self, share_of_rounds: float) -> None:
        proven = sum(bool(self._ledger.winner(index)) for index in self._indices)
        share = (proven / len(self._indices) + share_of_rounds) / 2
        self._progress = max(self._progress, 0.95 * share)

    def _solver(self, index: int) -> Solver[Position]:
        """A solver that knows what the ledger does."""
        position = self._game[index]
        solver = self._searches.solver(position, self._meter, self.prover)
        solver.consult_book()
        solver.learn_limit(max(self._ledger.possible[index], key=worst_first(position.turn).index))
        if index + 1 < len(self._game) and (after := self._ledger.winner(index + 1)):
            solver.learn(self._played(index), after)
            solver.expects_to_lose = after == other(position.turn)
        return solver

    def _prove(self, index: int, allowance: float) -> Search[None]:
        yield None
        solver = self._solver(index)
        yield from for_nodes(solver.seek_winner(), self._meter, allowance)
        if value := solver.value():
            self._ledger.record(index, value.winner)
            if value.winner != other(solver.position.turn):
                self._note_good(index, solver.best_squares())

    def _find_other_good_moves(self, index: int) -> Search[None]:
        position, result = self._game[index], self._ledger.winner(index)
        if self._searches.is_out_of_reach(position) or has(self._faults[index], Kind.MISSES_WIN):
            return
        solver, good = self._solver(index), list(self._good.get(index, ()))
        for square in solver.squares:
            if square not in good:
                yield from for_nodes(solver.prove_winner([square]), self._meter, _SIDE_ALLOWANCE)
                if (value := solver.value([square])) and value.winner == result:
                    good.append(square)
        if good:
            self._note_good(index, good)

    def _find_escapes(self) -> Search[None]:
        """Where every other move loses too, the position was lost, and an earlier move is next."""
        effort = sum(self._allowances())  # all that any one position of the game can have had
        for index in reversed(self._indices[:-1]):
            if self._verdict(index) == "lost":
                solver = self._solver(index)
                self._alternatives[index] = Alternatives(solver, self._meter, self.prover, effort)
                yield from self._alternatives[index].work()
                if value := solver.value():
                    self._ledger.record(index, value.winner)
                    if value.winner != other(solver.position.turn):
                        self._note_good(index, solver.best_squares())

    def _find_haste(self) -> Search[None]:
        """Of the loser's last moves, the one that is proven to have cost the most time."""
        winner, most = self._ledger.winner(len(self._game) - 1), 0
        lost = [
            index
            for index in self._indices[:-1]
            if self._ledger.winner(index) == winner == other(self._game[index].turn)
        ]
        for index in reversed(lost[-_LAST_MOVES:]):
            yield None
            solver = self._solver(index)
            found = yield from for_nodes(
                _longer_defence(solver, self._played(index)), self._meter, 4 * _SIDE_ALLOWANCE
            )
            # An ignored threat is the plainest answer, however long the block would have lasted.
            is_plain = has(self._faults[index], *self._tactics.oversights)
            if found and (cost := found[0] + _QUICK_PLIES * is_plain) > most:
                self._hasty, most = index, cost
                self._note_good(index, [found[1]])

    def _note_good(self, index: int, squares: list[Square]) -> None:
        position, tactics = self._game[index], self._tactics
        first = tactics.clearest(position, squares)
        self._good[index] = [first, *sorted(set(squares) - {first})]
        seen = tactics.with_ideas(position, first, tactics.merits(position, first))
        self._why[index] = tuple(claim for claim in seen if claim.kind not in tactics.drawbacks)

    def _played(self, index: int) -> Square:
        return self._game[index + 1].history[-1]

    def _winning_moves(self, index: int) -> list[Square] | None:
        is_kept = (
            index + 1 < len(self._game) and self._ledger.winner(index + 1) == self._game[index].turn
        )
        return self._good.get(index) or ([self._played(index)] if is_kept else None)

    def _mistakes(self) -> list[int]:
        return [at for at in reversed(self._indices[:-1]) if self._verdict(at) == "mistake"]

    def _verdict(self, index: int) -> Verdict | None:
        winner, rival = self._ledger.winner, other(self._game[index].turn)
        before, after = winner(index), winner(index + 1)
        if before and after and before != after:
            return "mistake"
        if not before and after == rival and (index < 2 or winner(index - 1) != rival):
            return "lost"
        if index == self._hasty:
            return "hasty"
        return "slow" if has(self._faults.get(index, ()), Kind.MISSES_WIN) else None

    def _finding(self, index: int, verdict: Verdict) -> Finding:
        position = self._game[index]
        before: Outcome | None = self._ledger.winner(index)
        after = self._ledger.winner(index + 1)
        wrong = self._tactics.with_missed_ideas(
            position, self._played(index), self._faults.get(index, ())
        )
        if after == other(position.turn) and not wrong and verdict == "mistake":
            wrong = (Claim(Kind.ALLOWS_WIN),)
        better, why = tuple(self._good.get(index, ())), self._why.get(index, ())
        earlier = reversed(range(self._given, index))
        since = next((at + 1 for at in earlier if self._ledger.winner(at) != before), 0)
        finding = Finding(verdict, position, self._played(index), before, after, wrong, since=since)
        if verdict != "lost":
            return finding._replace(better=better, why_better=why)
        if not (tried := self._alternatives.get(index)):
            return finding
        return finding._replace(better=tuple(tried.survivors), refuted=tuple(tried.refuted))


def _longer_defence(solver: Solver[Position], played: Square) -> Search[tuple[int, Square] | None]:
    """If the played move loses quickly: by how many moves another outlasts it, and which."""
    for plies in range(1, _QUICK_PLIES + 1):
        if (yield from solver.outlasting([played], plies)) is None:
            break
    else:
        return None
    found = None
    for more in (0, 2, 4):
        square = yield from solver.outlasting(solver.squares, plies + more)
        if square is None:
            break
        found = more + 2, square
    return found
