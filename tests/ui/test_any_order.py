"""In any order of events, the score is that of the games finished, and no game is lost.

The page is read as a person would read it, and is held to a notebook that knows only the rules.
"""

import dataclasses
from copy import copy
from enum import Enum
from typing import NamedTuple

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from support.headless import Page
from support.notebook import Notebook

CHOICES = [
    *((0, "choose-game", game) for game in ("classic", "misere")),
    *((1, "choose-opponent", opponent) for opponent in ("human", "easy", "medium", "link")),
    *((2, "choose-side", side) for side in "XO"),
]
PAIRINGS = [
    *(("classic", opponent, "X") for opponent in ("medium", "medium", "human", "link")),
    *(("classic", "link", "O"), ("classic", "easy", "O"), ("misere", "medium", "X")),
]
STUDY = ["review", "review", "previous", "next", "look-at", "hint", "why", "show-me", "play-on"]
STUDY += ["close-review", "back-to-game"]


class Seen(NamedTuple):
    pairing: tuple
    marks: str
    score: tuple
    is_live: bool
    buttons: dict  # each label's attributes


def read(page):
    elements = page.elements()
    parts = [each.attributes for each in elements]
    by_id = {each["id"]: each for each in parts if "id" in each}
    (game,) = (each["value"] for each in parts if each.get("name") == "game" and "checked" in each)
    counts = {each.attributes.get("data-score"): each.content for each in elements}
    buttons = {
        each.content: each.attributes
        for each in elements
        if isinstance(each.content, str) and "data-action" in each.attributes
        if "hidden" not in by_id["way-back"] or each.attributes["data-action"] != "way-back"
    }
    return Seen(
        (game, by_id["opponent"]["value"], by_id["side"]["value"]),
        "".join(each["data-mark"] or "." for each in parts if "data-mark" in each),
        tuple(int(counts[name]) for name in ("x", "o", "draw")),
        "hidden" in by_id["stepper"],
        buttons,
    )


def take_the_way_back(page):
    offers = [at for label, at in read(page).buttons.items() if label.startswith("Back to your")]
    if offers:
        page.use(offers[0]["data-action"])
    return bool(offers)


def real_game(page):
    """What the board shows once every mode is left."""
    probe = copy(page)
    while not (seen := read(probe)).is_live:
        probe.use("close-review" if "Close review" in seen.buttons else "back-to-game")
    return seen.pairing, seen.marks


def is_frozen(value):
    if dataclasses.is_dataclass(value):
        parts = (getattr(value, field.name) for field in dataclasses.fields(value))
        return value.__dataclass_params__.frozen and all(map(is_frozen, parts))
    if isinstance(value, tuple | frozenset):
        return all(map(is_frozen, value))
    return value is None or isinstance(value, str | int | float | Enum)


class Visitor(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.page, self.notes, self.held = Page(), Notebook(), []
        self.history, self.place = [0], 0  # each a game's index, "lab" or "help"

    def is_playing(self):
        return isinstance(self.history[self.place], int)

    def push(self, entry):
        self.place += 1
        self.history[self.place :] = [entry]

    def arrive(self, place):
        self.place = place
        beneath = next(entry for entry in self.history[place::-1] if entry != "help")
        self.notes.open = self.notes.open if beneath == "lab" else beneath

    def note_a_reply(self):
        seen, game = read(self.page), self.notes.game
        if seen.is_live and seen.marks != game.marks:
            (square,) = (at for at in range(9) if seen.marks[at] != game.marks[at])
            assert game.player() == "computer" and not game.outcome
            self.notes.move(square, by_person=False)

    @precondition(is_playing)
    @rule(squares=st.permutations(range(9)), count=st.sampled_from([1, 2, 9]), waits=st.booleans())
    def tap(self, squares, count, waits):
        for square in squares[:count]:
            seen, game = read(self.page), self.notes.game
            if not seen.is_live and seen.marks == game.marks:
                return  # from the end of a review, a move goes on with the game
            self.page.use("tap", square)
            is_free = game.marks[square] == "." and not game.outcome
            if seen.is_live and is_free and game.player() == "person":
                self.notes.move(square, by_person=True)
            if waits or count == 9:
                self.page.work()
                self.note_a_reply()

    @precondition(is_playing)
    @rule(index=st.integers(0, 9))
    def answer_late(self, index):
        self.held += self.page.answers()[-1:]
        if self.held:
            self.page.send(self.held[index % len(self.held)])
            self.note_a_reply()

    @precondition(lambda self: self.is_playing() and read(self.page).is_live)
    @rule(action=st.sampled_from(["undo", "undo", "redo"]))
    def undo_or_redo(self, action):
        self.page.use(action)
        getattr(self.notes, action)()

    @precondition(is_playing)
    @rule(actions=st.lists(st.sampled_from(STUDY), min_size=1, max_size=4), pick=st.integers(0, 9))
    def study(self, actions, pick):
        for action in actions:
            seen = read(self.page)
            offered = [at for at in seen.buttons.values() if at["data-action"] == action]
            if not offered and action != "hint":
                continue
            if action == "play-on" and "Play on from here" in seen.buttons:
                self.notes.play_on(9 - seen.marks.count("."))
            value = offered and offered[pick % len(offered)].get("data-value")
            self.page.use(action, *[value] * bool(value))
            self.page.work()
            self.note_a_reply()

    @precondition(is_playing)
    @rule(resets=st.booleans())
    def start_again(self, resets):
        self.page.use("reset-scores" if resets else "new-game")
        self.notes.new_game(*[self.notes.game.pairing] * resets)

    @precondition(is_playing)
    @rule(choice=st.sampled_from(CHOICES))
    def choose(self, choice):
        pairing, (index, action, value) = list(self.notes.game.pairing), choice
        pairing[index] = value
        self.page.use(action, value)
        self.notes.choose(tuple(pairing))

    @precondition(lambda self: self.is_playing() and self.notes.discarded)
    @rule()
    def regret(self):
        assert take_the_way_back(self.page)
        left = self.notes.open
        self.notes.take_the_way_back()
        if self.notes.open != left:
            self.push(self.notes.open)

    @rule(pairing=st.sampled_from(PAIRINGS), moves=st.sampled_from(["", "1", "1425", "14253"]))
    def open_a_link(self, pairing, moves):
        self.page.paste("game={}&opponent={}&side={}&moves={}".format(*pairing, moves))
        self.notes.open_game(pairing, moves)
        self.push(self.notes.open)

    @precondition(is_playing)
    @rule(moves=st.sampled_from(["15", "1425"]))
    def open_a_game_for_review(self, moves):
        self.page.use("open-game", "review", moves, "classic")
        self.notes.open_game(("classic", "human", "X"), moves)
        self.push(self.notes.open)

    @precondition(is_playing)
    @rule(way=st.sampled_from(["lab", "help", "moves=11", "lab=alphabeta", "utm_source=x"]))
    def leave(self, way):
        if "=" in way:  # a link that opens nothing
            self.page.paste(way)
        else:
            self.page.use(*(("show-screen", "lab") if way == "lab" else ("show-help", "play")))
        self.push(self.notes.open if "=" in way else way)

    @precondition(lambda self: not self.is_playing())
    @rule()
    def come_home(self):
        if self.history[self.place] == "lab":
            self.page.use("clear")
        self.page.use("home" if self.history[self.place] == "lab" else "close-help")
        self.arrive(self.place - 1)

    @rule(steps=st.sampled_from([-3, -1, -1, 1]))
    def back_or_forward(self, steps):
        if 0 <= self.place + steps < len(self.history):
            self.page.go(steps)
            self.arrive(self.place + steps)

    @precondition(is_playing)
    @invariant()
    def the_game_and_the_score_are_the_notebooks(self):
        assert real_game(self.page) == (self.notes.game.pairing, self.notes.game.marks)
        assert read(self.page).score == self.notes.score
        assert is_frozen(self.page.model)

    @precondition(is_playing)
    @invariant()
    def every_game_that_was_left_can_be_reached(self):
        """But for one with a friend, which a later link may have carried on."""
        notes, probe = self.notes, copy(self.page)
        left = [*notes.games, *(as_it_was for _, _, as_it_was, _ in notes.discarded)]
        wanted = {(at.pairing, at.marks) for at in left if at.is_own and at.pairing[1] != "link"}
        for _ in range(2 * len(left)):
            wanted -= {real_game(probe)} if wanted else set()
            if not wanted or not take_the_way_back(probe):
                break
        for place, entry in enumerate(self.history if wanted else ()):
            probe = copy(self.page)
            probe.go(place - self.place)
            wanted -= {real_game(probe)} if isinstance(entry, int) else set()
        assert not wanted


TestVisitor = Visitor.TestCase
TestVisitor.settings = settings(max_examples=40, stateful_step_count=30)
