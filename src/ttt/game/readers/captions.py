"""The words that people put above and below a board: a title, a caption, or Excel's `sep=,`."""

import re
from itertools import takewhile
from typing import NamedTuple

from ttt.game.catalogue import DEFAULT, GAMES
from ttt.game.errors import NotationError, quote
from ttt.game.notation import PASSES, Record, fold, listed

# A word has two letters in a row that are not both marks.
_WORD = r"[^\W\d_xo][^\W\d_]|[^\W\d_][^\W\d_xo]"
_LIKE_A_ROW = r"(?<![\w.])([xo._-][ ,;|\t]*){3,}(?!\w)|(^|[,;|\t]) *[xo] *($|[,;|\t])"
_LIKE_MOVES = r"\b[a-t]\d\d?\b|\b\d[ ,]+\d\b|\b(plays|played|then|next|moves?:)\W+\d"
_LIKE_A_TRANSCRIPT = r"[a-t]\d|^\W*\d+\W"
_WHOSE_TURN = r"\b([xo]|black|white)(?: is)?(?: to (?:move|play)|['’]s (?:turn|move))"
_MOST_QUOTED = 3
_MOST_SPACERS = 4


class Captioned(NamedTuple):
    """A text that has been split into its captions and what may be its board."""

    # The first keeps all the blank lines beside the captions, and the others keep fewer.
    boards: list[str]
    captions: list[str]

    @property
    def is_only_words(self) -> bool:
        """Whether no caption looks like a row of the board, or like moves."""
        return not any(map(_may_be_of_the_game, self.captions))

    @property
    def game(self) -> str:
        """The one game that the captions name, if any. Most games are also called tic-tac-toe."""
        words = _plain(" ".join(self.captions))
        named = [
            name
            for name, game in GAMES.items()
            if name != DEFAULT
            and any(each and each in words for each in (name, _plain(game.title), game.alias))
        ]
        return named[0] if len(named) == 1 else ""

    def noting(self, record: Record) -> Record:
        """Return the board's record with the skipped lines named, unless one may be of the game."""
        for line in self.captions:
            if _may_be_of_the_game(line):
                raise NotationError(
                    f"{quote(line)} could be part of the game: give the board alone"
                )
        named = [quote(line) for line in self.captions[:_MOST_QUOTED]]
        if more := len(self.captions) - len(named):
            named.append(f"{more} more")
        said = ((line, re.search(_WHOSE_TURN, fold(line))) for line in self.captions)
        return record._replace(
            assumed=(*record.assumed, f"skipped {listed(named)}"),
            turns_named=record.turns_named
            + tuple(
                (line, "X" if turn[1] in ("x", "black") else "O") for line, turn in said if turn
            ),
        )


def split(text: str) -> Captioned:
    """Return the text without the lines of words at its top and its foot, and those lines."""
    lines = text.splitlines()
    top, foot = _margin(lines), _margin(lines[::-1])
    boards = (
        "\n".join(lines[above : len(lines) - below])
        for above in top[:_MOST_SPACERS]
        for below in foot[:_MOST_SPACERS]
    )
    margins = lines[: top[0]] + lines[max(len(lines) - foot[0], top[0]) :]
    captions = [re.sub(r"(?<!=)[,;\s]+$", "", line.strip()) for line in filter(_has_words, margins)]
    return Captioned(list(boards), captions)


def _margin(lines: list[str]) -> range:
    """Return each number of first lines that may lie outside the board.

    A blank line after the words may be a spacer, or an empty row.
    """
    margin = list(takewhile(lambda line: _has_words(line) or not line.strip(" \t,;="), lines))
    worded = [number for number, line in enumerate(margin, 1) if _has_words(line)]
    return range(worded[-1], len(margin) + 1) if worded else range(1)


def _has_words(line: str) -> bool:
    """Return whether a line holds a word, or is the name of a game."""
    text = fold(line)
    if re.search(_LIKE_A_TRANSCRIPT, text):
        text = re.sub(PASSES, " ", text)
    return bool(re.search(_WORD, text)) or _plain(line) in GAMES


def _plain(text: str) -> str:
    """Return the text folded and without spaces, for comparing with the names of games."""
    return re.sub(r"\s", "", fold(text)).replace("è", "e")


def _may_be_of_the_game(line: str) -> bool:
    """Return whether a line looks like a row of the board, or like moves."""
    return bool(re.search(f"{_LIKE_A_ROW}|{_LIKE_MOVES}", fold(line)))
