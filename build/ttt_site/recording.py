"""Plays every first game with the page's own Python, for `js/player.js` to show during the wait.

| Key | Holds |
|---|---|
| `calls` | Edits to the page: a selector, the name of a method or a property, and its values |
| `answers` | Each the square that it is for, and the numbers of its calls. Sorted, to pack well |
| `scenes` | Each a phase and its ways on: how many scenes back it leads, and an answer |
| `phases` | Whether a tap or a reply leads on, and each square's answer to a tap that does not |
| `keys` | For each square, what the keys do there |

The game starts at the last scene.
"""

import json
from functools import cache
from typing import TypeAlias, TypeVar

from ttt.game.rules import Square
from ttt.markup import Element, to_html
from ttt.ui.parts import diff
from ttt.ui.parts.board import Point
from ttt.ui.parts.board_input import NAVIGATION, KeyPress
from ttt.ui.parts.jobs import PAUSE_SECONDS
from ttt.ui.shell import first_game
from ttt.ui.shell.model import Shell, start
from ttt.ui.shell.view import view

T = TypeVar("T")
Call: TypeAlias = tuple[object, ...]
Answer: TypeAlias = tuple[int, ...]
Phase: TypeAlias = tuple[first_game.Kind, bool]  # and whether the game is over
Scene: TypeAlias = tuple[Phase, tuple[tuple[int, Answer], ...]]


@cache
def record() -> str:
    """As JSON that is safe inside a `<script>`."""
    recorder = _Recorder()
    recorder.scene(start())
    phases = list(recorder.refusals)
    answers = {answer: number for number, answer in enumerate(sorted(recorder.answers))}
    recording = {
        "pause": round(1000 * PAUSE_SECONDS),
        "keys": [_keys(square) for square in recorder.squares],
        "calls": list(recorder.calls),
        "answers": list(answers),
        "phases": [
            {"by": by, "refusals": {square: answers[answer] for square, answer in each.items()}}
            for (by, _), each in recorder.refusals.items()
        ],
        "scenes": [
            [phases.index(phase), *((number - to, answers[answer]) for to, answer in ways)]
            for (phase, ways), number in recorder.scenes.items()
        ],
    }
    return json.dumps(recording, ensure_ascii=False, separators=(",", ":")).replace("</", "<\\/")


class _Recorder:
    """Takes it that a move's edits depend only on the board and the move before, and a refusal's
    only on the phase and the square. A test holds that to every order of moves.
    """

    def __init__(self) -> None:
        self.squares = range(start().page.model.position.rules.size)
        self.calls: dict[Call, int] = {}
        self.answers: set[Answer] = set()
        self.scenes: dict[Scene, int] = {}
        self.refusals: dict[Phase, dict[Square, Answer]] = {}
        self._visited: dict[object, int] = {}

    def scene(self, shell: Shell) -> int:
        model = shell.page.model
        position = model.position
        key = position.outcome or (position, position.last_square)
        if key in self._visited:
            return self._visited[key]
        replies = shell.page.screen.replies(model)
        phase: Phase = "reply" if replies else "tap", bool(position.outcome)
        refusals = self.refusals.setdefault(phase, {})
        moves = {square: first_game.after(shell, "reply", square) for square in replies}
        views = [view(shell)]  # what a move may find on show: this, or a refusal
        for square in self.squares:
            # The player moves the keyboard's place by itself, so here it stays put.
            tapped = first_game.after(first_game.after(shell, "tap", square), "point", model.cursor)
            if tapped.page.model.position != position:
                moves[square] = tapped
                continue
            if square not in refusals:
                refusals[square] = self._answer(square, views[:1], tapped)
            if len(views) == 1:
                views.append(view(tapped))
        ways = ((self.scene(moved), self._answer(at, views, moved)) for at, moved in moves.items())
        self._visited[key] = _numbered(self.scenes, (phase, tuple(ways)))
        return self._visited[key]

    def _answer(self, square: Square, views: list[list[Element]], shell: Shell) -> Answer:
        after = view(shell)
        calls = (
            _numbered(self.calls, _call(edit))
            for before in views
            for old, new in zip(before, after, strict=True)
            if old != new
            for edit in diff.between(old, new, f"#{new.attributes['id']}")
        )
        self.answers.add(answer := (square, *dict.fromkeys(calls)))
        return answer


def _numbered(table: dict[T, int], thing: T) -> int:
    return table.setdefault(thing, len(table))


def _call(edit: diff.Edit) -> Call:
    html = "".join(map(to_html, edit.elements))
    if edit.kind == "attribute" and edit.value is None:
        return edit.path, "removeAttribute", edit.name
    return edit.path, *{
        "attribute": ("setAttribute", edit.name, edit.value),
        "property": (edit.name, edit.value),
        "append": ("insertAdjacentHTML", "beforeend", html),
        "replace": ("outerHTML", html),
        "remove": ("remove",),
    }[edit.kind]


def _keys(square: Square) -> dict[str, tuple[str, Square | None]]:
    """What each key does on this square: moves the focus to a square, or plays one."""
    shell = start()
    screen, model = shell.page.screen, shell.page.model
    meanings = {}
    for ctrl in (False, True):
        for key in (*NAVIGATION, *"123456789"):
            if event := screen.on_key(model, KeyPress(key, ctrl, square)):
                played = screen.position(screen.update(model, event)[0]).last_square
                meaning = ("point", event.square) if isinstance(event, Point) else ("tap", played)
                meanings["Ctrl+" * ctrl + key] = meaning
    return meanings
