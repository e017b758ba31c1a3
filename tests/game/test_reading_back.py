"""Random positions in every form are read back, and a slip is never read as another game."""

from random import Random

import pytest

from support import writers
from support.games import random_position
from ttt import GAMES, GameError, Position, Rules
from ttt.game.position import read
from ttt.games.lines.rules import LineRules

BOARDS = [*GAMES, "3x3k3g", "9x4k4g", "3x12k3", "20x20k5"]
SLIPS = [*"xo.0159ab ,;|\t\n-#&()[]=?\\"]
ROUNDS = 12


def samples(writer):
    rng = Random(writer.__name__)
    for game in ["gomoku", "20x20k5"] * 5 if writer in writers.OF_GOMOKU else BOARDS:
        rules = Rules.parse(game)
        if not isinstance(rules, LineRules) and writer in writers.OF_BOARDS:
            continue  # Its marks alone are not a position: see tests/conformance.
        for _ in range(ROUNDS):
            position = random_position(rules, rng.randint(1, min(rules.size, 14)), rng)
            yield position, writer(position, rng), rng


def slipped(text, rng):
    """With one character or line put in, changed or taken out. Also gives what was taken out."""
    is_line = "\n" in text.strip() and rng.random() < 0.2
    pieces = text.splitlines(keepends=True) if is_line else list(text)
    new = rng.choice([*pieces, "hello\n", "\n"] if is_line else SLIPS)
    at = rng.randrange(len(pieces))
    end, put = rng.choice([(at, new), (at + 1, new), (at + 1, "")])
    return "".join([*pieces[:at], put, *pieces[end:]]), "".join(pieces[at:end]), is_line


def slips(writer):
    """Those that are read, and not refused."""
    for position, text, rng in samples(writer):
        for _ in range(12):
            damaged, removed, is_line = slipped(text, rng)
            try:
                found, record = read(damaged, position.rules)
            except GameError:
                continue
            yield position, damaged, removed, is_line, found, record


@pytest.mark.parametrize("writer", writers.OF_BOARDS + writers.OF_MOVES + writers.OF_GOMOKU)
def test_every_form_is_read_back(writer):
    names_game = writer in (writers.link, *writers.OF_GOMOKU)
    for position, text, rng in samples(writer):
        text = writers.wrapped(text, rng)
        found = Position.parse(text, None if names_game else position.rules)
        assert found == position, text
        assert writer in writers.OF_BOARDS or found.history == position.history, text


@pytest.mark.parametrize("writer", writers.OF_BOARDS)
def test_a_slip_shifts_no_mark(writer):
    """It may change the square, or the row, that it is in."""
    count = 0
    for position, damaged, _, is_line, found, record in slips(writer):
        if any("empty" in note for note in record.assumed):  # then it is not in silence
            continue
        if is_line and ".XO" in found.rows[::2] and record.assumed == ("1 is X",):
            continue  # with a row gone, the header 0 1 2 is as good a row of numbers as any
        before, after = (at.rows if is_line else at.diagram() for at in (position, found))
        assert sum(old != new for old, new in zip(before, after, strict=True)) <= 1, damaged
        count += 1
    assert count > 50


@pytest.mark.parametrize("writer", writers.OF_MOVES + writers.OF_GOMOKU)
def test_a_slip_drops_no_move(writer):
    """But for one that it takes out itself, or turns into a move's number, which is then said."""
    count = 0
    for position, damaged, removed, is_line, found, record in slips(writer):
        taken = 2 * is_line + any(map(str.isdigit, removed))
        has_new_number = record.form == "numbered moves" and writer is not writers.numbered
        assert found.ply >= position.ply - taken - has_new_number, (damaged, removed)
        count += 1
    assert count > 50
