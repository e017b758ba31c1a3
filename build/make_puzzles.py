"""Add puzzles until each game has its share of each length: `make puzzles`.

They come from games between the built-in players. Our own solver proves each, and one that it
cannot prove within its allowance is passed over, so the page can judge any attempt quickly.
"""

from collections import Counter
from functools import partial
from itertools import chain
from multiprocessing import Pool
from pathlib import Path
from random import Random

import ttt
from ttt.game.notation import move_name
from ttt.game.position import Position, other, positions_from, positions_up_to
from ttt.game.rules import Square, squares_in
from ttt.games.lines.kinds import LineKind
from ttt.games.lines.position import LinePosition
from ttt.games.lines.threats import forks, threats
from ttt.games.reversi.kinds import DiscKind
from ttt.games.ultimate.kinds import BoardKind
from ttt.meter import Meter, Search, finish, within
from ttt.players.claims import has
from ttt.players.tactics import tactics_of
from ttt.puzzles import catalogue
from ttt.puzzles.catalogue import NO_LURE, Idea, Puzzle
from ttt.puzzles.judge import Judge

# For each game, how many are wanted on offer of a win in one, in two, and so on.
# The 3×3 games yield no more of the longer wins.
WINS = {
    "classic": (14, 6),
    "misere": (14, 12, 2),
    "5x5": (8, 20, 25, 25, 12),
    "connect4": (10, 22, 30, 30, 22, 16, 10),
    "gomoku": (8, 18, 34, 36, 24),
    "ultimate": (0, 12, 12, 8),
    "reversi": (0, 0, 20, 24, 16),
}
# The same of defences, by the moves in which the other side wins after the slowest wrong one.
DEFENCES = {
    "misere": (0, 0, 6),
    "4x4": (0, 2, 0, 1),
    "5x5": (0, 12, 16, 10),
    "connect4": (0, 0, 6, 1, 6, 8, 8, 7),
    "ultimate": (0, 5, 10, 7),
}
LEAST_CHOICE = 4  # legal moves
PLAYERS = ("easy", "medium", "medium", "hard", "hard", "mcts")
QUICK_PLAYERS = ("medium",)  # An endgame puzzle is rare, and takes many games to find.
FINDING_NODES, PROVING_NODES = 20_000, 80_000
ATTACKS = (
    LineKind.THREATENS,
    LineKind.FORKS,
    LineKind.BLOCKS_AND_FORKS,
    BoardKind.TAKES_BOARD,
    BoardKind.THREATENS_BOARD,
)
ENDGAME_IDEAS: dict[DiscKind, Idea] = {
    DiscKind.FORCES_PASS: "pass",
    DiscKind.GIVES_CORNER: "sacrifice",
}
BATCH, MOST_GAMES = 40, 2_000


def played(game: str, rng: Random, among: tuple[str, ...] = PLAYERS) -> Position:
    position, players = Position.parse("", game), rng.choices(among, k=2)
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


def only_defence(
    position: Position, meter: Meter, longest: int
) -> Search[tuple[Square, int] | None]:
    """The one move that draws, and the moves within which every other loses."""
    solver = Judge(position.rules, meter).solver(position)
    if (square := (yield from solver.outlasting(solver.squares, 2 * longest))) is None:
        return None
    others = [each for each in solver.squares if each != square]
    for plies in range(2 + position.rules.misere, 2 * longest + 1, 2):
        if (yield from solver.outlasting(others, plies)) is None:
            yield from solver.prove_winner([square])
            value = solver.value([square])
            return (square, plies) if value and value.winner == "draw" else None
    return None


def lure_of(position: Position, solution: Square) -> str:
    """A wrong move that does not lose at once, and that `medium` might play or that attacks."""
    if len(position.legal_squares) < LEAST_CHOICE:
        return NO_LURE
    tactics = tactics_of(position.rules)
    picks = [decision.square for decision in tactics.medium(position)]
    attacks = (at for at in position.legal_squares if has(tactics.merits(position, at), *ATTACKS))
    for square in chain(picks, attacks):
        after = position.place(square)
        if square != solution and not after.outcome and not after.winning_squares:
            return move_name(position.rules, square)
    return NO_LURE


def idea_of(position: Position, square: Square, plies: int) -> Idea:
    """Only what holds against every defence is named."""
    rules, me = position.rules, position.turn
    if rules.misere or plies == 1:
        return "trap" if rules.misere else "line"
    if not isinstance(position, LinePosition):
        done = tactics_of(rules).merits(position, square)
        is_bound = has(done, BoardKind.SENDS_TO, BoardKind.OFFERS_BOARD)
        return "send" if is_bound and not has(done, BoardKind.TAKES_BOARD) else "none"
    line = finish(Judge(rules, Meter()).line(position, plies))
    turns = positions_from(position, line)
    *earlier, last = (threats(after, me) for after in turns[1:-1:2])
    if not (earlier[0] if earlier else last):
        if rules.name != "gomoku":
            return "none" if threats(position, other(me)) else "quiet"
        return "three" if forks(position.place(line[0]), me) and not forks(position, me) else "none"
    if not (all(earlier) and last):
        return "none"
    return "stack" if len(last) == 1 else "chain" if earlier else "fork"


def wins_from(game: str, lengths: set[int], seed: int) -> Puzzle | None:
    """The longest puzzle of one game, so that no two are steps of the same win."""
    found = []
    for position in positions_up_to(played(game, Random(f"{game} {seed}")))[-2:2:-1][:14]:
        meter = Meter(nodes=FINDING_NODES)
        win = finish(within(quickest_win(position, meter, max(lengths)), meter))
        if win and (win[1] + 1) // 2 in lengths:
            found.append((*win, position))
    for square, plies, position in sorted(found, key=lambda each: -each[1]):
        lure, meter = lure_of(position, square), Meter(nodes=PROVING_NODES)
        if (lure != NO_LURE or plies <= 2) and finish(
            within(is_the_only_one(position, square, plies, meter), meter)
        ):
            effort = Meter()
            finish(Judge(position.rules, effort).winning_square(position, plies))
            idea = idea_of(position, square, plies)
            return puzzle_of(position, square, plies, effort, idea, lure)
    return None


def endgames_from(game: str, lengths: set[int], seed: int) -> Puzzle | None:
    """In a game that is decided by a count, just one move wins, and only on the last square."""
    rng = Random(f"{game} {seed}")
    endings = positions_up_to(played(game, rng, QUICK_PLAYERS))[-11:-1]
    for position in rng.sample(endings, len(endings)):
        plies, solver = (
            position.plies_left or 0,
            Judge(position.rules, effort := Meter()).solver(position),
        )
        if (plies + 1) // 2 not in lengths or len(position.legal_squares) < LEAST_CHOICE:
            continue
        if (square := finish(solver.winning_within(solver.squares, plies))) is None:
            continue
        check, tactics = Judge(position.rules, Meter()).solver(position), tactics_of(position.rules)
        odds = tactics.medium(position)
        likeliest = max(odds, key=odds.__getitem__).square
        others = [each for each in check.squares if each != square]
        if (
            likeliest != square
            and finish(check.winning_within(others, plies)) is None
            and finish(check.winning_within([square], plies - 1)) is None
            and (lure := lure_of(position, square)) != NO_LURE
        ):
            seen = tactics.merits(position, square) + tactics.faults(position, square)
            ideas = [idea for kind, idea in ENDGAME_IDEAS.items() if has(seen, kind)]
            return puzzle_of(position, square, plies, effort, ideas[0] if ideas else "none", lure)
    return None


def defences_from(game: str, lengths: set[int], seed: int) -> Puzzle | None:
    """A plain block is no puzzle."""
    for position in positions_up_to(played(game, Random(f"{game} defence {seed}")))[1:-1][-22:]:
        if (
            len(position.legal_squares) < LEAST_CHOICE
            or position.winning_squares
            or position.blocking_squares
        ):
            continue
        meter = Meter(nodes=FINDING_NODES)
        if found := finish(within(only_defence(position, meter, max(lengths)), meter)):
            square, plies = found
            if (plies + 1) // 2 in lengths and (lure := lure_of(position, square)) != NO_LURE:
                solver = Judge(position.rules, effort := Meter()).solver(position)
                finish(solver.outlasting([at for at in solver.squares if at != square], plies))
                return puzzle_of(position, square, plies, effort, "defence", lure)
    return None


def puzzle_of(
    position: Position, square: Square, plies: int, effort: Meter, idea: Idea, lure: str
) -> Puzzle:
    moves, solution = "".join(position.moves), move_name(position.rules, square)
    return Puzzle("", position.rules.name, moves, solution, plies, effort.nodes, idea, lure)


def shape(puzzle: Puzzle) -> object:
    """The same for mirror images."""
    position = puzzle.position
    return min(
        tuple(sum(1 << image[at] for at in squares_in(marks)) for marks in (position.x, position.o))
        for image in Position(position.rules).symmetries
    )


def more(game: str, shares: tuple[int, ...], is_defence: bool) -> list[Puzzle]:
    have = [each for each in catalogue.puzzles().values() if each.game == game]
    offered = (each.length for each in have if each.is_offered and each.is_defence == is_defence)
    wanted = Counter(dict(enumerate(shares, 1))) - Counter(offered)
    shapes, new = set(map(shape, have)), []
    # The seeds go on from those of earlier runs, whose games have given their puzzles.
    seeds = range(len(have) * MOST_GAMES, (len(have) + 1) * MOST_GAMES)
    with Pool() as workers:
        for first in seeds[::BATCH]:
            if not (lengths := set(+wanted)):
                break
            wins = endgames_from if Position(game).rules.counts else wins_from
            search = partial(defences_from if is_defence else wins, game, lengths)
            for puzzle in filter(None, workers.map(search, range(first, first + BATCH), 1)):
                if shape(puzzle) not in shapes and wanted[puzzle.length]:
                    shapes.add(shape(puzzle))
                    wanted[puzzle.length] -= 1
                    new.append(puzzle)
            print(f"{game}: still wanted {dict(+wanted)}", flush=True)
    return sorted(new, key=lambda each: (each.effort, each.plies))


def main() -> None:
    for is_defence, games in enumerate((WINS, DEFENCES)):
        for game, shares in games.items():
            new = more(game, shares, bool(is_defence))
            with Path(catalogue.__file__).with_name(catalogue.FILE_NAME).open("a") as file:
                file.writelines(" ".join(map(str, puzzle[1:])) + "\n" for puzzle in new)
            catalogue.puzzles.cache_clear()


if __name__ == "__main__":
    main()
