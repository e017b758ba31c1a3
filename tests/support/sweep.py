"""A restless visitor, who presses whatever the page offers and checks it after every press.

It knows no screen, game or control by name, except those that may rightly take a move or a point
away. So whatever is added to a view or to the catalogue is swept too.
"""

import itertools
import re
from collections import Counter
from copy import copy
from random import Random

from support.bots import WorkerHere, read
from support.controls import TEXT, Control, in_view
from support.headless import Page, text_of
from ttt.ui.parts import names
from ttt.ui.parts.board_input import NAVIGATION, Tap
from ttt.ui.parts.effects import (
    Fetched,
    FetchEditor,
    FileRead,
    ReadBots,
    ReadFile,
    SaveBot,
    Saved,
    Share,
    Shared,
)
from ttt.ui.parts.jobs import Send, Tools
from ttt.ui.shell.routes import HOME
from ttt.ui.shell.update import Reported, ToScreen, jobs

# Some jobs never end, such as the move values of a large board, or a lesson that is playing. So
# after a press each job runs to its end or to its third report, and goes on after the next press.
_REPORTS = 3
_SLICES = 70  # or until it has gone this long without one
_KEYS = (*NAVIGATION, "PageUp", "PageDown", "Escape", " ", "1", "5", "9")
# These take moves back, or lead to another of the person's games, which is their purpose.
_MAY_CHANGE_THE_GAME = ("undo", "way-back")


class Visitor(Page):
    """A page whose jobs run and whose effects are answered, as they are in a browser."""

    def __init__(self, link, seed=0, templates=None):
        super().__init__(link)
        self.rng, self.trail, self.used = Random(f"{link} {seed}"), [link], Counter()
        ticks = itertools.count()
        self.tools = Tools(Random(seed), lambda: next(ticks) / 16, WorkerHere)
        self._templates, self._running = templates or {}, {}
        self.settle()

    def controls(self):
        """Return the controls on show, grouped by their action."""
        squares = [each for each in self.visible() if "data-square" in each.attributes]
        found = {}
        for control in in_view(self):
            found.setdefault(control.action, []).append(control)
        drawn = {each.attributes.get("data-action") for each in self.elements()}
        for control in self._templates.get(self.shell.name, ()):
            if control.action not in drawn:
                found.setdefault(control.action, []).append(control)
        if squares:
            found["tap"] = [Control("tap", (int(at.attributes["data-square"]),)) for at in squares]
        found["key"] = [Control("key", (key,)) for key in _KEYS]
        return found

    def wander(self, presses):
        """Press what has been pressed least, and move often enough for games to get somewhere."""
        screen = self.shell.name
        for _ in range(presses):
            if self.shell.name != screen or self.shell.topic:
                self.do(Control("back"))
                continue
            controls = self.controls()
            if "tap" in controls and self.rng.random() < 0.3:
                self.move()
                continue
            action = min(controls, key=lambda name: self.used[name] + 2 * self.rng.random())
            self.do(self.rng.choice(controls[action]))

    def press_everything(self):
        """Press one control of each action from the state on show, and return to that state."""
        shell, trail = self.shell, self.trail
        for controls in self.controls().values():
            self.shell, self.trail, self._running = shell, list(trail), {}
            self.do(self.rng.choice(controls))
        self.shell, self.trail, self._running = shell, trail, {}

    def move(self):
        legal = _position(self).legal_squares
        on_show = [control for control in self.controls()["tap"] if control.values[0] in legal]
        self.do(self.rng.choice(on_show or self.controls()["tap"]))

    def do(self, control):
        before, was_home = copy(self), self.shell.name == HOME
        action, *values = control.typing(self._typed() if TEXT in control.values else "")
        self.trail.append((action, *values))
        self.used[action] += 1
        try:
            self._press(action, *values)
            self.settle()
            if was_home and self.shell.name == HOME and action not in _MAY_CHANGE_THE_GAME:
                _check_nothing_is_lost(before, self)
        except BaseException as error:
            error.add_note(f"After {self.trail}")
            raise

    def settle(self, to_the_end=False):
        """Answer the effects and run the jobs, and check each page that this shows."""
        sent = Counter()
        _check_the_words(self)
        while event := self._answer() or self._next_report(sent, to_the_end):
            self.send(event)
            _check_the_words(self)

    def _press(self, action, *values):
        if action == "back":
            self.go(-1) if self.shell.place else self.paste(self.trail[0])
        elif action == "tap":
            self.act(Tap(*values, by_touch=self.rng.random() < 0.2))
        elif action == "key":
            cursor = self.elements(tabindex="0", type="button")
            square = cursor[0].attributes.get("data-square") if cursor else None
            self.press(*values, square=square and int(square))
        else:
            self.use(action, *values)

    def _typed(self):
        position = _position(self)
        texts = [str(position), position.board(), *position.legal_moves[:3], "((3,1),2)", "", "?"]
        return self.rng.choice(texts)

    def _answer(self):
        name = self.shell.name
        for effect in self.effects:
            match effect:
                case Share():
                    how = self.rng.choice(["shared", "cancelled", "copied", "refused"])
                    return ToScreen(name, Shared(effect, "a link", how))
                case ReadFile():
                    return ToScreen(name, FileRead("a.txt", self._typed()))
                case ReadBots():
                    return ToScreen(name, read(("a.py", self._typed())))
                case SaveBot(code):
                    how = self.rng.choice(["written", "downloaded", "abandoned"])
                    return ToScreen(name, Saved("a.py", code, how))
                case FetchEditor():
                    return ToScreen(name, Fetched("whole"))
        return None

    def _next_report(self, sent, to_the_end):
        wanted = jobs(self.shell)
        self._running = {key: self._running.get(key) or wanted[key](self.tools) for key in wanted}
        for key, work in self._running.items():
            kind = wanted[key].func if hasattr(wanted[key], "func") else wanted[key]
            slices = _SLICES if sent[kind] < _REPORTS else 0
            for output in itertools.islice(work, None if to_the_end else slices):
                if isinstance(output, Send):
                    sent[kind] += 1
                    return Reported(key, output.event)
        return None


def _check_the_words(page):
    """The status says something, says nothing twice, and says where a bound move must go."""
    visible = page.visible()
    ids = [each.attributes["id"] for each in page.elements() if "id" in each.attributes]
    assert len(ids) == len(set(ids))
    for status in (each for each in visible if each.attributes.get("role") == "status"):
        parts = [status] if isinstance(status.content, str) else status.content
        said = [text_of(part).strip() for part in parts]
        sentences = [at.rstrip(".!?") for part in said for at in re.split(r"(?<=[.!?])\s+", part)]
        sentences = list(filter(None, sentences))
        assert sentences, "the status is empty"
        assert len(set(sentences)) == len(sentences), said
        assert not _is_bound(page) or names.where(_position(page)) in " ".join(said), said
        assert not re.search(r"[{}]|\bNone\b|\.\.(?!\.)", re.sub("'.*'", "", " ".join(said))), said


def _position(page):
    return page.shell.screen.position(page.model)


def _is_bound(page):
    """Whether the person can move now, but only in some part of the board."""
    position, probe = _position(page), copy(page)
    if not names.where(position):
        return False
    probe.act(Tap(position.legal_squares[0]))
    return _position(probe) != position


def _game_and_score(page):
    """Return the real game's moves and score, as a person would read them after leaving a mode."""
    probe = copy(page)
    while "hidden" not in probe.elements(id="stepper")[0].attributes:
        probe.use("close-review" if probe.elements(data_action="close-review") else "back-to-game")
    moves = [each.attributes.get("aria-label") for each in probe.elements(data_action="look-at")]
    return (probe.text("title"), *filter(None, moves)), probe.score


def _check_nothing_is_lost(before, after):
    """A game that the person played in goes on, or the way back leads to it and its score."""
    game, score = _game_and_score(before)
    if not before.model.game.is_own and not any(score):
        return
    if before.model.game.turns[-1].by == "computer":  # it can make that move again
        game = game[:-1]
    probe = copy(after)
    for _ in range(len(after.trail)):
        now, points = _game_and_score(probe)
        if now[: len(game)] == game and sum(points) >= sum(score):
            return
        assert "hidden" not in probe.elements(id="way-back")[0].attributes, (game, score)
        probe.use("way-back")
    raise AssertionError(f"no way leads back to {game} and {score}")
