"""The review looks back over a game. It says what it has proven, and marks all else as estimates.

All effort is counted in nodes, never in seconds, so a slow device reaches the same answer.
"""

import math

from ttt.analysis.alternatives import Alternatives
from ttt.analysis.blame import what_is_wrong, why_better
from ttt.analysis.doubts import doubt
from ttt.analysis.findings import Appraisal, Finding, Verdict
from ttt.analysis.ledger import Ledger, worst_first
from ttt.game.position import Outcome, Position, other, positions_up_to
from ttt.game.rules import Square
from ttt.meter import Meter, Search, for_nodes
from ttt.players.claims import Kind, Reason, has
from ttt.players.tactics import tactics_of
from ttt.search.searches import searches_of
from ttt.search.solver import Solver

# A position gets this many nodes in the first round, and this many times more in each next one.
_FIRST_ALLOWANCE, _GROWTH = 1_000, 6
_MOST_WORK = 12_000_000  # One position gets at most so many nodes, times the cost of a node.
_BOOK_ROUNDS = 5  # A game with a book gets this many rounds, and then one that has no limit.
_PATIENCE = 2  # A round after the first goes no further back after this many failures in a row.
# Each further good move gets this many nodes, and each look for a longer defence four times that.
_SIDE_ALLOWANCE = 4_000
_QUICK_PLIES, _LAST_MOVES = 8, 6
_COSTLY = 8  # A move that keeps the result is remarked on if it worsens the count by this much.
_MOST_DOUBTS = 3  # Each side has at most so many remarks that rest on estimates.


class Reviewer:
    """The search that reviews one game.

    It works back from the end in rounds of growing effort, with one transposition table for all
    positions. The first `given` moves set the game up, as a puzzle's do, and are not judged.
    """

    def __init__(self, end: Position, meter: Meter, given: int = 0) -> None:
        self._game = positions_up_to(end)
        self._given = given
        self._indices = range(given, len(self._game))  # These are the positions to judge.
        self._meter = meter
        self._searches, self._tactics = searches_of(end.rules), tactics_of(end.rules)
        self.prover = self._searches.prover(meter)
        self._ledger = Ledger(self._game)
        self._faults: dict[int, Reason] = {}
        # For each position, these moves are proven to keep its result, or to last longer if it is
        # lost.
        self._good: dict[int, list[Square]] = {}
        self._why: dict[int, Reason] = {}
        # These are the alternatives to each move that has the verdict `lost`.
        self._alternatives: dict[int, Alternatives] = {}
        self._hasty: int | None = None
        self._leads: dict[int, int] = {}  # These are X's, where the rules count and it is proven.
        self._doubts: list[Finding] = []
        self._progress = 0.0

    def work(self) -> Search[None]:
        """Prove as many positions as the allowances permit, and then look for better moves."""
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
        yield from self._find_doubts() if self._searches.review_depth else self._find_escapes()
        yield from self._count() if self._game[0].rules.counts else self._find_haste()
        self._progress = 1.0

    def so_far(self, *, is_final: bool = False) -> Appraisal:
        """Return the review as it stands. `is_final` says that no more work will be done."""
        game, winner = self._game, self._ledger.winner
        # With a book, the earlier positions are about to be proven.
        tells_lost = is_final or self._progress == 1 or not self._searches.has_book
        verdicts = ((index, self._verdict(index)) for index in self._indices[:-1])
        proven = (
            self._finding(index, verdict)
            for index, verdict in verdicts
            if verdict and (verdict != "lost" or tells_lost)
        )
        findings = tuple(sorted([*proven, *self._doubts], key=lambda finding: finding.number))
        winning = (
            (position, moves[0])
            for index, position in enumerate(game)
            if winner(index) == position.turn and (moves := self._winning_moves(index))
        )
        winners = tuple(map(winner, range(len(game))))
        leads = tuple(map(self._leads.get, range(len(game))))
        return Appraisal(
            game, winners, findings, tuple(winning), self._progress, self._given, leads
        )

    def _quick_pass(self) -> Search[None]:
        """Record all that takes no search: the end, the book, wins in one, forced moves, faults."""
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
        """Return the number of nodes that one position gets in each round."""
        if self._searches.has_book:
            return [*(_FIRST_ALLOWANCE * _GROWTH**n for n in range(_BOOK_ROUNDS)), math.inf]
        allowances: list[float] = [_FIRST_ALLOWANCE]
        while allowances[-1] * _GROWTH * self._searches.node_cost <= _MOST_WORK:
            allowances.append(allowances[-1] * _GROWTH)
        return allowances

    def _advance(self, share_of_rounds: float) -> None:
        """Raise the progress, by the shares of the positions proven and of the rounds begun."""
        proven = sum(bool(self._ledger.winner(index)) for index in self._indices)
        share = (proven / len(self._indices) + share_of_rounds) / 2
        self._progress = max(self._progress, 0.95 * share)

    def _solver(self, index: int) -> Solver[Position]:
        """Return a solver for a position, which knows what the ledger and the book do."""
        position = self._game[index]
        solver = self._searches.solver(position, self._meter, self.prover)
        solver.consult_book()
        solver.learn_limit(max(self._ledger.possible[index], key=worst_first(position.turn).index))
        if index + 1 < len(self._game) and (after := self._ledger.winner(index + 1)):
            solver.learn(self._played(index), after)
            solver.expects_to_lose = after == other(position.turn)
        return solver

    def _prove(self, index: int, allowance: float) -> Search[None]:
        """Try to prove a position's winner within this many nodes, and record what is found."""
        yield None
        solver = self._solver(index)
        yield from for_nodes(solver.seek_winner(), self._meter, allowance)
        if value := solver.value():
            self._ledger.record(index, value.winner)
            if value.winner != other(solver.position.turn):
                self._note_good(index, solver.best_squares())

    def _find_other_good_moves(self, index: int) -> Search[None]:
        """Look for more moves that would have kept the result, in a position with a mistake."""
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
        """Look for alternatives to each move with the verdict `lost`, the latest first.

        If every other move loses too, the position was already lost, and an earlier move is next.
        """
        # This is all that any one position of the game can have had.
        effort = sum(self._allowances())
        for index in reversed(self._indices[:-1]):
            if self._verdict(index) == "lost":
                solver = self._solver(index)
                self._alternatives[index] = Alternatives(solver, self._meter, self.prover, effort)
                yield from self._alternatives[index].work()
                if value := solver.value():
                    self._ledger.record(index, value.winner)
                    if value.winner != other(solver.position.turn):
                        self._note_good(index, solver.best_squares())

    def _find_doubts(self) -> Search[None]:
        """Keep each side's worst moves by estimate, among those from unproven positions."""
        found = []
        for index in self._indices[:-1]:
            if not self._ledger.winner(index):
                found.append(
                    (yield from doubt(self._game[index], self._played(index), self._meter))
                )
        worst = sorted(filter(None, found), key=lambda finding: -finding.drop)
        for side in "XO":
            self._doubts += [finding for finding in worst if finding.side == side][:_MOST_DOUBTS]

    def _count(self) -> Search[None]:
        """Prove the exact lead of each position, back from the end for as far as that is quick."""
        for index in reversed(self._indices):
            yield None
            position, winner = self._game[index], self._ledger.winner(index)
            if position.lead is not None:
                self._leads[index] = position.lead
                continue
            solver = self._solver(index)
            if winner:
                yield from for_nodes(solver.prove_distance(), self._meter, self._allowances()[-1])
            if not (value := solver.value()) or value.lead is None:
                return
            self._leads[index] = value.lead
            if index + 1 < len(self._game) and self._verdict(index) in ("mistake", "costly"):
                best = solver.best_squares()[0]
                others = (square for square in self._good.get(index, ()) if square != best)
                self._good[index] = [best, *(others if index in self._mistakes() else ())]
                self._why[index] = why_better(position, best, self._played(index))

    def _figures(self, index: int) -> tuple[int, int] | None:
        """Return the mover's proven lead before the move from a position, and after it."""
        if index not in self._leads or index + 1 not in self._leads:
            return None
        sign = 1 if self._game[index].turn == "X" else -1
        return sign * self._leads[index], sign * self._leads[index + 1]

    def _find_haste(self) -> Search[None]:
        """Find the one of the loser's last moves that is proven to have cost the most time."""
        winner, most = self._ledger.winner(len(self._game) - 1), 0
        lost = [
            index
            for index in self._indices[:-1]
            if self._ledger.winner(index) == winner == other(self._game[index].turn)
        ]
        for index in reversed(lost[-_LAST_MOVES:]):
            yield None
            solver = self._solver(index)
            gain, defence = (
                yield from for_nodes(
                    _longer_defence(solver, self._played(index)), self._meter, 4 * _SIDE_ALLOWANCE
                )
            ) or (0, -1)
            # An ignored threat is the plainest answer, however long the block would have lasted.
            is_plain = has(self._faults[index], *self._tactics.oversights)
            if gain and (cost := gain + (_QUICK_PLIES if is_plain else 0)) > most:
                self._hasty, most = index, cost
                self._note_good(index, [defence])

    def _note_good(self, index: int, squares: list[Square]) -> None:
        """Keep these as a position's good moves, with the clearest first and the reason for it."""
        position, tactics = self._game[index], self._tactics
        first = tactics.clearest(position, squares)
        self._good[index] = [first, *sorted(set(squares) - {first})]
        played = self._played(index) if self._game[index + 1 :] else None
        self._why[index] = why_better(position, first, played)

    def _played(self, index: int) -> Square:
        """Return the move that was played from a position."""
        return self._game[index + 1].history[-1]

    def _winning_moves(self, index: int) -> list[Square] | None:
        """Return the known winning moves of a position that the side to move wins, or None."""
        is_kept = (
            index + 1 < len(self._game) and self._ledger.winner(index + 1) == self._game[index].turn
        )
        return self._good.get(index) or ([self._played(index)] if is_kept else None)

    def _mistakes(self) -> list[int]:
        """Return the index of each position whose move is a proven mistake, the latest first."""
        return [
            index for index in reversed(self._indices[:-1]) if self._verdict(index) == "mistake"
        ]

    def _verdict(self, index: int) -> Verdict | None:
        """Return the verdict on the move from a position, or None if it deserves no remark."""
        winner, rival = self._ledger.winner, other(self._game[index].turn)
        before, after = winner(index), winner(index + 1)
        if before and after and before != after:
            return "mistake"
        if (figures := self._figures(index)) and figures[0] - figures[1] >= _COSTLY:
            return "costly"
        # Where a review estimates, the first proof only shows how far back proofs can reach.
        is_first_proof = not before and after == rival and not self._searches.review_depth
        if is_first_proof and (index < 2 or winner(index - 1) != rival):
            return "lost"
        if index == self._hasty:
            return "hasty"
        return "slow" if has(self._faults.get(index, ()), Kind.MISSES_WIN) else None

    def _finding(self, index: int, verdict: Verdict) -> Finding:
        """Return all that is known about the move from a position."""
        position = self._game[index]
        before: Outcome | None = self._ledger.winner(index)
        after = self._ledger.winner(index + 1)
        is_now_lost = verdict == "mistake" and after == other(position.turn)
        wrong = what_is_wrong(position, self._played(index), is_now_lost=is_now_lost)
        better, why = tuple(self._good.get(index, ())), self._why.get(index, ())
        earlier = reversed(range(self._given, index))
        since = next(
            (previous + 1 for previous in earlier if self._ledger.winner(previous) != before), 0
        )
        finding = Finding(verdict, position, self._played(index), before, after, wrong, since=since)
        if verdict != "lost":
            return finding._replace(better=better, why_better=why, figures=self._figures(index))
        if not (tried := self._alternatives.get(index)):
            return finding
        return finding._replace(better=tuple(tried.survivors), refuted=tuple(tried.refuted))


def _longer_defence(solver: Solver[Position], played: Square) -> Search[tuple[int, Square] | None]:
    """Look for a move that outlasts the played one, if that loses quickly.

    Return the number of moves by which it is proven to last longer, and its square, or else None.
    """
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
