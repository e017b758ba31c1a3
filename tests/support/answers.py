"""Answers to the lessons: right ones in many styles, and wrong ones that are one slip from them."""

MINIMAX = """
def minimax(position, depth, score):
    if position.outcome or depth == 0:
        return score(position)
    values = [minimax(position.play(move), depth - 1, score) for move in position.legal_moves]
    return max(values) if position.turn == "X" else min(values)
"""
SOFT = """
from math import inf
def alpha_beta(position, depth, score, alpha=-inf, beta=inf):
    if position.outcome or depth == 0:
        return score(position)
    best = -inf if position.turn == "X" else inf
    for move in position.legal_moves:
        value = alpha_beta(position.play(move), depth - 1, score, alpha, beta)
        if position.turn == "X":
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best
"""
HARD = """
def alpha_beta(position, depth, score, alpha=-10**9, beta=10**9):
    if position.outcome or depth == 0:
        return score(position)
    for move in position.legal_moves:
        value = alpha_beta(position.play(move), depth - 1, score, alpha, beta)
        if position.turn == "X":
            if value >= beta:
                return beta
            alpha = max(alpha, value)
        else:
            if value <= alpha:
                return alpha
            beta = min(beta, value)
    return alpha if position.turn == "X" else beta
"""
NEGAMAX = """
def negamax(position, depth, score, alpha, beta):
    if position.outcome or depth == 0:
        return score(position) * (1 if position.turn == "X" else -1)
    best = -1000
    for move in position.legal_moves:
        best = max(best, -negamax(position.play(move), depth - 1, score, -beta, -alpha))
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best
def alpha_beta(position, depth, score):
    sign = 1 if position.turn == "X" else -1
    return sign * negamax(position, depth, score, -1000, 1000)
"""
TWO = """
def high(position, depth, score, alpha, beta):
    if position.outcome or depth == 0:
        return score(position)
    best = float("-inf")
    for move in position.legal_moves:
        best = max(best, low(position.play(move), depth - 1, score, alpha, beta))
        if best >= beta:
            return best
        alpha = max(alpha, best)
    return best
def low(position, depth, score, alpha, beta):
    if position.outcome or depth == 0:
        return score(position)
    best = float("inf")
    for move in position.legal_moves:
        best = min(best, high(position.play(move), depth - 1, score, alpha, beta))
        if best <= alpha:
            return best
        beta = min(beta, best)
    return best
def alpha_beta(position, depth, score):
    first = high if position.turn == "X" else low
    return first(position, depth, score, float("-inf"), float("inf"))
"""
FIRST_BOT = """
def bot(position):
    moves = position.legal_moves
    for move in moves:
        if position.play(move).outcome == position.turn:
            return move
    for move in moves:
        after = position.play(move)
        if not any(after.play(reply).outcome == after.turn for reply in after.legal_moves):
            return move
    return moves[0]
"""
EVALUATE = """
def evaluate(position):
    total = 0
    for line in position.lines:
        if "O" not in line:
            total += line.count("X") ** 2
        if "X" not in line:
            total -= line.count("O") ** 2
    return total
"""
PLAYOUT = """
import random
def playout(position):
    while not position.outcome:
        moves = position.legal_moves
        position = position.play(random.choice(moves))
    return position.outcome
"""


def changed(code, *changes):
    """Return the code with each old text replaced by the new one that follows it."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in code, old
        code = code.replace(old, new)
    return code


_MOVES = "in position.legal_moves"
_SHUFFLED = "in __import__('random').sample(position.legal_moves, len(position.legal_moves))"
_SORTED = (
    "in (position.legal_moves if depth < 2 else sorted(position.legal_moves, "
    "key=lambda at: score(position.play(at)), reverse=position.turn == 'X'))"
)
_DOWN, _CUT, _OVER = (
    "score, alpha, beta)\n        if",
    "alpha >= beta",
    "position.outcome or depth == 0",
)
_WINS_DRAW = f"if {_OVER}", "if position.outcome: return 0\n    if depth == 0"
_FOR_X = ' * (1 if position.turn == "X" else -1)'
_NEAR = (
    "score, alpha if position.turn == 'X' else -inf, inf if position.turn == 'X' else beta)\n"
    "        if"
)

RIGHT = {
    "minimax": {
        "plain": MINIMAX,
        "shuffled": changed(MINIMAX, _MOVES, _SHUFFLED),
        "remembering": "from functools import cache\n@cache" + MINIMAX,
        "pruning": changed(NEGAMAX, "alpha_beta", "minimax"),
    },
    "alpha-beta": {
        "soft": SOFT,
        "hard": HARD,
        "negamax": NEGAMAX,
        "two functions": TWO,
        "soft and strict": changed(SOFT, _CUT, "alpha > beta"),
        "hard and strict": changed(HARD, ">=", ">", "<=", "<"),
        "strict on one side": changed(TWO, "best >= beta", "best > beta"),
        "returns its bound": changed(
            SOFT, "return best", "return alpha if position.turn == 'X' else beta"
        ),
        "backwards": changed(NEGAMAX, _MOVES, "in position.legal_moves[::-1]"),
        "shuffled": changed(HARD, _MOVES, _SHUFFLED),
        "centre first": changed(
            TWO, _MOVES, "in sorted(position.legal_moves, key=lambda at: abs(int(at) - 4))"
        ),
        "sorted by score": changed(SOFT, _MOVES, _SORTED),
        "scores twice": changed(
            SOFT, "return score(position)", "return score(position) and score(position)"
        ),
        "remembering": changed(SOFT, "def alpha", "from functools import cache\n@cache\ndef alpha"),
    },
    "first-bot": {
        "safe moves": FIRST_BOT,
        "shuffled": changed(FIRST_BOT, "= position.legal_moves", _SHUFFLED.replace("in", "=", 1)),
    },
    "evaluate": {"squares": EVALUATE, "cubes": changed(EVALUATE, "** 2", "** 3")},
    "playout": {
        "choice": PLAYOUT,
        "index": changed(
            PLAYOUT, "random.choice(moves)", "moves[random.randint(0, len(moves) - 1)]"
        ),
    },
}
# Each has words that its verdict must hold.
WRONG = {
    "minimax": {
        "always max": (changed(MINIMAX, "else min", "else max"), "O wants the lowest"),
        "always min": (changed(MINIMAX, "return max", "return min"), "X wants the highest"),
        "swapped": (changed(MINIMAX, '== "X"', '== "O"'), "swapped"),
        "wins as draws": (changed(MINIMAX, *_WINS_DRAW), "does not call score where the game"),
        "no depth": (changed(MINIMAX, "depth - 1", "depth"), "beyond the depth limit"),
        "too shallow": (changed(MINIMAX, "depth == 0", "depth <= 1"), "too soon"),
        "plays on": (changed(MINIMAX, "position.outcome or ", ""), "failed at line 6"),
        "from 0": (changed(MINIMAX, "values = [", "values = [0] + ["), "starts at 0"),
        "first move": (
            changed(MINIMAX, "legal_moves]", "legal_moves[:1]]"),
            "after the first move",
        ),
        "two moves": (changed(MINIMAX, "legal_moves]", "legal_moves[:2]]"), "never read"),
        "a pair": (
            changed(MINIMAX, "return max(values)", "return (max(values), 1)"),
            "value alone",
        ),
        "no return": (changed(MINIMAX, "return max", "max"), "None"),
        "library": (
            "import ttt\ndef minimax(at, depth, score): return ttt.minimax(at, depth, score).score",
            "library",
        ),
        "misnamed": (changed(MINIMAX, "minimax", "search"), "no function 'minimax'"),
    },
    "alpha-beta": {
        "not passed down": (changed(SOFT, _DOWN, "score)\n        if"), "Pass alpha and beta down"),
        "no break": (changed(SOFT, "break", "pass"), "never cuts."),
        "parent only": (changed(SOFT, _DOWN, _NEAR), "grandparent"),
        "alpha stays": (changed(SOFT, "alpha = max(alpha, best)", "pass"), "never cuts."),
        "one side cuts": (changed(TWO, "best <= alpha", "False"), "where O is to move"),
        "late cut": (changed(TWO, "best <= alpha", "beta <= alpha"), "need not have read"),
        "cuts always": (changed(SOFT, _CUT, "alpha <= beta"), "first move"),
        "cuts early": (changed(SOFT, _CUT, "alpha >= beta - 2"), "never read"),
        "bounds swapped": (changed(SOFT, _DOWN, "score, beta, alpha)\n        if"), "never read"),
        "wins as draws": (changed(SOFT, *_WINS_DRAW), "does not call score where the game"),
        "last value": (changed(SOFT, "return best", "return value"), "last move"),
        "for the mover": (changed(NEGAMAX, "sign * negamax", "negamax"), "not turned at the top"),
        "leaf sign": (changed(NEGAMAX, _FOR_X, ""), "not turned at the leaves"),
        "no minus": (changed(NEGAMAX, "-negamax", "negamax"), "returned"),
        "window kept": (changed(NEGAMAX, "-beta, -alpha", "alpha, beta"), "need not have read"),
        "narrow": (changed(HARD, "10**9", "1"), "returned"),
        "minimax": (changed(MINIMAX, "minimax", "alpha_beta"), "never cuts."),
        "library": (
            "from ttt import minimax as m\ndef alpha_beta(at, depth, score):\n"
            "    return m(at, depth, score).score",
            "library",
        ),
    },
    "first-bot": {
        "no win": (changed(FIRST_BOT, "outcome == position.turn", "outcome == 'draw'"), "wins"),
        "no block": (
            changed(FIRST_BOT, "outcome == after.turn", "outcome == 'draw'"),
            "must block",
        ),
        "only as X": (changed(FIRST_BOT, "== position.turn", "== 'X'"), "As O"),
        "illegal": ("def bot(position): return 5", "not one of legal_moves"),
        "library": ("import ttt\ndef bot(at): return ttt.minimax(at, 2).move", "library"),
    },
    "evaluate": {
        "negated": (changed(EVALUATE, "return total", "return -total"), "wrong way round"),
        "for the mover": (
            changed(EVALUATE, "return total", "return total" + _FOR_X),
            "side to move",
        ),
        "only X": (changed(EVALUATE, "total -=", "total -= 0 *"), "needs 75%"),
        "text": (changed(EVALUATE, "return total", "return str(total)"), "not a number"),
        "library": ("import ttt\ndef evaluate(at): return ttt.minimax(at, 1).score", "library"),
    },
    "playout": {
        "first move": (changed(PLAYOUT, "random.choice(moves)", "moves[0]"), "all ended alike"),
        "never the last": (
            changed(PLAYOUT, "choice(moves)", "choice(moves[:-1] or moves)"),
            "should be",
        ),
        "one move": (changed(PLAYOUT, "while", "if"), "None"),
        "seeded": (
            changed(PLAYOUT, "    while", "    random.seed(1)\n    while"),
            "all ended alike",
        ),
        "the mover": (
            changed(PLAYOUT, "return position.outcome", "return position.turn"),
            "game is over",
        ),
        "takes wins": (
            changed(
                PLAYOUT,
                "choice(moves)",
                "choice([m for m in moves if position.play(m).outcome] or moves)",
            ),
            "should be",
        ),
        "nine moves": (
            changed(
                PLAYOUT,
                "not position.outcome:",
                "not position.outcome and position.ply < 9:",
                "return position.outcome",
                "return position.outcome or 'draw'",
            ),
            "Does it play to the end",
        ),
    },
}
