"""The lessons by name. The page and the command both read this list."""

from collections.abc import Callable, Sequence
from pkgutil import get_data
from types import ModuleType
from typing import NamedTuple

from ttt.game.chance import seed_the_modules
from ttt.lessons import boards, searches
from ttt.lessons.verdict import FailedError, Student, Verdict, reason_for
from ttt.referee.faults import FaultError, Naming
from ttt.referee.records import csv_line

CHECK_SECONDS = 10
NO_DEFENCE = "A check is help for learning, and no defence against cheating."

_BY_SEARCH = '''

def guess_for_x(position):
    if position.outcome:
        return {{"X": 900, "O": -900, "draw": 0}}[position.outcome]
    lines = position.lines
    for_x = sum(line.count("X") ** 2 for line in lines if "O" not in line)
    for_o = sum(line.count("O") ** 2 for line in lines if "X" not in line)
    return max(-800, min(for_x - for_o, 800))


def bot(position):
    """Play the move that your search gives the best value."""
    moves = position.legal_moves
    depth = {depth} if len(moves) <= 9 else 1 if len(moves) <= 25 else 0
    best = max if position.turn == "X" else min
    return best(moves, key=lambda move: {function}(position.play(move), depth, guess_for_x))
'''
_BY_EVALUATION = '''

def bot(position):
    """Look ahead, and there guess with your evaluation."""
    import ttt

    return ttt.minimax(position, 4 if len(position.legal_moves) <= 9 else 1, evaluate).move
'''
_BY_PLAYOUTS = '''

def bot(position):
    """Play the move after which your random games go best."""
    moves = position.legal_moves

    def points(move):
        results = [playout(position.play(move)) for _ in range(1 + 200 // len(moves))]
        return results.count(position.turn) + results.count("draw") / 2

    return max(moves, key=points)
'''
_ANY_TREE = (
    "The first positions that Check gives it are trees of numbers, so use only turn, outcome, "
    "legal_moves and play."
)


class Lesson(NamedTuple):
    title: str
    function: str  # The student writes the function of this name.
    about: str
    check: Callable[[Student], str]  # It returns a word of success, or raises a `FailedError`.
    in_lab: str  # This links to the same search in the lab.
    as_bot: str  # Below the student's code, this makes a bot of it.
    game: str  # That bot is first tried in this game.


LESSONS = {
    "first-bot": Lesson(
        "First bot",
        "bot",
        "A bot is given a position, and returns one of its legal moves. Make this one win if it "
        "can. If it cannot, and the other side is about to win, it must block. Check tries it in "
        "tic-tac-toe.",
        boards.check_first_bot,
        "lab=minimax&game=classic&moves=152374&depth=2",
        "",
        "classic",
    ),
    "minimax": Lesson(
        "Minimax",
        "minimax",
        "X takes the move with the highest value, and O the one with the lowest. Where the game is "
        f"over or the depth is 0, score(position) gives the value for X. {_ANY_TREE}",
        searches.check_minimax,
        "lab=minimax&game=classic&moves=1593&depth=2&prune=off",
        _BY_SEARCH.format(function="minimax", depth=2),
        "connect4",
    ),
    "alpha-beta": Lesson(
        "Alpha-beta",
        "alpha_beta",
        "Once one side has a better choice elsewhere, the other moves of a position cannot matter. "
        "Return what minimax would, without calling score below those moves. Any order of moves "
        f"will do, and you may cut on a tie or not. {_ANY_TREE}",
        searches.check_alpha_beta,
        "lab=alpha-beta&game=classic&moves=1593",
        _BY_SEARCH.format(function="alpha_beta", depth=3),
        "connect4",
    ),
    "evaluate": Lesson(
        "Evaluate",
        "evaluate",
        "Connect Four is too large to search to the end, so a search must stop and guess. Write "
        f"that guess. Check grades a search of {boards.EVALUATE_DEPTH} moves that uses it, which "
        f"must get {boards.EVALUATE_PERCENT}% of 300 proven positions right.",
        boards.check_evaluate,
        "lab=minimax&game=connect4&moves=4453&depth=2",
        _BY_EVALUATION,
        "connect4",
    ),
    "playout": Lesson(
        "Playout",
        "playout",
        "Monte Carlo search needs no guess: it plays random games, and counts who wins. Write one "
        "such game. Check runs it thousands of times, and compares its outcomes with their exact "
        "chances.",
        boards.check_playout,
        "lab=mcts&game=connect4&moves=4453",
        _BY_PLAYOUTS,
        "connect4",
    ),
}


def starting_code(name: str) -> str:
    return (get_data("ttt.lessons.starts", f"{name.replace('-', '_')}.py") or b"").decode()


def check(name: str, module: ModuleType, naming: Naming) -> Verdict:
    """Check the function in a student's file, which has been run."""
    lesson = LESSONS[name]
    if not callable(function := getattr(module, lesson.function, None)):
        return Verdict(False, f"It has no function {lesson.function!r}: give yours that name.")
    seed_the_modules(name)
    try:
        return Verdict(True, lesson.check(Student(function, naming)))
    except FailedError as error:
        return error.verdict


def verdict_of(fault: FaultError) -> Verdict:
    """Return the verdict on a file that did not load, or whose check never ended."""
    return Verdict(False, reason_for(fault), fault.line)


def as_csv(verdicts: Sequence[tuple[str, Verdict]]) -> str:
    rows = ((name, "yes" if each.passed else "no", each.reason) for name, each in verdicts)
    return "\ufeff" + "".join(map(csv_line, [("name", "passed", "reason"), *rows]))
