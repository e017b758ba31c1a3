"""The lessons in the editor, and the worksheets."""

import math
import re
from dataclasses import replace
from zlib import crc32

import pytest

from support.answers import RIGHT, SOFT, WRONG
from support.bots import BotPage, read
from support.headless import Page, text_of, walk
from ttt.lessons.catalogue import LESSONS, starting_code
from ttt.ui.bot.lesson import CLASS_FILES
from ttt.ui.parts.effects import Save, ShowCode
from ttt.ui.sheets.trees import CUT_LEAVES, LEVELS


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_failed_and_passed_and_its_code_becomes_a_bot(name):
    page = BotPage(code="my own bot")
    page.use(f"#lesson={name}")
    assert page.model.code == starting_code(name)
    assert Page(LESSONS[name].in_lab).shell.alert == ""
    page.run("check")
    assert page.text("bot-status").endswith("Not yet")
    assert [each for each in walk(*page.elements(id="bot-case")) if each.tag == "svg"]
    page.edit(code := next(iter(RIGHT[name].values())))
    page.run("check")
    page.use("make-a-bot")
    assert page.model.code.startswith(code) and ShowCode(page.model.code, None) in page.effects
    page.use("choose-side", "O")
    page.run("play-it")
    assert page.model.position.ply == 1
    page.use("bring-back")
    assert page.model.code == "my own bot"
    page.go(-1)
    assert (page.model.lesson, page.model.code) == (name, code)


def test_every_wrong_search_is_drawn_beside_what_was_due():
    page = BotPage("lesson=alpha-beta")
    for code, words in WRONG["alpha-beta"].values():
        page.edit(code)
        page.run("check")
        assert words in page.text("bot-status")
        assert "Your code" in page.text("bot-case") and "What was due" in page.text("bot-case")
        (link,) = (each for each in walk(*page.elements(id="bot-case")) if each.tag == "a")
        assert Page(link.attributes["href"][1:]).shell.alert == ""


def test_code_in_a_lesson_that_is_not_on_show_is_still_guarded():
    page = BotPage("lesson=minimax", "work")
    page.use("#lesson=playout")
    assert page.shell.has_unsaved and not page.model.is_unsaved


def test_a_classs_files_get_a_row_each():
    page = BotPage("lesson=alpha-beta", "mine")
    for files in [("a.py", SOFT), ("a.py", "1 / 0")], [("b.py", SOFT), ("c.py", "")]:
        page.act(replace(read(*files), selector=CLASS_FILES))
        page.work(None)
    assert "2 of the 4 files" in page.text("bot-class") and "“c.py” is empty" in page.text(
        "bot-class"
    )
    page.use("save-marks")
    (saved,) = (each for each in page.effects if isinstance(each, Save))
    assert re.findall(r"(?m)^(.*?),(yes|no),", saved.text) == [
        ("a.py", "yes"),
        ("a.py (2)", "no"),
        ("b.py", "yes"),
        ("c.py", "no"),
    ]
    assert page.model.code == "mine"


def sheets(link):
    page = Page(link)
    page.work(None)
    return page


def rows_due(tree, is_max, rows, cut, alpha=-math.inf, beta=math.inf):
    """Search as the sheet says. Each row has a node's two windows and its value."""
    if not isinstance(tree, tuple):
        return tree
    arrival, values = [alpha, beta], []
    for child in tree:
        if alpha >= beta:
            cut += re.findall(r"-?\d+", str(child))
            continue
        values.append(rows_due(child, not is_max, rows, cut, alpha, beta))
        alpha, beta = (max(alpha, *values), beta) if is_max else (alpha, min(beta, *values))
    rows.append([*arrival, alpha, beta, max(values) if is_max else min(values)])
    return rows[-1][-1]


@pytest.mark.parametrize("shape", CUT_LEAVES)
@pytest.mark.parametrize("level", LEVELS)
def test_each_sheet_has_its_own_tree_with_as_many_cuts_and_its_key_is_true(shape, level):
    page, counts = sheets(f"sheets=6&seed=5&shape={shape}&level={level}"), set()
    assert len(set(page.model.made)) == len(page.elements(id="sheets-pages")[0].content) == 6
    for tree, key in zip(page.model.made, page.elements(id="sheets-key")[0].content, strict=True):
        rows_due(tree.tree, True, due := [], cut := [])
        plain = (row.content[1:4] for row in walk(key) if row.tag == "tr")
        texts = [
            ", ".join(map(text_of, cells)).replace("−", "-").replace("∞", "inf") for cells in plain
        ]
        rows = [list(map(float, text.split(", "))) for text in texts[1:] if "not" not in text]
        assert sorted(rows) == sorted(due)
        assert re.findall(r"-?\d+", key.content[1].content.replace("−", "-"))[1:] == cut
        counts.add(len(cut))
    assert counts == {CUT_LEAVES[shape][LEVELS.index(level)]}


def test_a_link_gives_the_same_set_in_every_release():
    made = sheets("sheets=30&seed=5").model.made
    assert made[:3] == sheets("sheets=3&seed=5").model.made != sheets("sheets=3&seed=6").model.made
    others = (f"sheets=1&seed=5&shape={shape}&level={at}" for shape in CUT_LEAVES for at in LEVELS)
    every = [*made, *(sheets(link).model.made[0] for link in others)]
    assert crc32(" ".join(map(str, every)).encode()) == 1623492282


@pytest.mark.parametrize(
    "link", ["sheets=0", "sheets=101", "sheets=3&seed=x", "sheets=3&shape=9-9"]
)
def test_a_bad_set_is_refused(link):
    assert "did not open" in Page(link).shell.alert


def test_an_old_grade_does_not_head_a_new_bot():
    page = BotPage()
    page.run("grade")
    page.use("#lesson=minimax")
    page.edit(next(iter(RIGHT["minimax"].values())))
    page.run("check")
    page.use("make-a-bot")
    assert "Graded" not in page.text("bot-status")
