"""Plays every first game with the page's own Python, for `js/player.js` to show during the wait.

| Key | Holds |
|---|---|
| `calls` | Edits to the page: a selector, the name of a method or a property or `add`, and values |
| `answers` | Each the square that it is for, and the numbers of its calls. Sorted, to pack well |
| `scenes` | Each a phase and its ways on: how many scenes back it leads, and an answer |
| `phases` | Whether a tap or a reply leads on, and each square's answer to a tap that does not |
| `restart` | The answer to New game |
| `keys` | For each square, what the keys do there |

The game starts at the last scene.
"""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeAlias, TypeVar

from ttt.game.look import Look
from ttt.game.rules import Square
from ttt.markup import Element, to_html
from ttt.ui.parts import diff
from ttt.ui.parts.board_input import NAVIGATION, KeyPress, Point
from ttt.ui.shell import first_game
from ttt.ui.shell.model import Shell, start
from ttt.ui.shell.view import view

T = TypeVar("T")
Call: TypeAlias = tuple[object, ...]
Answer: TypeAlias = tuple[int, ...]
Phase: TypeAlias = tuple[first_game.Kind, bool]  # and whether the game is over
Scene: TypeAlias = tuple[Phase, tuple[tuple[int, Answer], ...]]


def record() -> str:
    """As JSON that is safe inside a `<script>`."""
    recorder = _Recorder()
    recorder.scene(start())
    restart = recorder.restart()
    phases = list(recorder.refusals)
    answers = {answer: number for number, answer in enumerate(sorted(recorder.answers))}
    recording = {
        "pause": round(1000 * Look.pause_seconds),
        "keys": [_keys(square) for square in recorder.squares],
        "calls": list(recorder.calls),
        "answers": list(answers),
        "restart": answers[restart],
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
        self.squares = range(start().model.position.rules.size)
        self.calls: dict[Call, int] = {}
        self.answers: set[Answer] = set()
        self.scenes: dict[Scene, int] = {}
        self.refusals: dict[Phase, dict[Square, Answer]] = {}
        self._visited: dict[object, int] = {}
        self._restarts: list[tuple[list[Element], list[Element]]] = []  # views before and after

    def scene(self, shell: Shell) -> int:
        position, cursor = shell.model.position, shell.model.input.cursor
        key = position.outcome or (position, position.last_square)
        if key in self._visited:
            return self._visited[key]
        replies = shell.screen.replies(shell.model)
        phase: Phase = "reply" if replies else "tap", bool(position.outcome)
        refusals = self.refusals.setdefault(phase, {})
        moves = {square: first_game.after(shell, [("reply", square)]) for square in replies}
        views = [view(shell)]  # what a move may find on show: this, or a refusal
        for square in self.squares:
            # The player moves the keyboard's place by itself, so here it stays put.
            tapped = first_game.after(shell, [("tap", square), ("point", cursor)])
            if tapped.model.position != position:
                moves[square] = tapped
                continue
            if square not in refusals:
                refusals[square] = self._answer(square, views[:1], tapped)
            if len(views) == 1:
                views.append(view(tapped))
        if position.ply:
            restarted = view(first_game.after(shell, [("new-game", 0)]))
            self._restarts += ((before, restarted) for before in views)
        else:  # or the empty board after New game
            views.append(view(first_game.after(shell, [("tap", 0), ("new-game", 0)])))
        ways = ((self.scene(moved), self._answer(at, views, moved)) for at, moved in moves.items())
        self._visited[key] = _numbered(self.scenes, (phase, tuple(ways)))
        return self._visited[key]

    def restart(self) -> Answer:
        """One answer to New game, which fits whatever is on show."""
        regions = zip(*(zip(*pair, strict=True) for pair in self._restarts), strict=True)
        edits = (_overwriting(pairs, f"#{pairs[0][0].attributes['id']}") for pairs in regions)
        return self._kept(0, (edit for each in edits for edit in each))

    def _answer(self, square: Square, views: list[list[Element]], shell: Shell) -> Answer:
        after = view(shell)
        edits = (
            edit
            for before in views
            for old, new in zip(before, after, strict=True)
            if old != new
            for edit in diff.between(old, new, f"#{new.attributes['id']}")
        )
        return self._kept(square, edits)

    def _kept(self, square: Square, edits: Iterator[diff.Edit]) -> Answer:
        calls = (_numbered(self.calls, _call(edit)) for edit in edits)
        self.answers.add(answer := (square, *dict.fromkeys(calls)))
        return answer


def _overwriting(changes: Iterable[tuple[Element, ...]], path: str) -> Iterator[diff.Edit]:
    """Edits that serve for each of these changes of an element. All have the same aim."""
    pairs = [(old, new) for old, new in changes if old != new]
    attributes = {
        name: new.attributes.get(name)
        for old, new in pairs
        for name in old.attributes | new.attributes
        if old.attributes.get(name) != new.attributes.get(name)
    }
    yield from (diff.Edit(path, "attribute", *each) for each in attributes.items())
    contents = [(old.content, new.content) for old, new in pairs if old.content != new.content]
    children = [
        zip(old, new, strict=True)
        for old, new in contents
        if isinstance(old, tuple) and isinstance(new, tuple)
        if [*map(diff.identity, old)] == [*map(diff.identity, new)]
    ]
    if len(children) == len(contents):
        for number, child in enumerate(zip(*children, strict=True), 1):
            yield from _overwriting(child, f"{path}>:nth-child({number})")
    elif isinstance(content := contents[0][1], str):
        yield diff.Edit(path, "property", "textContent", content)
    else:
        yield diff.Edit(path, "property", "innerHTML", "".join(map(to_html, content)))


def _numbered(table: dict[T, int], thing: T) -> int:
    return table.setdefault(thing, len(table))


def _call(edit: diff.Edit) -> Call:
    html = "".join(map(to_html, edit.elements))
    if edit.path.startswith("#score") and edit.name == "textContent":
        return edit.path, "add", int(str(edit.value))  # every game is recorded from a score of 0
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
    screen, model = shell.screen, shell.model
    meanings = {}
    for ctrl in (False, True):
        for key in (*NAVIGATION, *"123456789"):
            if event := screen.on_key(model, KeyPress(key, ctrl, square)):
                played = screen.position(screen.update(model, event)[0]).last_square
                meaning = ("point", event.square) if isinstance(event, Point) else ("tap", played)
                meanings["Ctrl+" * ctrl + key] = meaning
    return meanings


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(record(), encoding="utf-8")
