"""What any game's positions must do: play, undo, be written and read back, and be drawn."""

import copy
import pickle
import re
from itertools import pairwise
from random import Random
from xml.etree import ElementTree

import pytest

from support.games import random_game
from support.headless import Page
from ttt import GameError, IllegalMoveError, NotationError, Position, Rules, State
from ttt.game.look import look_of
from ttt.ui.play.update import to_link


def games_of(game, count=4):
    rng = Random(game)
    return [random_game(game, rng) for _ in range(count)]


def some_positions(game):
    return [at for each in games_of(game) for at in (*each[:: 1 + len(each) // 6], each[-1])]


def test_the_rules_go_by_their_name(game):
    rules = Rules.parse(game)
    assert (rules.name, repr(rules)) == (game, f"Rules.parse({game!r})")
    assert {rules, pickle.loads(pickle.dumps(rules)), copy.deepcopy(rules)} == {rules}
    assert rules.aim[-1] in ".!" and rules.entry.title
    with pytest.raises(AttributeError):
        rules.width = 4


def test_each_move_is_played_and_taken_back(game):
    for positions in games_of(game):
        assert len(set(positions)) == len(positions)
        for before, after in pairwise(positions):
            assert isinstance(after, State) and not after.x & after.o
            assert (after.ply, after.last_mover) == (before.ply + 1, before.turn)
            assert before.play(after.moves[-1]) == after
            assert (after.undo(), after.undo().history) == (before, before.history)
            assert bool(after.legal_moves) != bool(after.outcome)
            assert before.plies_left is None or before.plies_left >= len(positions) - after.ply
        end = positions[-1]
        assert not end.outcome or end.turn != end.last_mover
        with pytest.raises(IllegalMoveError, match="no move to take back"):
            positions[0].undo()


def test_just_the_legal_squares_are_accepted(game):
    for position in some_positions(game):
        children = {}
        for square in range(-1, position.rules.size + 1):
            try:
                children[square] = position.place(square)
            except IllegalMoveError as error:
                assert len(str(error)) > 10
        assert sorted(position.legal_squares) == list(children)
        wins = {square for square in children if children[square].outcome == position.turn}
        assert set(position.winning_squares) == wins
        assert list(map(position.play, position.legal_moves)) == [
            children[square] for square in position.legal_squares
        ]
        assert list(position.state.legal_moves) == position.legal_squares or position.outcome
        with pytest.raises(AttributeError):
            position.x = 0


def test_every_written_form_is_read_back(game):
    for position in some_positions(game):
        link = f"https://example.org/#game={game}&moves={''.join(position.moves)}"
        for found in (
            Position.parse(str(position), game),
            Position.parse(", ".join(position.moves).upper(), game),
            Position.parse(link),
            eval(repr(position)),
            pickle.loads(pickle.dumps(position)),
            Position(game, position.x, position.o, position.outcome, position.history),
        ):
            assert (found, found.history) == (position, position.history)


def test_a_board_is_read_back_or_refused_and_never_taken_for_another(game):
    def reading(text):
        try:
            return Position.parse(text, game)
        except NotationError as error:
            return str(error)

    refusal = f"in a game of {game}, a board does not say it all: give the moves"
    for position in some_positions(game):
        assert reading(position.diagram()) in (position, refusal)
        assert reading(position.board()) in (position, refusal) or not position.ply
    with pytest.raises(GameError):
        Position(game, x=(1 << Rules.parse(game).size) - 1)


def test_a_link_opens_the_game_and_is_written_the_same_again(game):
    for position in some_positions(game):
        page = Page(f"game={game}&moves={''.join(position.moves)}&opponent=human")
        again = Page(to_link(page.model))
        assert page.model.position.history == again.model.position.history == position.history
        marks = [
            each.attributes["data-mark"] or "."
            for each in page.elements()
            if "data-mark" in each.attributes
        ]
        assert "".join(marks) == "".join(position.rows)


def test_the_picture_and_the_words_show_every_mark(game):
    for position in some_positions(game):
        look, counts = look_of(position.rules), [position.x.bit_count(), position.o.bit_count()]
        paths = [part.get("d", "") for part in ElementTree.fromstring(position._repr_svg_())]
        pieces = paths[: len(paths) - 2 * len(position.completed_lines)][-2:]
        assert [len(re.findall("M", path)) for path in pieces] == counts
        if any(counts):
            assert look.describe(position).endswith(".")
        assert len(set(map(look.place, range(position.rules.size)))) == position.rules.size
        for square in position.legal_squares[:9]:
            assert position.play(look.as_notation(look.move(square))).last_square == square
