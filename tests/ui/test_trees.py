"""The exercises on trees of numbers, checked by searches that are written out here."""

import re
from itertools import combinations
from math import inf
from random import Random
from xml.etree import ElementTree

import pytest

from support.headless import Page
from ttt.textbook.number_tree import NumberTree, at_random, parse
from ttt.textbook.steps import Enter, Leave, Prune
from ttt.ui.diagrams.numbers import lay_out
from ttt.ui.diagrams.worked import Worked
from ttt.ui.parts.effects import Share

# Figure 5.2 of Russell and Norvig's third edition: worth 3, with the leaves 4 and 6 cut.
CLASSIC = "((3,12,8),(2,4,6),(14,5,2))"


def write(tree):
    return str(NumberTree(tree))


def ragged(rng, depth=4):
    if not depth or (depth < 3 and rng.random() < 0.2):
        return rng.choice([*range(-5, 10), inf, -inf])
    return tuple(ragged(rng, depth - 1) for _ in range(rng.choice((1, 2, 2, 2, 3))))


def minimax(tree, path=()):
    if not isinstance(tree, tuple):
        return tree
    return (min if len(path) % 2 else max)(minimax(at, (*path, 0)) for at in tree)


def visited(tree, seen, is_max, is_strict, path=(), alpha=-inf, beta=inf):
    seen.add(path)
    if not isinstance(tree, tuple):
        return tree
    values = []
    for rank, child in enumerate(tree):
        values.append(visited(child, seen, not is_max, is_strict, (*path, rank), alpha, beta))
        alpha, beta = (max(alpha, values[-1]), beta) if is_max else (alpha, min(beta, values[-1]))
        if alpha > beta or (alpha == beta and not is_strict):
            break
    return max(values) if is_max else min(values)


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
    root, cut = ("max", "min")[seed % 2], ("ties", "strict")[seed // 2 % 2]
    visited(tree, seen, root == "max", cut == "strict")
    work = Page(f"tree={write(tree)}&root={root}&cut={cut}").model.work
    assert {path for path in work.nodes if not work.is_cut(path)} == seen
    for path in seen:
        true = minimax(work.nodes[path], (0,) * (len(path) + seed % 2))
        score, bound = work.end[path].worth.score.estimate, work.end[path].worth.bound
        assert {"": true == score, "≤": true <= score, "≥": true >= score}[bound]


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("((-6,2),(-6.05,8))", "A is worth −6. It cut one leaf of 4: 8."),
        ("((4,1000),(-1000,6))", "A is worth 4. It cut one leaf of 4: 6."),
        ("((8,+∞),(-inf,3))", "A is worth 8. It cut one leaf of 4: 3."),
        ("MIN ((2,6),(8,1))", "A is worth 6. It cut one leaf of 4: 1."),
        (
            "['r', ['P', ('a', 5), ('b', 9)], ['q', ('c', 1), ('D', 7)]]",
            "r is worth 5. It cut one leaf of 4: D = 7.",
        ),
        ("((7,9),(7,2))", "A is worth 7. It cut one leaf of 4: 2."),
    ],
)
def test_trees_as_courses_write_them_and_their_links(text, ending):
    page = Page("tree=")
    page.use("copy-link", text)
    (link,) = (each.fragment for each in page.effects if isinstance(each, Share))
    for each in (page, Page(link)):
        each.use("rush")
        assert each.text("trees-sentence") == f"Done: {ending}"


def test_a_tie_need_not_cut_and_a_flat_list_is_asked_about():
    assert "read every leaf" in Page("tree=((7,9),(7,2))&cut=strict&step=99").text("trees-sentence")
    page = Page("tree=(4,7,8,11)&step=99")  # This is an old link, which means one node.
    assert "A is worth 11" in page.text("trees-sentence")
    page.use("copy-link", "[4, 7, 8, 11, 2, 3, 1, -5]")
    assert page.text("trees-flat") == "Those are 8 leaves. How many children has a node?24All 8"
    assert not any(isinstance(each, Share) for each in page.effects)
    page.use("group", 2)
    page.use("rush")
    assert page.text("trees-sentence").endswith("worth 7. It cut 3 leaves of 8: 11, 1 and −5.")


def test_predict_keeps_its_answers_and_shows_none_before_the_end():
    page = Page(f"tree={CLASSIC}&predict=on&step=99")
    page.use("predict", "3")
    page.use("choose-search", "alpha-beta")
    assert list(page.model.answers.values()) == ["3"]
    assert not [each for each in page.visible() if each.content == "With answers"]
    page.use("save-picture", "answers")
    assert page.effects == []


@pytest.mark.parametrize("seed", range(6))
def test_predict_stops_before_each_value_and_cut_and_counts(seed):
    rng = Random(seed)
    page, verdicts = Page(f"tree={write(ragged(rng, 3))}&predict=on&step=999"), []
    while page.model.step < page.model.last:
        step, options = page.model.step, page.elements(data_action="predict")
        page.use("step")
        assert (page.model.step == step) == bool(options)
        assert (
            options
            or isinstance(page.model.frame.step, Enter)
            or page.model.frame.path in page.model.work.leaves
        )
        if options:
            page.use("predict", given := rng.choice(options).content)
            taken, path = page.model.frame.step, page.model.frame.path
            right = "Cut" if isinstance(taken, Prune) else "Go on"
            if isinstance(taken, Leave) and path in page.model.work.inner:
                right = f"{taken.score.estimate:g}".replace("-", "−").replace("inf", "∞")
            verdicts.append(given == right)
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
    assert parse(text).tree == ((3, -12), (2.5, 4))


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
        *(
            ("(1,nan)", "not a number"),
            ("(123456789,1)", "too long"),
            ("(1.0000001,1)", "too long"),
        ),
        *(
            ("(" * 5000, "too deep"),
            ("(" * 9 + "1" + ")" * 9, "too deep"),
            (f"({'1,' * 65})", "65 leaves"),
        ),
        *(("[3,12;2,4]", "mixes separators"), ("((0,5 1,5),2)", "mixes separators")),
        *(("(abcdefghi,1,2)", "too long"), ("(1,000,2)", "'000' is not a number")),
        ("1" * 10_001, "too long"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_tree_is_refused_with_its_cause_and_nothing_is_lost(text, cause):
    page = Page(f"tree={CLASSIC}&step=5")
    page.use("typed-tree", text)
    assert cause in page.text("trees-error")
    assert (str(page.model.tree), page.model.step) == (CLASSIC, 4)


def test_links_and_back():
    link = f"lab=minimax&tree={CLASSIC}&step=7"
    page = Page(link)
    assert (page.model.link, page.text("trees-count")) == (link, "Step 7")
    page.use("random-tree")
    page.work()
    assert str(page.model.tree) != CLASSIC and page.model.step == 0
    page.go(-1)
    assert page.model.link == link and not page.answers()
    assert Page("tree=%28%281%2C2%29%2C3%29).").model.tree.tree == ((1, 2), 3)
    for bad in ("tree=(1,2)&step=x", "tree=(1,2)&lab=mcts", "tree=(1,2)&moves=5", "tree=((1,2"):
        assert "did not open" in Page(bad).text("alert")


@pytest.mark.parametrize("shape", [(2, 6), (4, 3), (8, 2), (64, 1)])
def test_no_boxes_touch_and_all_fit_a_small_projector(shape):
    text = re.sub(r"\b(1\d)", r"-\1", write(at_random(*shape, Random(1))))
    boxes = lay_out(Worked(parse(text), "ties")).values()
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


def test_names_may_stand_before_their_brackets():
    assert parse("MIN A(B(3, 5), C(2, 9), d(4))") == parse("min (A,(B,3,5),(C,2,9),(d,4))")
