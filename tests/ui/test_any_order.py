"""Any order of events keeps the position legal and the score right."""

from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from support.headless import Page
from ttt import Position
from ttt.ui.parts.board import Tap

CHOICES = [
    *(("choose-game", game) for game in ("classic", "misere", "4x4", "connect4")),
    *(("choose-opponent", opponent) for opponent in ("human", "easy", "medium", "best")),
    *(("choose-side", side) for side in "XO"),
]


class Interface(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.page, self.held = Page(), []
        # The score as a person would keep it: finished games on paper, and this one in pencil.
        self.paper, self.pencil, self.took_part = Counter(), None, False

    def next_game(self, keeps_score):
        self.paper = self.paper + Counter([self.pencil]) if keeps_score else Counter()
        self.pencil, self.took_part = None, False

    def note_result(self):
        if self.page.model.position.outcome and self.took_part and not self.page.model.aside:
            self.pencil = self.page.model.position.outcome

    @rule(squares=st.lists(st.integers(0, 41), min_size=1, max_size=12), replies=st.booleans())
    def tap(self, squares, replies):
        for square in squares:
            before = self.page.model
            self.page.act(Tap(square % before.position.rules.size))
            if self.page.model.position != before.position:
                assert not before.is_computer(before.position.turn)
                assert bool(self.page.model.aside) == bool(self.pencil or before.aside)
                self.took_part |= not self.page.model.aside
            if replies and self.page.model.is_thinking:
                self.page.work()
            self.note_result()

    @rule()
    def think(self):
        self.held += [(self.page.model.turns, answer) for answer in self.page.answers()[-1:]]

    @precondition(lambda self: self.held)
    @rule(index=st.integers(0, 50))
    def deliver(self, index):
        asked_in, answer = self.held[index % len(self.held)]
        before = self.page.model
        self.page.send(answer)
        if self.page.model.position != before.position:
            assert before.turns is asked_in
            assert before.is_computer(before.position.turn)
        self.note_result()

    @rule(
        action=st.sampled_from(["undo", "redo", "look-at", "play-on", "hint", "why"]),
        ply=st.integers(0, 9),
    )
    def coach(self, action, ply):
        before = self.page.model
        self.page.use(action, *[ply % len(before.turns)] * (action == "look-at"))
        after = self.page.model
        if action == "undo" and after.position != before.position:
            assert not after.is_computers_turn
            self.pencil = self.pencil if after.aside else None
        if len(after.turns) < len(before.turns) and not after.aside:
            self.pencil = None
        self.note_result()

    @rule(resets=st.booleans())
    def start_again(self, resets):
        self.page.use("reset-scores" if resets else "new-game")
        self.next_game(not resets)

    @rule(choice=st.sampled_from(CHOICES))
    def choose(self, choice):
        before = self.page.model.pairing
        self.page.use(*choice)
        if self.page.model.pairing != before:
            self.next_game(False)

    @rule(link=st.sampled_from(["moves=14253", "moves=1425", "moves=14258", "opponent=human"]))
    def open_link(self, link):
        before = self.page.model.pairing
        self.page.paste(link)
        self.next_game(self.page.model.pairing == before)

    @invariant()
    def the_position_is_legal_and_on_the_board(self):
        model = self.page.model
        assert Position.parse(str(model.position), model.pairing.rules) == model.position
        assert len(self.page.elements(data_mark="")) == model.position.rules.size - model.shown

    @invariant()
    def the_score_is_right(self):
        expected = self.paper + Counter([self.pencil])
        assert self.page.model.score == (expected["X"], expected["O"], expected["draw"])


TestInterface = Interface.TestCase
TestInterface.settings = settings(max_examples=60, stateful_step_count=30)
