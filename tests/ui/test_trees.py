"""The exercises on trees of numbers, checked by searches that are written out here."""

import re
from itertools import combinations
from math import inf
from random import Random
from xml.etree import ElementTree

import pytest

from support.headless import Page
from ttt.textbook.number_tree import at_random, parse, write
from ttt.ui.trees.drawing import lay_out

# Figure 5.2 of Russell and Norvig's third edition: worth 3, with the leaves 4 and 6 cut.
CLASSIC = "((3,12,8),(2,4,6),(14,5,2))"


def ragged(rng, depth=4):
    if not depth or (depth < 3 and rng.random() < 0.2):
        return rng.randint(-5, 9)
    return tuple(ragged(rng, depth - 1) for _ in range(rng.choice((1, 2, 2, 2, 3))))


def minimax(tree, path=()):
    if not isinstance(tree, tuple):
        return tree
    return (min if len(path) % 2 else max)(minimax(at, (*path, 0)) for at in tree)


def visited(tree, seen, path=(), alpha=-inf, beta=inf):
    seen.add(path)
    if not isinstance(tree, tuple):
        return tree
    for rank, child in enumerate(tree):
        value = visited(child, seen, (*path, rank), alpha, beta)
        alpha, beta = (alpha, min(beta, value)) if len(path) % 2 else (max(alpha, value), beta)
        if alpha >= beta:
            break
    return beta if len(path) % 2 else alpha


def test_the_textbooks_example():
    page = Page(f"lab=alpha-beta&tree={CLASSIC}&step=9")
    assert page.text("trees-sentence").endswith("So C cuts 4 and 6.")
    page.use("rush")
    assert page.text("trees-sentence") == "Done: A is worth 3. It cut 2 leaves of 9: 4 and 6."
    assert "MIN node C (at most 2) leads to 2, 4 (cut) and 6 (cut)" in page.text("trees-list")
    page.use("choose-search", "minimax")
    page.use("rush")
    assert page.text("trees-sentence") == "Done: A is worth 3. It read every leaf."


@pytest.mark.parametrize("seed", range(40))
def test_cuts_values_and_bounds_are_true(seed):
    tree, seen = ragged(Random(seed)), set()
    visited(tree, seen)
    trace = Page(f"tree={write(tree)}").model.trace
    assert trace.values.keys() == seen and not trace.values[()].bound
    for path, value in trace.values.items():
        true = minimax(trace.nodes[path], path)
        assert {"": true == value.score, "≤": true <= value.score, "≥": true >= value.score}[
            value.bound
        ]


@pytest.mark.parametrize("seed", range(6))
def test_predict_stops_before_each_value_and_cut_and_counts(seed):
    rng = Random(seed)
    page, verdicts = Page(f"tree={write(ragged(rng, 3))}&predict=on&step=999"), []
    while page.model.step < page.model.last:
        step, options = page.model.step, page.elements(data_action="predict")
        page.use("step")
        assert (page.model.step == step) == bool(options)
        assert options or page.model.frame.kind in ("down", "leaf")
        if options:
            page.use("predict", given := rng.choice(options).content)
            kind, path, _ = page.model.frame
            value = kind == "up" and page.model.trace.values[path].score
            right = f"{value:g}".replace("-", "−") if kind == "up" else "Go on"
            verdicts.append(given == ("Cut" if kind == "cut" else right))
            assert page.text("trees-sentence").startswith("Right." if verdicts[-1] else "Wrong")
    assert f"predicted {sum(verdicts)} of {len(verdicts)} " in page.text("trees-sentence")


@pytest.mark.parametrize(
    "text",
    [
        "[[3, -12], [2.5, 4]]",
        "(3 \u221212) (2.50 +4)",
        "\ufeff{{3;-12},\r\n\t{2.5;\u00a04},}\r\n",
        "\uff08\uff08\uff13\uff0c-12\uff09,(2.5,4))",
    ],
)
def test_a_tree_is_read_as_people_type_it(text):
    assert parse(text) == ((3, -12), (2.5, 4))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(("", "needs numbers"), ("7", "needs numbers"), ("((1,2),(3", "lacks 2 closing brackets")),
        *(("(1,2))", "closes no bracket"), ("(1,2]", "closes no bracket"), ("(1,())", "is empty")),
        *(
            ("(1,,2)", "is missing"),
            ("(1,<b>)", "'<b>' is not a number"),
            ("(3-5)", "not a number"),
        ),
        *(("(1,nan)", "not a number"), ("(12345,1)", "too long"), ("(1.0000001,1)", "too long")),
        *(
            ("(" * 5000, "too deep"),
            ("(" * 9 + "1" + ")" * 9, "too deep"),
            (f"({'1,' * 65})", "65 leaves"),
        ),
        *(("[3,12;2,4]", "mixes separators"), ("((0,5 1,5),2)", "mixes separators")),
        *(("3 12 8 2 4 6", "in brackets"), ("(1,000,2)", "'000' is not a number")),
        ("1" * 10_001, "too long"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_tree_is_refused_with_its_cause_and_nothing_is_lost(text, cause):
    page = Page(f"tree={CLASSIC}&step=5")
    page.use("typed-tree", text)
    assert cause in page.text("trees-error")
    assert (write(page.model.tree), page.model.step) == (CLASSIC, 4)


def test_links_and_back():
    link = f"lab=minimax&tree={CLASSIC}&step=7"
    page = Page(link)
    assert (page.model.link, page.text("trees-count")) == (link, "Step 7")
    page.use("random-tree")
    page.work()
    assert write(page.model.tree) != CLASSIC and page.model.step == 0
    page.go(-1)
    assert page.model.link == link and not page.answers()
    assert Page("tree=%28%281%2C2%29%2C3%29).").model.tree == ((1, 2), 3)
    for bad in ("tree=(1,2)&step=x", "tree=(1,2)&lab=mcts", "tree=(1,2)&moves=5", "tree=((1,2"):
        assert "did not open" in Page(bad).text("alert")


@pytest.mark.parametrize("shape", [(2, 6), (4, 3), (8, 2), (64, 1)])
def test_no_boxes_touch_and_all_fit_a_small_projector(shape):
    text = re.sub(r"\b(1\d)", r"-\1", write(at_random(*shape, Random(1))))
    boxes = lay_out(parse(text)).values()
    for one, other in combinations(boxes, 2):
        assert abs(one.x - other.x) > (one.width + other.width) / 2 or abs(one.y - other.y) > 21
    assert max(box.x + box.width / 2 for box in boxes) < 968
    assert max(box.row_bottom for box in boxes) < 520


def test_a_saved_picture_has_its_answers_or_none():
    page, found = Page(f"tree={CLASSIC}&step=6"), {}
    for showing in ("blank", "step", "answers"):
        page.use("save-picture", showing)
        picture = ElementTree.fromstring(page.effects[0].text)
        figures = (at.text or "?" for at in picture.iterfind(".//{*}text[@class='figure']"))
        found[showing] = " ".join(figures).removesuffix(" 3 12 8 2 4 6 14 5 2")
    assert found == {"blank": "? ? ? ?", "step": "? 3 ? ?", "answers": "3 3 ≤2 2"}
