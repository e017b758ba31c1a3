"""The machines that learn, against published counts and a plain computation of their odds."""

from collections import Counter
from functools import cache
from random import Random
from statistics import mean
from typing import NamedTuple

import pytest

import ttt
from support.command import answers, run
from ttt.game.position import BySquares
from ttt.meter import finish
from ttt.players.learner import knowing_nothing, label_of
from ttt.textbook.beads import Beads
from ttt.textbook.learning import chance_of_losing, distinct_moves
from ttt.textbook.values import Values
from ttt.ui.learner.training import Terms, play, preparing

CLASSIC = ttt.Rules.parse("classic")
START = BySquares(ttt.Position())


def trained(machine, terms, games, seed, rules=CLASSIC):
    finish(preparing(rules))
    rng, results = Random(seed), []
    for number in range(games):
        played = play(rules, machine, terms, number, rng)
        machine = played.teaching(machine)
        results.append(played.result)
    return machine, results


def test_it_has_michies_boxes_and_beads():
    boxes, states = {}, [START]
    for state in states:
        for label, (_, after) in distinct_moves(state, label_of).items():
            if label not in boxes:
                boxes[label] = after.position
                states.append(after)
    assert len(states) == 765
    with_a_choice = [at.position for at in states if len(at.position.legal_moves) > 1]
    assert Counter(position.turn for position in with_a_choice) == {"X": 304, "O": 289}
    first = {at.ply: set(knowing_nothing().beads(BySquares(at)).values()) for at in with_a_choice}
    assert first == {ply: {4 - ply // 2} for ply in range(8)}


@pytest.mark.parametrize(("moves", "beads"), [("14253", 7), ("152367", 0), ("123546879", 5)])
def test_a_game_pays_each_move_and_an_empty_box_is_filled_again(moves, beads):
    game = [BySquares(ttt.Position.parse(moves[:end])) for end in range(len(moves) + 1)]
    machine = knowing_nothing()
    for _ in range(1 if beads else 4):
        machine = machine.after(game, range(0, len(moves), 2))
    assert machine.beads(START) == {0: beads, 1: 4, 4: 4}
    assert machine.beads(game[1]) == knowing_nothing().beads(game[1])
    emptied = Beads(label_of, boxes={label_of(START): dict.fromkeys(machine.box(START), 0)})
    assert emptied.beads(START) == {0: 4, 1: 4, 4: 4}


def test_beads_learn_from_the_five_rules_and_little_from_random_play():
    runs = [trained(knowing_nothing(), Terms("medium", "X"), 220, seed)[1] for seed in range(10)]
    first, last = (
        mean(at == "lost" for run in runs for at in run[span])
        for span in (slice(20), slice(180, 220))
    )
    assert 0.55 < first < 0.85 and last < 0.05
    runs = [trained(knowing_nothing(), Terms("random", "X"), 1000, seed)[1] for seed in range(3)]
    assert mean(at == "lost" for run in runs for at in run[-200:]) > 0.08


@pytest.mark.parametrize("game", ["classic", "misere"])
@pytest.mark.parametrize("side", "XO")
def test_the_exact_chance_is_that_of_a_search_without_symmetry_and_of_a_simulation(game, side):
    rules = ttt.Rules.parse(game)
    machine, _ = trained(knowing_nothing(), Terms("perfect", "both"), 150, 1, rules)

    @cache
    def losing(position):
        if position.outcome:
            return position.outcome not in (side, "draw")
        if position.turn != side:
            return max(losing(position.play(move)) for move in position.legal_moves)
        odds = machine.odds(BySquares(position)).items()
        return sum(chance * losing(position.place(square)) for square, chance in odds)

    exact = chance_of_losing(machine, BySquares(ttt.Position(rules)), side)
    assert exact == pytest.approx(losing(ttt.Position(rules)))
    rng, lost = Random(1), 0
    for _ in range(1000):
        position = ttt.Position(rules)
        while not position.outcome:
            if position.turn == side:
                odds = machine.odds(BySquares(position))
                position = position.place(*rng.choices(list(odds), list(odds.values())))
            else:
                position = max(map(position.play, position.legal_moves), key=losing)
        lost += position.outcome not in (side, "draw")
    assert lost / 1000 == pytest.approx(exact, abs=0.05)


def test_values_become_unbeatable_against_themselves():
    machine, _ = trained(Values(label_of), Terms("itself", "both"), 6000, 1)
    assert [chance_of_losing(machine, START, side) for side in "XO"] == [0, 0]
    assert chance_of_losing(Values(label_of), START, "O") > 0.5

    def bot(position):
        return 1 + Random(position.ply).choice(list(machine.odds(BySquares(position))))

    assert ttt.match(bot, "best", games=40, seed=1, start=ttt.Position()).losses == 0


class Nim(NamedTuple):
    """Take one to three. Whoever takes the last wins."""

    left: int = 9
    turn: str = "X"

    @property
    def outcome(self):
        return None if self.left else "XO".replace(self.turn, "")

    @property
    def legal_moves(self):
        return range(1, min(self.left, 3) + 1)

    def play(self, move):
        return Nim(self.left - move, "XO".replace(self.turn, ""))


@pytest.mark.parametrize("machine", [Beads(), Values()])
def test_both_learn_a_game_of_ones_own(machine):
    rng = Random(1)
    for _ in range(600):
        game = [Nim()]
        while not game[-1].outcome:
            odds = machine.odds(game[-1])
            move = rng.choices(list(odds), list(odds.values()))[0]
            game.append(
                game[-1].play(rng.choice(game[-1].legal_moves) if rng.random() < 0.1 else move)
            )
        machine = machine.after(game, range(len(game) - 1))
    assert machine.odds(Nim())[1] > 0.8


def test_it_learns_from_game_to_game_in_a_match_and_is_refused_where_it_cannot():
    ends = ttt.match("learner", "medium", games=600, seed=1, start=ttt.Position()).games
    lost = [end.outcome == "OX"[number % 2] for number, end in enumerate(ends)]
    assert mean(lost[:40]) > 0.6 > 0.3 > mean(lost[-100:])
    assert "4 of the 12" in answers("move", "--player=learner")[0]["reason"]
    said = run("play", "--player=learner", "--side=X", "XX./OO./...", stdin=b"3\nnew\nquit\n")[1]
    assert "It has learned" in said
    for refused in (["move", "--player=learner", "--game=connect4"], ["grade", "learner"]):
        assert run(*refused)[0] == 2
