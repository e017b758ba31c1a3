"""Add puzzles until each game has its share of each length: `make puzzles`.

They come from games between the built-in players. Our own solver proves each, and one that it
cannot prove within its allowance is passed over, so the page can judge any attempt quickly.
"""

from collections import Counter
from functools import partial
from itertools import accumulate
from multiprocessing import Pool
from pathlib import Path
from random import Random

import ttt
from ttt.game.notation import move_name
from ttt.game.position import Position, other, positions_up_to
from ttt.game.rules import Square, squares_in
from ttt.meter import Meter, Search, finish, within
from ttt.players.tactics import forks, threats
from ttt.puzzles import catalogue
from ttt.puzzles.catalogue import Idea, Puzzle
from ttt.puzzles.judge import Judge

# For each game, how many are wanted of a win in one, in two, and so on.
# The 3×3 games yield no more of the longer wins.
SHARES = {
    "classic": (14, 14, 4),
    "misere": (14, 20, 2),
    "5x5": (8, 20, 25, 25, 12),
    "connect4": (10, 22, 30, 30, 22, 16, 10),
    "gomoku": (8, 18, 34, 36, 24),
}
PLAYERS = ("easy", "medium", "medium", "hard", "hard", "mcts")
FINDING_NODES, PROVING_NODES = 20_000, 80_000
OBVIOUS_SHARE = 0.25  # at most, where there is a choice: those that `medium` would get right
BATCH, MOST_GAMES = 100, 4_000


def played(game: str, rng: Random) -> Position:
    position, players = Position.parse("", game), rng.choices(PLAYERS, k=2)
    while not position.outcome:
        player = "easy" if position.ply < 3 else players[position.ply % 2]
        position = position.play(str(ttt.choose(position, player, nodes=300, seed=rng).move))
    return position


def quickest_win(
    position: Position, meter: Meter, longest: int
) -> Search[tuple[Square, int] | None]:
    judge = Judge(position.rules, meter)
    for plies in range(1 + position.rules.misere, 2 * longest + 1, 2):
        if (square := (yield from judge.winning_square(position, plies))) is not None:
            return square, plies
    return None


def is_the_only_one(position: Position, square: Square, plies: int, meter: Meter) -> Search[bool]:
    solver = Judge(position.rules, meter).solver(position)
    others = [each for each in solver.squares if each != square]
    if position.rules.name == "gomoku":
        return (yield from solver.winning_within(others, plies)) is None
    empty = position.rules.size - position.ply
    return bool(others) and (yield from solver.winning_within(others, empty)) is None


def idea_of(position: Position, plies: int) -> Idea:
    """Only what holds against every defence is named."""
    rules, me = position.rules, position.turn
    if rules.misere or plies == 1:
        return "trap" if rules.misere else "line"
    line = finish(Judge(rules, Meter()).line(position, plies))
    turns = list(accumulate(line, Position.place, initial=position))
    *earlier, last = (threats(after, me) for after in turns[1:-1:2])
    if not (earlier[0] if earlier else last):
        if rules.name != "gomoku":
            return "none" if threats(position, other(me)) else "quiet"
        return "three" if forks(position.place(line[0]), me) and not forks(position, me) else "none"
    if not (all(earlier) and last):
        return "none"
    return "stack" if len(last) == 1 else "chain" if earlier else "fork"


def from_a_game(game: str, lengths: set[int], seed: int) -> Puzzle | None:
    """The longest puzzle of one game, so that no two are steps of the same win."""
    rng = Random(f"{game} {seed}")
    found = []
    for position in positions_up_to(played(game, rng))[-2:2:-1][:14]:
        meter = Meter(nodes=FINDING_NODES)
        win = finish(within(quickest_win(position, meter, max(lengths)), meter))
        if win and (win[1] + 1) // 2 in lengths:
            found.append((*win, position))
    for square, plies, position in sorted(found, key=lambda each: -each[1]):
        meter = Meter(nodes=PROVING_NODES)
        if finish(within(is_the_only_one(position, square, plies, meter), meter)):
            moves, solution = "".join(position.moves), move_name(position.rules, square)
            effort = Meter()
            finish(Judge(position.rules, effort).winning_square(position, plies))
            return Puzzle("", game, moves, solution, plies, effort.nodes, idea_of(position, plies))
    return None


def shape(puzzle: Puzzle) -> object:
    """The same for mirror images."""
    position = puzzle.position
    return min(
        tuple(sum(1 << image[at] for at in squares_in(marks)) for marks in (position.x, position.o))
        for image in position.rules.symmetries
    )


def is_obvious(puzzle: Puzzle) -> bool:
    picks = {ttt.choose(puzzle.position, "medium", seed=seed).move for seed in range(8)}
    return puzzle.length > 1 and picks == {puzzle.solution}


def more(game: str, have: list[Puzzle]) -> list[Puzzle]:
    wanted = Counter(dict(enumerate(SHARES[game], 1))) - Counter(each.length for each in have)
    obvious_room = {length: OBVIOUS_SHARE * count for length, count in wanted.items()}
    shapes, new, spare = set(map(shape, have)), [], []
    with Pool() as workers:
        for first in range(0, MOST_GAMES, BATCH):
            if not (lengths := set(+wanted)):
                break
            search = partial(from_a_game, game, lengths)
            for puzzle in filter(None, workers.map(search, range(first, first + BATCH), 1)):
                if shape(puzzle) in shapes or not wanted[puzzle.length]:
                    continue
                shapes.add(shape(puzzle))
                if is_obvious(puzzle):
                    obvious_room[puzzle.length] -= 1
                    if obvious_room[puzzle.length] < 0:
                        spare.append(puzzle)
                        continue
                wanted[puzzle.length] -= 1
                new.append(puzzle)
            print(f"{game}: {first + BATCH} games, still wanted {dict(+wanted)}", flush=True)
    for puzzle in spare:
        if wanted[puzzle.length]:
            wanted[puzzle.length] -= 1
            new.append(puzzle)
    return sorted(new, key=lambda each: (each.effort, each.plies))


def main() -> None:
    for game in SHARES:
        new = more(game, [each for each in catalogue.puzzles().values() if each.game == game])
        with Path(catalogue.__file__).with_name(catalogue.FILE_NAME).open("a") as file:
            file.writelines(" ".join(map(str, puzzle[1:])) + "\n" for puzzle in new)


if __name__ == "__main__":
    main()
