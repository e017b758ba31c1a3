"""Write the Connect Four opening book: `make book`.

BitBully, an outside solver, supplies the values. Our own solver decides where X's winning line
can stop, so the book must be made again when the solver's node counts change.
"""

from collections import Counter
from functools import cache
from multiprocessing import Pool
from multiprocessing.pool import Pool as Workers
from pathlib import Path

from bitbully import BitBully, Board

from ttt.game.position import Outcome, Position, positions_from
from ttt.games.lines import book
from ttt.games.lines.position import LinePosition
from ttt.games.lines.searches import hand_over

judge = cache(BitBully)


def board_of(position: Position) -> Board:
    return Board([square % book.RULES.width for square in position.history])


def key_of(position: LinePosition) -> int:
    return book.line_key(position)[0]


def following(positions: list[LinePosition]) -> list[LinePosition]:
    """The unfinished positions one move on, without mirror images."""
    children = (parent.place(square) for parent in positions for square in parent.legal_squares)
    return list({key_of(child): child for child in children if not child.outcome}.values())


def winner_of(position: LinePosition) -> Outcome:
    score = judge().mtdf(board_of(position))
    return "draw" if score == 0 else "X" if score > 0 else "O"


def is_within_reach(position: LinePosition) -> bool:
    value, _ = hand_over(position)
    return value is not None


def winning_moves(position: LinePosition) -> dict[int, int]:
    """X's winning squares, a higher score for a sooner win. Empty if our solver needs no help."""
    # One entry serves both mirror images, and the solver's effort differs between them.
    _, mirror = book.RULES.symmetries
    image = positions_from(LinePosition(book.RULES), map(mirror.__getitem__, position.history))[-1]
    if is_within_reach(position) and is_within_reach(image):
        return {}
    scores = judge().score_all_moves(board_of(position))
    by_square = {square: scores[square % book.RULES.width] for square in position.legal_squares}
    return {square: score for square, score in by_square.items() if score > 0}


def all_winners(workers: Workers) -> dict[int, Outcome]:
    winners: dict[int, Outcome] = {}
    layer = [LinePosition(book.RULES)]
    for ply in range(book.VALUE_PLIES + 1):
        layer = following(layer) if ply else layer
        if ply % 2 == 0:
            stored = [position for position in layer if not position.completing_squares("X")]
            found = workers.map(winner_of, stored, chunksize=500)
            winners.update(zip(map(book.value_index, stored), found, strict=True))
            print(f"values after {ply} moves: {len(stored):,}", flush=True)
    return winners


def winning_line(workers: Workers) -> dict[int, int]:
    columns: dict[int, int] = {}
    layer = [LinePosition(book.RULES)]
    while layer:
        options = [
            {
                key_of(child := position.place(square)): (score, child)
                for square, score in wins.items()
            }
            for position, wins in zip(layer, workers.map(winning_moves, layer, 10), strict=True)
        ]
        popularity = Counter(key for choices in options for key in choices)
        chosen: dict[int, LinePosition] = {}
        for position, choices in zip(layer, options, strict=True):
            if not choices:
                continue
            # Lines that run into each other, and quick wins, keep the book small.
            *_, key = max(
                (key in chosen, score, popularity[key], key) for key, (score, _) in choices.items()
            )
            child = chosen[key] = choices[key][1]
            column = child.history[-1] % book.RULES.width
            own_key, mirrored = book.line_key(position)
            columns[own_key] = book.RULES.width - 1 - column if mirrored else column
        print(
            f"line after {layer[0].ply} moves: {len(layer):,} met, {len(columns):,} kept so far",
            flush=True,
        )
        layer = following(list(chosen.values()))
    return columns


def main() -> None:
    with Pool() as workers:
        columns = winning_line(workers)
        data = book.encode(all_winners(workers), columns)
    Path(book.__file__).with_name(book.FILE_NAME).write_bytes(data)
    print(f"{len(data):,} bytes")


if __name__ == "__main__":
    main()
