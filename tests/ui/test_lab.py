import inspect
import operator
from collections import Counter

import pytest

import ttt
from support.headless import Page, walk
from ttt import Meter, Position
from ttt.textbook.depth_first import depth_first
from ttt.textbook.minimax import alpha_beta
from ttt.ui.lab import trace
from ttt.ui.lab.model import PRESETS
from ttt.ui.lab.outline import outline
from ttt.ui.lab.plan import ALGORITHMS, Algorithm
from ttt.ui.parts.effects import Reveal, Share


def ended(link):
    page = Page(link)
    page.use("rush")
    page.work(slices=200_000)
    assert page.model.is_at_end
    return page


def tapped(page, path):
    page.use("inspect", " ".join(map(str, path)))
    return page.text("lab-sentence")


def test_compare_counts_the_whole_tree():
    page = Page("lab=depth-first")
    page.use("compare")
    page.work(slices=200_000)
    assert "549,946 nodes, alpha-beta 20,866" in page.text("lab-verdict")
    assert "it visited 549,946 positions, where this rough formula" in page.text("lab-scale")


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
        for _ in range(3 * trace.AHEAD):
            each.use("step")
            each.work(slices=5)
    assert page.model.step == 3 * trace.AHEAD
    assert page.model.frame == fresh.model.frame


def test_a_long_search_is_held_in_bounded_space():
    lab = ended("lab=alpha-beta&moves=start").model

    def size(branch):
        return 1 + sum(map(size, branch.children))

    assert lab.frame.nodes == 20_866
    assert size(lab.frame.tree()) < 5000
    assert lab.step - lab.trace.first <= trace.MEMORY + 2 * trace.AHEAD
    assert max(Counter(len(node.path) for node in outline(lab)).values()) <= lab.columns


def test_every_folded_board_unfolds_and_the_limits_of_memory_are_told():
    page = ended("lab=alpha-beta&moves=start")
    path, told = (8,), []
    while (branch := page.model.node(path)[1]).size:
        told.append(tapped(page, path))
        assert page.elements(aria_selected="true")[0].attributes["aria-expanded"] == "true"
        path = (*path, branch.children[0].move)
    assert len(path) > 4
    assert "only the line that gave it is kept" in told[2]
    page.shell = page.shell.with_model(page.model.at(0))
    page.use("back")
    assert "Restart to see the earlier ones" in page.text("lab-sentence")


def test_a_tap_explains_a_cut_and_a_second_tap_folds():
    page = ended("lab=alpha-beta&moves=152374")
    assert tapped(page, (8, 7)) == (
        "Never tried. With α = 0 and β = −8, X can do at least as well elsewhere, "
        "so the search prunes O's bottom middle."
    )
    assert tapped(page, (8,)).startswith("At most −8, from 1 position. It pruned bottom middle")
    assert len(page.elements(id="node-8-7")) == 1
    tapped(page, (8,))
    assert page.elements(id="node-8-7") == []


def test_monte_carlo_is_the_librarys():
    lab = (page := ended("lab=mcts&moves=462")).model
    assert "%" not in tapped(page, ()) + page.elements(id="node")[0].content[0].content
    found = ttt.mcts(lab.position, 500, seed=0)
    visits = {str(child.move + 1): child.record.visits for child in lab.node(())[1].children}
    assert (visits, str(lab.frame.verdict[0] + 1)) == (found.visits, found.move)


def test_the_key_fits_the_game():
    assert "O's are negative" in Page("lab=depth-first").text("lab-explanation")
    assert "less X's" in Page("lab=minimax&game=misere").text("lab-explanation")


@pytest.mark.parametrize(
    ("action", "told"),
    [
        (("typed-position", " "), "Type some moves"),
        (("tap", 2), "That move would end the game"),
        (("tap", 4), "That square is taken: centre"),
    ],
)
def test_a_refusal_keeps_the_position_and_goes_with_the_next_action(action, told):
    page = Page("lab=mcts&moves=1524")
    page.use(*action)
    page.work()
    assert told in page.text("lab-messages")
    assert str(page.model.position) == "1524"
    page.use("step")
    assert page.text("lab-messages") == ""


def test_connect_four_is_offered_set_up_and_kept_through_other_algorithms():
    page = Page("game=connect4&opponent=human&moves=44")
    page.use("show-screen", "lab")
    assert (page.model.plan.algorithm, str(page.model.position)) == ("minimax", "44")
    page.use("tap", 3)
    assert str(page.model.position) == "444"
    page.use("typed-position", "column 4, 4 5 3")
    page.use("choose-algorithm", "depth-first")
    assert "too large" in page.text("lab-sentence")
    assert page.model.position == PRESETS["One way out"]
    page.use("choose-rules", "connect4")
    assert (page.model.plan.algorithm, str(page.model.position)) == ("minimax", "4453")
    page.use("choose-preset", "game")
    assert str(page.model.position) == "44"


@pytest.mark.parametrize(
    "link",
    [
        "lab=minimax&game=connect4&moves=4453&depth=3",
        "lab=minimax&game=misere&moves=5&depth=4&prune=off&order=worst",
        "lab=alpha-beta&game=classic&moves=1&order=best",
        "lab=mcts&game=connect4&moves=44&c=0.8",
    ],
)
def test_a_link_holds_the_settings(link):
    assert Page(link).model.plan.link == link


def test_the_keys_of_a_presenter():
    page, steps = Page("lab=minimax"), []
    for key, where in [
        (" ", {}),
        ("ArrowRight", {"is_on_button": True}),
        (" ", {"is_on_button": True}),
        (" ", {}),
        ("PageDown", {"target": "lab-tree"}),
        ("ArrowLeft", {}),
        ("ArrowLeft", {"target": "lab-tree"}),
    ]:
        page.press(key, **where)
        steps.append(page.model.step)
    assert steps == [1, 2, 2, 3, 4, 3, 3]


@pytest.mark.parametrize("link", ["lab=alpha-beta&moves=1", "lab=minimax&game=connect4&depth=3"])
def test_each_order_shows_the_nodes_that_it_then_takes(link):
    page, nodes = ended(link), {}
    for order in ("best", "plain", "worst"):
        page.use("choose-order", order)
        page.work()
        assert page.model.is_at_end
        nodes[order] = page.model.frame.nodes
        (choice,) = page.elements(data_value=order, aria_pressed="true")
        assert f"{nodes[order]:,}" in [each.content for each in walk(choice)]
    assert nodes["best"] < nodes["plain"] < nodes["worst"]


def test_compare_names_its_game_and_sets_like_against_like():
    page = Page("lab=depth-first&moves=159")
    page.use("compare-from", "own")
    page.use("compare")
    page.work()
    assert "1,053" in page.text("lab-verdict") and "rough formula" not in page.text("lab-scale")
    assert "Misère: the empty board" in Page("lab=mcts&game=misere").text("lab-comparison")


def test_a_new_search_is_one_entry(monkeypatch):
    def walk(plan, meter):
        return alpha_beta(plan.root, plan.reach, lambda _: 0, meter, operator.gt)

    monkeypatch.setitem(
        ALGORITHMS, "strict", Algorithm("Strict", "keeps ties", walk, ("order",), True)
    )
    page = ended("lab=strict&moves=1593&order=best")
    assert page.model.plan.link == "lab=strict&game=classic&moves=1593&order=best"
    assert page.model.frame.nodes > ended("lab=alpha-beta&moves=1593&order=best").model.frame.nodes
    assert "a win for X" in page.text("lab-sentence") and "Strict" in page.text("lab-choices")


def test_copy_link_takes_what_is_in_the_field_and_a_refusal_is_brought_into_view():
    page = Page("lab=alpha-beta&moves=15")
    page.use("copy-link", "1593")
    assert Share("lab=alpha-beta&game=classic&moves=1593") in page.effects
    page.use("copy-link", "11")
    assert page.effects == [Reveal("#lab-messages")]


def test_monte_carlo_says_when_it_ends_on_a_tie():
    ties = 0
    for position in list(PRESETS.values())[:5]:
        page = ended(f"lab=mcts&game={position.rules.name}&moves={position}")
        visits = sorted(ttt.mcts(position, 500, seed=0).visits.values())
        assert ("tie" in page.text("lab-sentence")) == (visits[-1] == visits[-2])
        ties += visits[-1] == visits[-2]
    assert ties


@pytest.mark.parametrize(
    "search", [depth_first, lambda state, meter: alpha_beta(state, 9, lambda _: 0, meter)]
)
def test_an_unwatched_search_reports_no_steps(search):
    watched, unwatched = Meter(watched=True), Meter()
    yields = [len(list(search(Position.parse("159"), meter))) for meter in (watched, unwatched)]
    assert watched.nodes == unwatched.nodes
    assert yields[0] >= 2 * watched.nodes > 60 * yields[1]


def test_the_source_on_show_is_the_engines():
    assert inspect.getsource(depth_first) in Page("lab=depth-first").text("lab-explanation")


def test_setting_up_a_position_leaves_the_game_alone():
    page = Page("moves=15")
    game = page.model.game.turns
    page.use("show-screen", "lab")
    seen = [str(page.model.position)]
    for action in [
        ("tap", 8),
        ("take-back",),
        ("typed-position", "x../.../..."),
        ("tap", 4),
        ("take-back",),
        ("clear",),
        ("choose-preset", "game"),
    ]:
        page.use(*action)
        seen.append(str(page.model.position))
    assert seen == ["15", "159", "15", "X../.../...", "X../.O./...", "X../.../...", "start", "15"]
    page.use("typed-position", "14253")
    assert "nothing to search" in page.text("lab-messages")
    page.use("choose-rules", "misere")
    assert page.model.position == Position.parse("15", "misere")
    page.use("home")
    assert page.model.game.turns == game
    assert not any(preset.outcome for preset in PRESETS.values())


def test_small_words():
    assert "Misère: a line loses" in Page("lab=alpha-beta&game=misere&moves=5").text("lab-count")
    assert Page("lab=mcts").model.position == PRESETS["The corner trick"]
    assert "never visited" in Page("lab=mcts").text("node")
    page = ended("lab=minimax&game=connect4&moves=4453")
    cut = next(at for at in page.model.node(())[1].children if at.children[-1].state == "pruned")
    tapped(page, (cut.move, cut.children[-1].move))
    assert "×" not in page.text("lab-detail")
    page.use("set-branching", "4")
    page.use("set-depth", "8")
    assert "Yours480.25" in page.text("lab-scale")
    page = Page("lab=depth-first&moves=1425")
    page.use("compare-from", "own")
    page.use("compare")
    page.work()
    assert page.text("lab-verdict").endswith("the solver saw it without a search.")


@pytest.mark.parametrize(
    ("text", "expected"), [("1000", "10⁵⁴"), ("1", "10⁻⁶"), ("0", "must be"), ("", "must be")]
)
def test_the_reader_can_change_b(text, expected):
    page = Page("lab=mcts")
    page.work()
    page.use("set-branching", text)
    assert expected in page.text("lab-scale")
