"""The figures that the help quotes, each computed by the engine."""

import math
from functools import cache

import ttt
from ttt.analysis import scale
from ttt.game.catalogue import GAMES
from ttt.game.notation import capital, listed
from ttt.games.lines.kinds import FIVE_RULES
from ttt.players.tactics import tactics_of
from ttt.ui.lab.words import result as result_in_words
from ttt.ui.parts import names

_AMPLE_NODES = 1_000_000  # a budget that, unlike time, gives the same build on any machine


def result(moves: str, game: str = "classic") -> str:
    winner = ttt.solve(ttt.Position.parse(moves, game), nodes=_AMPLE_NODES).winner
    assert winner != "unknown"
    return result_in_words(winner)


def safe_replies(moves: str) -> str:
    position = ttt.Position.parse(moves)
    values = ttt.analyze(position, nodes=_AMPLE_NODES).moves.values()
    safe = [
        names.place(position.rules, square)
        for square, value in zip(position.legal_squares, values, strict=True)
        if value.winner == "draw"
    ]
    return listed(safe, "or")


def chance_against_five_rules(moves: str) -> str:
    return f"{_x_chance(ttt.Position.parse(moves)):.0%}"


@cache
def _x_chance(position: ttt.Position) -> float:
    if position.outcome:
        return position.outcome == "X"
    if position.turn == "X":
        return max(_x_chance(position.place(square)) for square in position.legal_squares)
    replies = tactics_of(position.rules).medium(position).items()
    return sum(chance * _x_chance(position.place(reply.square)) for reply, chance in replies)


@cache
def alpha_beta_nodes() -> int:
    return ttt.minimax(ttt.Position(), 9).nodes


def solver_nodes() -> int:
    return ttt.solve(ttt.Position(), nodes=_AMPLE_NODES).nodes


def for_templates() -> dict[str, object]:
    functions = (
        *(result, safe_replies, chance_against_five_rules, alpha_beta_nodes, solver_nodes),
        *(math.factorial, scale.power_of_ten),
    )
    return {
        **{function.__name__: function for function in functions},
        "games": [(game.title, ttt.Rules.parse(name)) for name, game in GAMES.items()],
        "stats": ttt.stats(),
        "five_rules": [f"{capital(rule)}." for rule in FIVE_RULES],
        "small_tree": scale.TIC_TAC_TOE,
        "large_trees": scale.LARGER_GAMES,
    }
