"""The textbook searches and `match`, on games that are not k in a row."""

import math
from dataclasses import dataclass
from functools import reduce
from operator import xor
from random import Random, sample
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ttt
from ttt.meter import finish
from ttt.textbook.depth_first import depth_first

OTHER = {"X": "O", "O": "X"}


@dataclass(frozen=True)
class Nim(ttt.State):
    heaps: tuple
    turn: str = "X"

    @property
    def outcome(self):
        return None if any(self.heaps) else OTHER[self.turn]

    @property
    def legal_moves(self):
        return ((heap, left) for heap, size in enumerate(self.heaps) for left in range(size))

    def play(self, move):
        heap, left = move
        return Nim((*self.heaps[:heap], left, *self.heaps[heap + 1 :]), OTHER[self.turn])


@dataclass(frozen=True)
class Jumble:
    """A random tree, in which either side may move next. Its moves are of any kind."""

    seed: int
    left: int

    turn = property(lambda self: "XO"[self.seed % 2])
    legal_moves = property(
        lambda self: [None, 0, "", (), "pass"][self.seed % 3 : 3 + self.seed % 5]
    )

    @property
    def outcome(self):
        return (
            ("X", "O", "draw")[self.seed // 7 % 3] if not self.left or self.seed % 11 < 2 else None
        )

    def play(self, move):
        return Jumble(Random(f"{self.seed} {move!r}").getrandbits(30), self.left - 1)


@dataclass(frozen=True)
class Endless:
    ply: int = 0
    outcome = None
    legal_moves = range(2)
    turn = property(lambda self: "XO"[self.ply % 2])

    def play(self, move):
        return Endless(self.ply + 1)


def brute_force(state):
    """100 less the moves to X's win, or the negative of that for O's."""
    if state.outcome:
        return {"X": 100, "O": -100, "draw": 0}[state.outcome]
    scores = [brute_force(state.play(move)) for move in state.legal_moves]
    best = max(scores) if state.turn == "X" else min(scores)
    return best - (best > 0) + (best < 0)


@given(st.lists(st.integers(1, 3), min_size=1, max_size=3), st.sampled_from("XO"))
def test_nim_follows_boutons_theory(heaps, turn):
    start = Nim(tuple(heaps), turn)
    found, wins = ttt.minimax(start, sum(heaps)), reduce(xor, heaps) != 0
    assert found.score == (math.inf if wins == (turn == "X") else -math.inf)
    assert found.plies % 2 == wins
    assert not wins or reduce(xor, start.play(found.move).heaps) == 0


@pytest.mark.parametrize("heaps", [(1, 2), (1, 1, 3), (2, 4), (1, 2, 2)])
@pytest.mark.parametrize("turn", "XO")
def test_mcts_finds_the_winning_move_of_nim(heaps, turn):
    start = Nim(heaps, turn)
    found = ttt.mcts(start, 1500, seed=1)
    assert reduce(xor, start.play(found.move).heaps) == 0
    assert list(found.visits) == list(start.legal_moves)
    assert sum(found.visits.values()) == 1500
    assert found.visits[found.move] == max(found.visits.values())


@given(st.integers(0, 10**6), st.booleans())
def test_extra_turns_against_brute_force(seed, prune):
    start = Jumble(seed, 4)
    found, truth = ttt.minimax(start, 4, prune=prune), brute_force(start)
    assert found.score == (truth and math.copysign(math.inf, truth))
    assert found.plies == (100 - abs(truth) if truth else None)
    plain = finish(depth_first(start, ttt.Meter()))
    assert 100 * plain.result + plain.haste == truth
    if not start.outcome:
        assert brute_force(start.play(found.move)) == truth + (truth > 0) - (truth < 0)


def test_mcts_credits_each_move_to_the_side_that_made_it():
    starts = [start for seed in range(60) if not (start := Jumble(seed, 3)).outcome]
    assert any(
        start.play(move).turn == start.turn for start in starts for move in start.legal_moves
    )
    for start in starts:
        kept = brute_force(start.play(ttt.mcts(start, 300, seed=1).move))
        assert (kept > 0, kept < 0) == (brute_force(start) > 0, brute_force(start) < 0), start


def test_mcts_repeats_with_a_seed_and_spreads_with_c():
    start = ttt.Position.parse("152")
    assert ttt.mcts(start, seed=1) == ttt.mcts(start, seed=1) != ttt.mcts(start, seed=2)
    assert ttt.mcts(start, seed=1).move == "3"
    assert (
        ttt.mcts(start, seed=1, c=0.3).visits["3"] > 900 > ttt.mcts(start, seed=1, c=9).visits["3"]
    )
    assert sorted(ttt.mcts(start, 2).visits.values()) == [0, 0, 0, 0, 1, 1]
    assert ttt.mcts(ttt.Position.parse("14253")) == ttt.MctsResult(None, {})


def test_an_endless_game_is_searched_and_drawn():
    assert ttt.minimax(Endless(), 5, lambda state: state.ply).score == 5
    assert sum(ttt.mcts(Endless(), 5).visits.values()) == 5
    result = ttt.match("random", lambda _: 1, start=Endless(), games=3, max_plies=7)
    assert (result.draws, result.losses, result.games) == (3, 0, (Endless(7),) * 3)
    with pytest.raises(ttt.GameError, match="give max_plies"):
        ttt.match("random", "random", start=Endless())
    with pytest.raises(ttt.GameError, match="deeper than Python allows"):
        ttt.minimax(Endless(), 10**6)


def test_a_match_asks_whoever_is_to_move():
    asked = []

    def bot(name):
        return lambda state: asked.append((name, state.turn)) or state.legal_moves[-1]

    start = next(state for seed in range(1, 99, 2) if not (state := Jumble(seed, 9)).outcome)
    ends = ttt.match(bot("a"), bot("b"), start=start, games=2).games
    half = len(asked) // 2
    assert half == 9 - ends[0].left > 1
    assert set(asked[:half]) <= {("a", "X"), ("b", "O")}
    assert set(asked[half:]) <= {("a", "O"), ("b", "X")}


def test_a_match_counts_for_the_first_player_from_any_start():
    result = ttt.match(lambda at: ttt.minimax(at, 9).move, "random", start=Nim((1, 2), "O"), seed=1)
    assert all(end.outcome == "O" for end in result.games[1::2])
    assert result.wins > 50 > result.losses > 0
    result = ttt.match("best", "best", start=ttt.Position.parse("12"), games=4)
    assert (result.wins, result.losses) == (2, 2)
    assert isinstance(ttt.Position(), ttt.State)


def broken(**members):
    state = SimpleNamespace(turn="X", outcome=None, legal_moves=[1], play=lambda move: state)
    vars(state).update(members)
    for name in [name for name, value in members.items() if value is ...]:
        delattr(state, name)
    return state


class Sharing(Nim):
    def play(self, move):
        self.heaps[move[0]] = move[1]
        return Sharing(self.heaps, OTHER[self.turn])


class Tally:
    """Its play changes it and returns it, while its turn and its moves stay the same."""

    turn, legal_moves, total = "X", (1, 2), 0
    outcome = property(lambda self: "X" if self.total > 5000 else None)

    def play(self, move):
        self.total += move
        return self


class Shuffled(Nim):
    @property
    def legal_moves(self):
        return sample(moves := list(super().legal_moves), len(moves))

    def play(self, move):
        return Shuffled(**vars(super().play(move)))


class Take:
    """A move that equals no other."""

    def __init__(self, pair):
        self.pair = pair


class Fresh(Nim):
    @property
    def legal_moves(self):
        return list(map(Take, super().legal_moves))

    def play(self, move):
        return Fresh(**vars(super().play(move.pair)))


@pytest.mark.parametrize("game", [Shuffled, Fresh])
def test_moves_may_come_in_any_order_and_be_new_objects(game):
    start = game((1, 2, 2))
    assert ttt.minimax(start, 5).score == math.inf
    assert start.play(ttt.mcts(start, 500, seed=1).move).heaps == (0, 2, 2)
    result = ttt.match(lambda state: ttt.minimax(state, 5).move, "random", start=start, games=4)
    assert [end.outcome for end in result.games[::2]] == ["X", "X"]
    with pytest.raises(ttt.BotError, match="not one of legal_moves"):
        ttt.match(lambda state: "all", "random", start=start)


def changing():
    state = broken(play=lambda move: setattr(state, "turn", OTHER[state.turn]) or state)
    return state


@pytest.mark.parametrize(
    "use",
    [
        lambda state: ttt.minimax(state, 3),
        lambda state: ttt.mcts(state, 3),
        lambda state: ttt.match("random", "random", start=state, max_plies=3),
        lambda state: ttt.match(lambda _: 1, lambda _: 1, start=state, max_plies=3),
    ],
)
@pytest.mark.parametrize(
    ("state", "cause"),
    [
        *((broken(**{name: ...}), name) for name in ("turn", "outcome", "legal_moves", "play")),
        *((broken(**{name: list}), f"{name} .* @property") for name in ("turn", "legal_moves")),
        (broken(turn=1), "turn must be 'X' or 'O', not 1"),
        (broken(outcome=False), "outcome must be None"),
        (broken(outcome="tie"), "outcome must be .* not 'tie'"),
        (broken(legal_moves=[]), "legal_moves is empty"),
        (broken(legal_moves=None), "legal_moves must be a list"),
        (broken(legal_moves=[[1, 2]]), "legal_moves must be hashable"),
        (broken(play=lambda move: None), "play must return a new state"),
        (changing(), "play must return a new state"),
        (Tally(), "play must return a new state"),
        (broken(play=lambda move: broken(turn="x")), "turn must be"),
    ],
)
def test_a_state_that_breaks_the_protocol_is_told_which_member(use, state, cause):
    with pytest.raises(ttt.GameError, match=cause):
        use(state)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: ttt.mcts(Nim((1,)), 0), "simulations"),
        (lambda: ttt.mcts(Nim((1,)), c=math.nan), "c must"),
        (lambda: ttt.mcts(Nim((1,)), seed=[]), "seed"),
        (lambda: ttt.mcts(Nim), "Nim is a class"),
        (lambda: ttt.match("easy", "random", start=Nim((1,))), "or 'random', not 'easy'"),
        (lambda: ttt.match("random", "random", start=Nim((0,))), "already over"),
        (lambda: ttt.minimax(Sharing([9]), 9), "play must return a new state"),
        (lambda: ttt.mcts(Sharing([9])), "play must return a new state"),
        (lambda: ttt.match("easy", "easy", max_plies=0), "max_plies"),
        (lambda: ttt.match("easy", "easy", game="4x4", start=ttt.Position()), "not a position of"),
        (
            lambda: ttt.match(lambda _: (0, 5), "random", start=Nim((2,))),
            r"returned \(0, 5\), .* legal_",
        ),
        (lambda: ttt.match(ttt.mcts, "random", start=Nim((2,))), r"return its \.move"),
        (lambda: ttt.solve(Nim((1,))), "a Position is needed"),
    ],
)
def test_bad_input_is_a_game_error(attempt, cause):
    with pytest.raises(ttt.GameError, match=cause):
        attempt()
