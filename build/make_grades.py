"""Write the sets of positions for `ttt grade`: `make grades`, or `make grades GAME=connect4`.

The positions come from seeded games between the built-in players. Our own solver proves the result
of every move in each, and one that it cannot prove within its allowance is passed over. A set that
exists is kept, since a new one would change everybody's grade. Delete its file to make it again.
The built-in levels are graded afresh in any case, so run this after a change to one of them.
"""

import sys
from collections import defaultdict
from functools import partial
from itertools import chain, zip_longest
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import NamedTuple

import ttt
from ttt import grading
from ttt.game.position import Position, other, positions_up_to
from ttt.game.rules import Rules, Square
from ttt.grading.marking import LEVELS_FILE
from ttt.grading.questions import TACTIC_PLIES, Question, Topic, read_set
from ttt.meter import Meter, Search, finish, within
from ttt.search.searches import searches_of
from ttt.search.solver import Solver

SETS = Path(grading.__file__).with_name("sets")
SIZE = 300
SHARES = {Topic.WIN: 0.1, Topic.BLOCK: 0.15, Topic.TACTIC: 0.4, Topic.QUIET: 0.35}
PLAYERS = ("random", "easy", "medium", "medium", "hard", "hard", "mcts", "best")
LEVELS = ("random", "easy", "medium", "hard", "best")
LEAST_CHOICE = 3  # A position has at least so many legal moves, and at most half of them are right.
PHASES = 4  # The length of the longest game is cut into so many parts.


class Effort(NamedTuple):
    """How hard the script looks for one game's positions."""

    games: int
    tries: int  # So many positions of each game are tried.
    reach: int  # They are among its last so many, since earlier ones cannot be proven.
    nodes: int  # This is the allowance for one position.
    players: tuple[str, ...] = PLAYERS


EFFORT = {
    "4x4": Effort(3000, 6, 16, 30_000),
    "5x5": Effort(400, 5, 25, 20_000),
    "connect4": Effort(700, 4, 42, 120_000),
    "gomoku": Effort(1000, 6, 9, 8_000),
    "ultimate": Effort(420, 6, 22, 12_000),
    "reversi": Effort(500, 6, 14, 30_000, ("easy", "medium", "medium")),
}


def played(game: str, rng: Random) -> Position:
    """Return the end of a game between two players drawn at random, after three easy moves."""
    position, players = (
        Position(game),
        dict(zip("XO", rng.choices(EFFORT[game].players, k=2), strict=True)),
    )
    while not position.outcome:
        player = "easy" if position.ply < 3 else players[position.turn]
        position = position.play(str(ttt.choose(position, player, nodes=200, seed=rng).move))
    return position


def proven(position: Position, meter: Meter) -> Search[Question | None]:
    """Prove every move of a position, and return it as a question if it offers a real choice."""
    solver, rival = searches_of(position.rules).solver(position, meter), other(position.turn)
    solver.consult_book()
    yield from solver.seek_winner()
    if not (value := solver.value()) or value.winner == rival:
        return None
    unproven = list(solver.squares)
    for step in solver.prove_each_move():
        while unproven and solver.value(unproven[-1:]):
            unproven.pop()
        if not unproven:
            break
        yield step
    by_winner = defaultdict(list)
    for square in position.legal_squares:
        if not (after := solver.value([square])):
            return None
        by_winner[after.winner].append(square)
    question = Question(position, tuple(by_winner[position.turn]), tuple(by_winner["draw"]), None)
    if 2 * len(question.right) > len(position.legal_squares):
        return None
    return question._replace(depth=(yield from depth_of(question, solver)))


def depth_of(question: Question, solver: Solver[Position]) -> Search[int | None]:
    """Return the least depth that shows a win, or shows that every wrong move loses."""
    wrong: list[Square] = [square for square in solver.squares if square not in question.right]
    for plies in range(1, TACTIC_PLIES + 1):
        if (yield from solver.winning_within(question.right, plies)) is not None:
            return plies
        if (yield from solver.outlasting(wrong, plies)) is None:
            return plies
    return None


def questions_from(game: str, seed: int) -> list[str]:
    """Play one game, and return the lines of the questions that some of its positions make."""
    rng, effort = Random(f"{game} {seed}"), EFFORT[game]
    within_reach = positions_up_to(played(game, rng))[1:-1][-effort.reach :]
    positions = [each for each in within_reach if len(each.legal_squares) >= LEAST_CHOICE]
    tried = rng.sample(positions, min(effort.tries, len(positions)))
    meters = (Meter(nodes=effort.nodes) for _ in tried)
    found = (
        finish(within(proven(position, meter), meter))
        for position, meter in zip(tried, meters, strict=True)
    )
    return [question.as_line() for question in found if question]


def shape(position: Position) -> object:
    """Return a value that a position shares with its mirror images."""
    cells = "".join(position.rows)
    images = Position(position.rules).symmetries
    return min("".join(cells[square] for square in image) for image in images), position.turn


def chosen(candidates: list[Question], rng: Random) -> list[Question]:
    """Pick a set with each topic's share, spread evenly over the phases of the game.

    Where a game has too few of one topic, the others make up the number.
    """
    candidates = list({shape(each.position): each for each in candidates}.values())
    rng.shuffle(candidates)
    longest = max(each.position.ply for each in candidates)
    places: dict[Question, float] = {}
    for topic, share in SHARES.items():
        phases: list[list[Question]] = [[] for _ in range(PHASES)]
        for each in candidates:
            if each.topic == topic:
                phases[each.position.ply * PHASES // (longest + 1)].append(each)
        by_turns = filter(None, chain.from_iterable(zip_longest(*phases)))
        places |= {each: number / share for number, each in enumerate(by_turns)}
    return sorted(sorted(places, key=places.__getitem__)[:SIZE], key=lambda each: each.difficulty)


def write_set(game: str) -> None:
    with Pool() as workers:
        found = workers.map(partial(questions_from, game), range(EFFORT[game].games), 1)
    lines = list(chain.from_iterable(found))
    candidates = [Question.from_line(line, Rules.parse(game)) for line in lines]
    text = "".join(f"{each.as_line()}\n" for each in chosen(candidates, Random(game)))
    (SETS / f"{game}.txt").write_text(text)
    print(f"{game}: {text.count(chr(10))} positions, of {len(lines)} that were proven", flush=True)


def level_line(game: str, player: str) -> str:
    return f"{game} {player} {ttt.grade(player, game).right}"


def write_levels(game: str) -> None:
    """Grade the built-in levels, which takes too long to do whenever a bot is graded."""
    with Pool() as workers:
        lines = workers.map(partial(level_line, game), LEVELS, 1)
    others = [line for line in read_set(LEVELS_FILE) if line.split()[0] != game]
    (SETS / f"{LEVELS_FILE}.txt").write_text("\n".join([*others, *lines, ""]))
    print(*lines, sep="; ", flush=True)


def main() -> None:
    for game in sys.argv[1:] or ttt.GAMES:
        if game in EFFORT and not read_set(game):
            write_set(game)
        if game in EFFORT or Rules.parse(game).can_be_surveyed:
            write_levels(game)


if __name__ == "__main__":
    main()
