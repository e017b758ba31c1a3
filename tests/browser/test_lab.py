import pytest
from playwright.sync_api import expect

from support.reference import remembered_score
from ttt import Meter, Position
from ttt.search.alpha_beta import alpha_beta
from ttt.search.depth_first import depth_first
from ttt.search.steps import Enter, Leave, Prune

NODES = """all => Object.fromEntries(all.map(node =>
    [node.id.slice(5), [node.dataset.progress, node.querySelector(".figure").textContent]]))"""


@pytest.mark.parametrize(
    ("name", "search"), [("depth-first", depth_first), ("alpha-beta", alpha_beta)]
)
def test_the_tree_on_show_is_the_engines_at_every_step(visit, name, search):
    game, root = visit(f"#lab={name}&moves=152374"), Position.parse("152374")
    nodes, path, expected = game.page.get_by_role("treeitem"), [], {}
    for number, step in enumerate(search(root, Meter(watched=True))):
        if number:
            game.press("Step")
        if isinstance(step, Enter):
            path.append("".join(map(str, step.position.history[root.ply :])))
            expected[path[-1]] = "open", None
        elif isinstance(step, Leave):
            expected[path.pop()] = "done", step.score
        elif isinstance(step, Prune):
            expected |= {f"{path[-1]}{square}": ("pruned", None) for square in step.squares}
        shown = {
            key: (state, int(figure.lstrip("≤≥").replace("−", "-")) if state == "done" else None)
            for key, (state, figure) in nodes.evaluate_all(NODES).items()
            if state != "waiting"
        }
        assert shown == expected
    assert expected[""] == ("done", remembered_score(root))
    assert any(state == "pruned" for state, _ in expected.values()) == (name == "alpha-beta")
    game.press("Back")
    assert nodes.evaluate_all(NODES)[""][0] == "open"


def test_playing_and_reading_the_tree_by_keyboard(visit):
    game = visit("#lab=mcts&moves=1593")
    game.choose("Speed", "Very fast")
    game.press("Play")
    expect(game.page.locator("#lab-sentence")).to_contain_text("Done")
    game.press("Depth-first")
    game.press("Run to the end")
    expect(game.page.locator("#lab-sentence")).to_contain_text("with X at bottom left")
    expect(game.page.locator("mark")).to_contain_text("yield Leave")

    tree, selected = (
        game.page.get_by_role("tree"),
        game.page.locator("[role=treeitem][aria-selected=true]"),
    )
    tree.press("ArrowDown")
    expect(selected).to_have_accessible_name("X at top middle: score −4, 39 positions below")
    if selected.get_attribute("aria-expanded") == "true":
        tree.press("ArrowLeft")
    expect(selected).to_have_attribute("aria-expanded", "false")
    tree.press("ArrowRight")
    expect(selected).to_have_attribute("aria-expanded", "true")
    assert tree.get_attribute("aria-activedescendant") == selected.get_attribute("id")


def test_compare_can_be_cancelled_and_counts_live(visit):
    game = visit("#lab=depth-first")
    game.page.context.set_offline(True)
    row = game.page.get_by_role("row", name="Plain search")
    # Cancelled from within the page, at its first report, however slow the test's own commands are.
    game.page.evaluate("""() => new MutationObserver((_, observer) => {
        if (!document.getElementById("lab-comparison").textContent.includes("running")) return;
        observer.disconnect();
        document.querySelector("[data-action=cancel]").click();
    }).observe(document.body, {subtree: true, childList: true})""")
    game.press("Compare")
    expect(row).to_contain_text("stopped")
    game.press("Compare")
    expect(game.page.locator("#lab-verdict")).to_contain_text("549,946 nodes, alpha-beta 20,866")
    game.page.get_by_label("b, moves a turn").fill("35")
    game.page.get_by_label("d, turns a game").fill("80")
    expect(game.page.get_by_role("row", name="Yours")).to_contain_text("1.28 × 10¹¹⁸")
    game.follow("Play Connect Four against them")
    expect(game.squares).to_have_count(42)


@pytest.mark.parametrize(("scheme", "width"), [("dark", 320), ("light", 1280)])
def test_the_lab_stays_bounded_and_accessible(visit, scheme, width):
    game = visit(
        "#lab=depth-first&moves=start",
        color_scheme=scheme,
        viewport={"width": width, "height": 700},
    )
    for algorithm in ("Depth-first", "Alpha-beta", "Monte Carlo"):
        game.press(algorithm)
        game.press("Run to the end")
        expect(game.page.locator("#lab-count")).not_to_contain_text("Step 1 ")
        if algorithm == "Depth-first":
            game.press("Pause")
        else:
            expect(game.page.locator("#lab-sentence")).to_contain_text("Done")
        assert 10 <= game.page.get_by_role("treeitem").count() <= 120
        assert not game.overflows_sideways()
        assert game.violations() == []
