import re
from random import Random

import pytest
from playwright.sync_api import expect

from support.visit import PHONE
from ttt import Meter, Position
from ttt.textbook import number_tree
from ttt.textbook.depth_first import depth_first
from ttt.textbook.minimax import alpha_beta
from ttt.textbook.steps import Enter, Leave, Prune
from ttt.ui.lab.plan import guess

NODES = """all => Object.fromEntries(all.map(node =>
    [node.id, [node.dataset.progress, node.querySelector(".figure").textContent]]))"""
ANSWER_AND_GO_ON = """() => {
    document.querySelector("#trees [data-action=predict]").click();
    document.querySelector("#trees [data-action=rush]").click();
}"""
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("#lab *")]
    .filter(part => !part.children.length && part.textContent && part.getClientRects().length)
    .map(part => parseFloat(getComputedStyle(part).fontSize) * (part.getScreenCTM?.().a ?? 1)))"""


def test_the_tree_on_show_is_the_engines_at_every_step(visit):
    game, watched = visit(), lambda: Meter(watched=True)
    small, large = Position.parse("152374"), Position.parse("4453", "connect4")
    nodes = game.page.get_by_role("treeitem")
    for link, root, search in [
        ("depth-first&moves=152374", small, depth_first(small, watched())),
        ("alpha-beta&moves=152374", small, alpha_beta(small, 9, guess, watched())),
        ("minimax&game=connect4&moves=4453&depth=1", large, alpha_beta(large, 1, guess, watched())),
    ]:
        game.paste_link(f"lab={link}")
        path, expected = [], {}
        for number, step in enumerate(search):
            if number:
                game.page.keyboard.press("Space" if number % 2 else "ArrowRight")
            if isinstance(step, Enter):
                path.append("-".join(["node", *map(str, step.state.history[root.ply :])]))
                expected[path[-1]] = "open", None
            elif isinstance(step, Leave):
                score = step.score
                expected[path.pop()] = "done", 9 * score.result + sum(score)
            elif isinstance(step, Prune):
                expected |= {f"{path[-1]}-{int(at) - 1}": ("pruned", None) for at in step.moves}
            shown = {
                key: (state, int(text.strip("≤≥?").replace("−", "-")) if state == "done" else None)
                for key, (state, text) in nodes.evaluate_all(NODES).items()
                if state != "waiting"
            }
            assert shown == expected
        assert any(state == "pruned" for state, _ in expected.values()) == ("alpha" in link)
    nodes.last.click()
    expect(game.page.locator("#lab-sentence")).to_contain_text("At the horizon it must guess")
    expect(game.page.get_by_role("img", name="open lines")).to_have_count(2)
    game.press("Back")
    assert nodes.evaluate_all(NODES)["node"][0] == "open"


def test_the_lab_is_legible_on_a_projector_and_follows_the_step_on_a_phone(visit):
    game, sizes = visit(viewport={"width": 1024, "height": 768}), []
    links = ("depth-first&moves=start", "alpha-beta&moves=1593", "mcts&game=connect4")
    for link in (*links, "minimax&game=connect4&moves=4453&depth=3"):
        game.paste_link(f"lab={link}")
        for _ in range(6):
            game.page.keyboard.press("ArrowRight")
        sizes.append(game.page.evaluate(SMALLEST_TEXT))
        for part in (game.page.get_by_role("tree"), game.page.locator("ol mark")):
            expect(part).to_be_in_viewport(ratio=0.99)
    assert min(sizes) >= 13
    game.page.set_viewport_size({"width": 1920, "height": 1080})
    assert game.page.evaluate(SMALLEST_TEXT) >= 17

    game.page.set_viewport_size({"width": 375, "height": 600})
    game.paste_link("lab=alpha-beta&moves=15")
    cuts = 0
    while cuts < 2:
        game.press("Step")
        in_view = [game.page.locator("[data-path=end]"), game.page.locator("#lab-sentence")]
        if "prunes" in in_view[1].text_content():
            cuts += 1
            below = f"[id^={in_view[0].get_attribute('id')}-][data-progress=pruned]"
            in_view.append(game.page.locator(below).first)
        for part in in_view:
            expect(part).to_be_in_viewport(ratio=0.95)


def test_playing_and_reading_the_tree_by_keyboard(visit):
    game = visit("#lab=minimax&moves=1593")
    game.choose("Speed", "Very fast")
    game.press("Play")
    expect(game.page.locator("#lab-sentence")).to_contain_text("Done")
    game.press("Depth-first tries all")
    game.press("To the end")
    expect(game.page.locator("#lab-sentence")).to_contain_text("with X at bottom left")
    expect(game.page.locator("pre mark")).to_contain_text("yield Leave")

    menu, count = game.page.get_by_label("Position", exact=True), game.page.locator("#lab-count")
    for control in (game.button("Restart"), game.page.locator(".pad button").nth(1), menu):
        control.dispatch_event("pointerdown")
        control.focus()
        for key in ("PageUp", "PageUp", "Space", "ArrowRight"):
            game.page.keyboard.press(key)
        expect(count).to_contain_text("Step 356 ")
        expect(game.button("Step")).to_be_disabled()
    game.button("To the end").press("Tab")
    game.page.keyboard.press("Space")
    expect(count).to_contain_text("Step 1 ")
    game.press("To the end")
    expect(game.page.locator("#lab-sentence")).to_contain_text("Done")

    tree, selected = (
        game.page.get_by_role("tree"),
        game.page.locator("[role=treeitem][aria-selected=true]"),
    )
    tree.press("ArrowDown")
    expect(selected).to_have_accessible_name("X at top middle: score −8, 39 positions below")
    if selected.get_attribute("aria-expanded") == "true":
        tree.press("ArrowLeft")
    expect(selected).to_have_attribute("aria-expanded", "false")
    tree.press("ArrowRight")
    expect(selected).to_have_attribute("aria-expanded", "true")
    assert tree.get_attribute("aria-activedescendant") == selected.get_attribute("id")


def test_compare_can_be_cancelled_and_counts_live(visit):
    game = visit("#lab=depth-first&moves=1")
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
    game.choose("From", "own")
    game.press("Compare")
    expect(game.page.locator("#lab-verdict")).to_contain_text("59,705 nodes, alpha-beta 2,788")
    game.page.get_by_label("b, moves a turn").fill("35")
    game.page.get_by_label("d, turns a game").fill("80")
    expect(game.page.get_by_role("row", name="Yours")).to_contain_text("1.28 × 10¹¹⁸")
    game.paste_link("lab=mcts")
    game.page.get_by_label("b, moves a turn").fill("9")
    game.go(-1)
    expect(game.page.get_by_label("b, moves a turn")).to_have_value("35")
    game.leave_the_lab_for_connect_four()
    expect(game.squares).to_have_count(42)


@pytest.mark.parametrize(("scheme", "width"), [("dark", 320), ("light", 1280)])
def test_the_lab_stays_bounded_and_accessible(visit, scheme, width):
    game = visit(
        "#lab=depth-first&moves=start",
        color_scheme=scheme,
        viewport={"width": width, "height": 700},
    )
    for algorithm in ("Depth-first tries all", "Depth limit guesses", "Monte Carlo samples"):
        game.press(algorithm)
        game.press("To the end")
        expect(game.page.locator("#lab-count")).not_to_contain_text("Step 1 ")
        if algorithm.startswith("Depth-first"):
            game.press("Pause")
        else:
            expect(game.page.locator("#lab-sentence")).to_contain_text("Done")
        assert 10 <= game.page.get_by_role("treeitem").count() <= 120
        assert not game.overflows_sideways()
        assert game.violations() == []


def test_an_exercise_is_legible_is_answered_by_keyboard_and_saves_a_picture(visit):
    large = number_tree.NumberTree(number_tree.at_random(2, 6, Random(1)))
    game = visit(f"#tree={large}&step=99", viewport={"width": 1024, "height": 768})
    game.settle()
    assert game.page.locator("#trees-tree .numbers text").evaluate_all(
        "all => all.every(text => text.getScreenCTM().a >= 1)"
    )
    expect(game.page.get_by_role("img", name="A game tree")).to_be_in_viewport(ratio=0.99)
    game.page.get_by_label("Tree", exact=True).fill("[[3, 12], [2, 4]]")
    game.page.keyboard.press("Enter")
    game.page.get_by_role("switch", name="Predict").check()
    game.press("Next question")
    game.page.keyboard.press("Tab")
    game.page.keyboard.press("Enter")
    expect(game.page.locator("#trees-sentence")).to_contain_text("Right. B (MIN) takes")
    expect(game.button("Step")).to_be_focused()
    assert game.violations() == []
    game.page.get_by_role("switch", name="Predict").uncheck()
    with game.page.expect_download() as saving:
        game.press("With answers")
    assert saving.value.suggested_filename == "tree-answers.svg"
    assert "≤2" in saving.value.path().read_text("utf-8")


def test_a_double_tap_is_one_answer_and_its_leaves_are_in_view_on_a_phone(visit):
    large = number_tree.NumberTree(number_tree.at_random(2, 6, Random(1)))
    game = visit(f"#tree={large}&predict=on&step=99", **PHONE)
    for _ in range(30):
        game.page.evaluate(ANSWER_AND_GO_ON)
    for part in ("[data-here]", ".held text >> nth=-1"):
        expect(game.page.locator(f"#trees-tree {part}")).to_be_in_viewport(ratio=0.9)
    game.paste_link("tree=((3,1),(2,4,0))&predict=on&step=99")
    for action in ("predict", "rush", "predict"):  # The next two questions follow each other.
        game.page.locator(f"#trees [data-action={action}]").first.dispatch_event("click")
    before = game.page.locator("#trees-count").text_content()
    game.double_tap(*["[data-action=predict]"] * 2)
    assert game.page.locator("#trees-count").text_content() == f"Step {int(before[5:]) + 1}"


def test_worksheets_print_one_to_a_page_without_controls(visit):
    game = visit("#sheets=3&seed=5&shape=2-4")
    expect(game.page.locator("[data-sheet]")).to_have_count(3)
    assert game.violations() == []
    for paper in ("A4", "Letter"):
        pdf = game.page.pdf(format=paper, margin=dict.fromkeys(("top", "bottom"), "1cm"))
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 3 + 2
    game.page.emulate_media(media="print")
    assert game.page.locator(":is(a, button, select):visible").count() == 0


def test_the_keys_step_once_a_typed_position_is_set(visit):
    game = visit("#lab=depth-first")
    game.page.get_by_label("Moves or a diagram").fill("1593")
    game.page.keyboard.press("Enter")
    for step, key in enumerate(("Space", "ArrowRight", "PageDown"), 2):
        game.page.wait_for_function("() => document.activeElement.id === 'lab-step'")
        game.page.keyboard.press(key)
        expect(game.page.locator("#lab-count")).to_contain_text(f"Step {step} ")
    expect(game.page.locator("#lab-sentence")).to_be_in_viewport()
