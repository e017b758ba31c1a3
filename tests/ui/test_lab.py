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
    while not (lab := page.model).is_at_end:
        assert page.text("lab-sentence").endswith(".")
        shown = outline(lab)
        places = lay_out(shown, lab.columns)
        assert lab.frame.path in places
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
        page.use("step")
        page.work(slices=5)
    assert page.text("lab-sentence").startswith("Done")


def test_back_shows_the_step_before():
    page = Page("lab=mcts&moves=15")
    trees = []
    for _ in range(30):
        trees.append(page.elements(role="tree"))
        page.use("step")
    while trees:
        page.use("back")
        assert page.elements(role="tree") == trees.pop()


def test_an_earlier_visit_steps_on_after_another_search_has_run():
    page, fresh = Page("lab=alpha-beta&moves=start"), Page("lab=alpha-beta&moves=start")
    page.paste("lab=alpha-beta&moves=start")
    page.use("rush")
    page.work()
    page.go(-1)
    for each in (page, fresh):
        for _ in range(3 * tape.AHEAD):
            each.use("step")
            each.work(slices=5)
    assert page.model.step == 3 * tape.AHEAD
    assert page.model.frame == fresh.model.frame


def test_a_long_search_is_held_in_bounded_space():
    page = Page("lab=alpha-beta&moves=start")
    page.use("rush")
    page.work()
    lab = page.model

    def size(branch):
        return 1 + sum(map(size, branch.children))

    assert lab.frame.nodes == 20_866
    assert size(lab.frame.tree) < 5000
    assert lab.step - lab.reel.first <= tape.MEMORY + 2 * tape.AHEAD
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
    page.use("show-screen", "lab")
    seen = [str(page.model.position)]
    for action in [
        ("add-move", 8),
        ("take-back",),
        ("typed-position", "x../.../..."),
        ("add-move", 4),
        ("take-back",),
        ("clear",),
        ("choose-preset", "game"),
    ]:
        page.use(*action)
        seen.append(str(page.model.position))
    assert seen == ["15", "159", "15", "X../.../...", "X../.O./...", "X../.../...", "start", "15"]
    page.use("typed-position", "14253")
    assert "nothing to search" in page.text("lab-messages")
    page.use("set-misere", "on")
    assert page.model.position == Position.parse("15", "misere")
    page.use("home")
    assert page.model.turns == game
    assert not any(preset.outcome for preset in PRESETS.values())


@pytest.mark.parametrize(
    ("text", "expected"), [("1000", "10⁵⁴"), ("1", "10⁻⁶"), ("0", "must be"), ("", "must be")]
)
def test_the_reader_can_change_b(text, expected):
    page = Page("lab=mcts")
    page.work()
    page.use("set-branching", text)
    assert expected in page.text("lab-scale")
