"""A tournament's games as they are handed out: as records, and as the rows of a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from typing import NamedTuple, cast

from ttt.game.notation import write_moves
from ttt.game.position import Position
from ttt.referee.games import Game

_FORMULA_SIGNS = tuple("=+-@\t\r")


class Record(NamedTuple):
    x: str
    o: str
    moves: str
    winner: str | None
    forfeit: str | None
    link: str


def record_of(game: Game, site: str) -> Record:
    """Return the record of a built-in game, with a link that replays it on a site."""
    end = cast(Position, game.end)
    moves = write_moves(end.rules, end.history)
    fragment = f"#game={end.rules.name}&moves={moves.replace(' ', '')}&opponent=human"
    forfeit = "; ".join(each.words for each in game.forfeits) or None
    link = site.strip().partition("#")[0] + fragment
    return Record(game.fixture.x.name, game.fixture.o.name, moves, game.winner, forfeit, link)


def in_order(games: Iterable[Game]) -> list[Game]:
    """Return games by their players' names and then by number, whenever they ended."""
    return sorted(
        games, key=lambda game: (sorted((game.fixture.x, game.fixture.o)), game.fixture.number)
    )


def csv_heading() -> str:
    """Return the first row, after a mark that tells Excel that the file is UTF-8."""
    return "\ufeff" + csv_line(Record._fields)


def csv_row(game: Game, site: str) -> str:
    # Run together, digits would be read as one number, and rounded.
    spaced = " ".join(cast(Position, game.end).moves)
    return csv_line(record_of(game, site)._replace(moves=spaced))


def csv_line(cells: Iterable[str | None]) -> str:
    """A cell that a spreadsheet would take for a formula gets an apostrophe in front."""
    safe = [f"'{cell}" if cell and cell.startswith(_FORMULA_SIGNS) else cell for cell in cells]
    csv.writer(text := io.StringIO()).writerow(safe)
    return text.getvalue()
