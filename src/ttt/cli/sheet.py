"""The file of `ttt tournament --csv`, which gets each game as it ends."""

from pathlib import Path

from ttt.game.errors import GameError
from ttt.referee.games import Game
from ttt.referee.records import csv_heading, csv_row


class Sheet:
    """It is opened before play, to fail early. What it held stays until a game has ended."""

    def __init__(self, name: str, site: str) -> None:
        if name.lower().endswith(".py"):  # This happens after `--csv bots/*.py`.
            raise GameError(f"--csv would overwrite {name}: give it a name such as games.csv")
        self._path, self._site, self._is_begun = Path(name), site, False
        try:
            self._file = self._path.open("ab")
        except OSError as error:
            raise GameError(f"cannot write {name!r}: {error.strerror}") from None

    def add(self, game: Game) -> None:
        if not self._is_begun and self._path.is_file():
            self._file.truncate(0)
        self._file.write(self._bytes([game], has_heading=not self._is_begun))
        self._file.flush()
        self._is_begun = True

    def put_in_order(self, games: list[Game]) -> None:
        """Write the same rows over the old ones, in this order. The file is never shorter."""
        if self._is_begun and self._path.is_file():
            with self._path.open("r+b") as file:
                file.write(self._bytes(games, has_heading=True))

    def close(self) -> None:
        self._file.close()

    def _bytes(self, games: list[Game], *, has_heading: bool) -> bytes:
        rows = "".join(csv_row(game, self._site) for game in games)
        return (csv_heading() + rows if has_heading else rows).encode(errors="replace")
