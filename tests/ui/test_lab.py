import inspect
from collections import Counter

import pytest

from support.headless import Page
from support.reference import remembered_score
from ttt import Meter, Position
from ttt.search.alpha_beta import alpha_beta
from ttt.search.depth_first import depth_first
from ttt.ui.lab import tape
from ttt.ui.lab.model import PRESETS
from ttt.ui.lab.outline import lay_out, outline
from ttt.ui.lab.words import bound


@pytest.mark.parametrize("algorithm", ["depth-first", "alpha-beta", "mcts"])
@pytest.mark.parametrize("position", ["moves=1593", "game=misere&moves=5137"])
def test_every_step_has_a_sentence_and_a_true_tidy_tree(algorithm, position):
    page = Page(f"lab={algorithm}&{position}")
    while not (lab := page.model.lab).tape.is_last(lab.step):
        assert page.text("lab-sentence").endswith(".")
        shown = outline(lab)
        places = lay_out(shown, lab.columns)
        assert lab.tape[lab.step].path in places
        for left, right in zip(
            ordered := sorted(places, key=lambda path: (len(path), path)), ordered[1:], strict=False
        ):
            assert len(left) < len(right) or places[right] - places[left] > 0.99
        for node in shown:
            if node.branch.state == "done" and not node.branch.record:
                truth, score = remembered_score(node.position), node.branch.score
                assert {"": truth == score, "≤": truth <= score, "≥": truth >= score}[
                    bound(node.branch)
                ]
        page.use("lab-step")
    assert page.text("lab-sentence").startswith("Done")


def test_back_shows_the_step_before():
    page = Page("lab=mcts&moves=15")
    trees = []
    for _ in range(30):
        trees.append(page.elements(role="tree"))
        page.use("lab-step")
    while trees:
        page.use("lab-back")
        assert page.elements(role="tree") == trees.pop()


def test_a_long_search_is_held_in_bounded_space():
    page = Page("lab=alpha-beta&moves=start")
    page.use("lab-rush")
    page.work()
    lab = page.model.lab

    def size(branch):
        return 1 + sum(map(size, branch.children))

    assert lab.tape[lab.step].nodes == 20_866
    assert size(lab.tape[lab.step].tree) < 5000
    assert lab.step - lab.tape.oldest <= tape.MEMORY + 2
    assert max(Counter(len(node.path) for node in outline(lab)).values()) <= lab.columns


@pytest.mark.parametrize("search", [depth_first, alpha_beta])
def test_an_unwatched_search_reports_no_steps(search):
    watched, unwatched = Meter(watched=True), Meter()
    yields = [len(list(search(Position.parse("159"), meter))) for meter in (watched, unwatched)]
    assert watched.nodes == unwatched.nodes
    assert yields[0] >= 2 * watched.nodes > 60 * yields[1]


def test_the_source_on_show_is_the_engines():
    assert inspect.getsource(depth_first) in Page("lab=depth-first").text("lab-explanation")


def test_setting_up_a_position_leaves_the_game_alone():
    page = Page("moves=15")
    game = page.model.turns
    page.use("lab-open")
    seen = [str(page.model.lab.position)]
    for action in [
        ("square", 8),
        ("take-back",),
        ("typed", "x../.../..."),
        ("square", 4),
        ("take-back",),
        ("clear",),
        ("preset", "game"),
    ]:
        page.use(f"lab-{action[0]}", *action[1:])
        seen.append(str(page.model.lab.position))
    assert seen == ["15", "159", "15", "X../.../...", "X../.O./...", "X../.../...", "start", "15"]
    page.use("lab-typed", "14253")
    assert "nothing to search" in page.text("lab-messages")
    page.use("lab-misere", "on")
    assert page.model.lab.position == Position.parse("15", "misere")
    page.use("lab-close")
    assert page.model.turns == game
    assert not any(preset.outcome for preset in PRESETS.values())


@pytest.mark.parametrize(
    ("text", "expected"), [("1000", "10⁵⁴"), ("1", "10⁻⁶"), ("0", "must be"), ("", "must be")]
)
def test_the_reader_can_change_b(text, expected):
    page = Page("lab=mcts")
    page.work()
    page.use("lab-branching", text)
    assert expected in page.text("lab-scale")
