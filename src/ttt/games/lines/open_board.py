"""How `best` plays where only threats can be proven, as in Gomoku."""

from collections import Counter

from ttt.game.position import other
from ttt.game.rules import Square
from ttt.games.filling.minimax import Minimax
from ttt.games.lines.evaluation.choice import evaluation_for
from ttt.games.lines.forcing import Threats
from ttt.games.lines.position import LinePosition
from ttt.meter import Meter, Search, within
from ttt.search.values import WON, Proven, Value

_ATTACK_SHARE = 0.15
_DEFENCE_SHARE = 0.6
_ROUNDS = 6
_RANKING_SHARE = 0.65  # Ranking gets so much of a round, and the rest goes to refuting the pick.


def on_an_open_board(position: LinePosition, meter: Meter) -> Search[tuple[Square, Value]]:
    """Return a move and its value: a forced win, or else minimax's best unrefuted move.

    Minimax ranks the moves and the threat search tries to refute its pick, in several rounds.
    """
    threats = Threats(position.rules, meter)
    attack = threats.win(position)
    if (winning := (yield from within(attack, meter, _ATTACK_SHARE))) is not None:
        return winning, Proven(position.turn, None)
    # Ruling out every order of many unrelated fours can outlast the move. Finding a win is quick.
    likely = yield from within(threats.fours.defences(position, quickly=True), meter)
    safe = yield from within(threats.fours.defences(position), meter, _DEFENCE_SHARE)
    safe = likely if safe is None else safe
    minimax = Minimax(position, meter, safe, evaluation_for(position.rules))
    lost = Proven(other(position.turn), None)
    if not safe or len(safe) == 1 or not position.ply:
        yield from within(minimax.deepen(2), meter)
        return minimax.ranking[0], lost if safe == [] else minimax.estimate(minimax.score)

    reserve = [square for square in safe if square not in minimax.ranking]
    effort: Counter[Square] = Counter()
    length = (1 - _ATTACK_SHARE) / _ROUNDS
    for rounds_left in reversed(range(_ROUNDS)):
        end = 1 - rounds_left * length
        ranked_by = end - (1 - _RANKING_SHARE) * length
        yield from within(minimax.deepen(), meter, ranked_by)
        if minimax.score < -WON and reserve:
            minimax.reconsider(minimax.ranking + reserve)
            reserve = []
            yield from within(minimax.deepen(), meter, ranked_by)
        # Minimax ends early only when it sees the end. The time left goes back to the proof.
        if (winning := (yield from within(attack, meter, ranked_by))) is not None:
            return winning, Proven(position.turn, None)
        while True:
            pick, started = minimax.ranking[0], meter.nodes
            refutation = yield from within(threats.win(position.place(pick)), meter, end)
            effort[pick] += meter.nodes - started
            if refutation is None:
                break
            if not (others := minimax.ranking[1:]):
                others, reserve = reserve, []
            if not others:  # The move that is hardest to refute is the likeliest to go unpunished.
                return max(effort, key=effort.__getitem__), lost
            minimax.reconsider(others)
    return minimax.ranking[0], minimax.estimate(minimax.score)
