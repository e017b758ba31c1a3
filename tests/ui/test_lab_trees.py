"""Each step's tree, figures and words, against searches written here on the board's text."""

import math
import re
from functools import cache
from itertools import pairwise

import pytest

import ttt
from support.headless import Page, walk
from ttt.textbook.steps import Enter, Select
from ttt.ui.lab.outline import outline


def counted(position, mark):
    blocker = "XO".replace(mark, "")
    return sum(line.count(mark) ** 2 for line in position.lines if blocker not in line)


def guess(position):
    return (counted(position, "X") - counted(position, "O")) * (-1 if position.rules.misere else 1)


@cache
def unpruned(position, depth, ply):
    """The score for X as a triple: the result, its distance and the guess."""
    if position.outcome:
        sign = {"X": 1, "O": -1, "draw": 0}[position.outcome]
        return sign, -sign * ply, 0
    if not depth:
        return 0, 0, guess(position)
    scores = [unpruned(position.play(move), depth - 1, ply + 1) for move in position.legal_moves]
    return max(scores) if position.turn == "X" else min(scores)


def steps(page):
    """Monte Carlo's 2,000 steps are all alike, so most of those are skipped."""
    while not page.model.is_at_end:
        yield page.model
        is_enough = page.model.plan.algorithm == "mcts" and page.model.step == 240
        page.use("rush" if is_enough else "step")
        page.work(slices=9000 if is_enough else 5)
    yield page.model


def has_a_cut(branch):
    return branch.state == "pruned" or any(map(has_a_cut, branch.children))


def check_score(lab, node, figure):
    worth, is_limited = node.branch.worth, lab.plan.algorithm == "minimax"
    ply = len(node.path)
    truth = unpruned(node.position, lab.plan.depth - ply if is_limited else 9, ply)
    holds = {"": truth == worth.score, "≤": truth <= worth.score, "≥": truth >= worth.score}
    assert holds[worth.bound]
    assert has_a_cut(node.branch) or not worth.bound
    if figure.endswith("?") or not is_limited:
        number = worth.score.estimate if is_limited else 10 * worth.score[0] + worth.score[1]
        assert figure.rstrip("?").replace("−", "-") == worth.bound + (
            f"{number:+}" if number else "0"
        )
    elif figure[0] not in "≤≥":
        winner = {"X": "X", "R": "X", "O": "O", "Y": "O", "d": "draw"}[figure[0]]
        assert ttt.solve(node.position).winner == winner


@pytest.mark.parametrize(
    "link",
    [
        "lab=depth-first&moves=15937",
        "lab=depth-first&game=misere&moves=51372",
        "lab=alpha-beta&moves=1593",
        "lab=alpha-beta&game=misere&moves=5137&order=best",
        "lab=mcts&moves=1593",
        "lab=mcts&game=misere&moves=51372",
        "lab=minimax&moves=1593&depth=3&order=worst",
        "lab=minimax&moves=152374&depth=3",
        "lab=minimax&game=misere&moves=5137&depth=2&prune=off",
        "lab=minimax&game=connect4&moves=44553&depth=2",
    ],
)
def test_every_step_has_a_sentence_a_line_of_code_and_a_true_tidy_tree(link):
    page = Page(link)
    for lab in steps(page):
        parts, shown = page.elements(), outline(lab)
        assert page.text("lab-sentence").endswith(".")
        (listing,) = (part for part in parts if part.tag == "ol")
        assert sum(part.tag == "mark" for part in walk(listing)) == 1
        places = {node.path: node.column for node in shown}
        assert lab.frame.path in places
        ordered = [path for depth in range(10) for path in places if len(path) == depth]
        for left, right in pairwise(ordered):
            assert len(left) < len(right) or places[right] - places[left] > 0.99
            if len(left) == len(right) and left[:-1] != right[:-1]:  # the edges of two parents
                assert max(places[left], places[left[:-1]]) < min(places[right], places[right[:-1]])
        figures = (part.content for part in parts if part.attributes.get("class") == "figure")
        for node, figure in zip(shown, figures, strict=True):
            if node.branch.state == "done" and not node.branch.record:
                check_score(lab, node, figure)
    assert page.text("lab-sentence").startswith("Done")


@pytest.mark.parametrize("prune", ["on", "off"])
@pytest.mark.parametrize("start", ["game=connect4&moves=4453&depth=2", "game=misere&depth=2"])
def test_minimax_is_the_librarys_and_shows_how_it_guessed(start, prune):
    page, judged = Page(f"lab=minimax&{start}&prune={prune}"), []
    root = page.model.position
    found = ttt.minimax(root, 2, lambda at: judged.append(at) or guess(at), prune=prune == "on")
    for lab in steps(page):
        if isinstance(lab.frame.step, Enter) and len(lab.frame.path) == 2:
            assert (position := lab.frame.step.state.position) == judged.pop(0)
            figures = [part for part in page.elements() if part.tag == "figure"][:2]
            for mark, figure in zip("XO", figures, strict=True):
                *drawn, total, terms = walk(figure)
                pairs = [tuple(map(int, term.split("×"))) for term in terms.content.split(" + ")]
                assert total.content.endswith(f": {counted(position, mark)}")
                assert sum(lines * worth for lines, worth in pairs) == counted(position, mark)
                bands = [part for part in drawn if part.attributes.get("class") == "shown"]
                assert len(bands) == sum(lines for lines, _ in pairs)
    assert judged == []
    assert (lab.frame.nodes, lab.node(())[1].worth.score.estimate) == (found.nodes, found.score)
    assert root.place(lab.frame.verdict[0]) == root.play(found.move)


def test_the_horizon_presets_best_move_loses_one_move_deeper():
    page = Page("lab=mcts")
    page.use("choose-preset", "Horizon effect")
    assert "best at depth 3. At depth 4 it loses" in page.text("lab-sentence")
    page.use("rush")
    page.work()
    root, square = page.model.position, page.model.frame.verdict[0]
    assert ttt.solve(root.place(square)).winner == "O" != root.turn
    assert "Yellow answers column 1, and wins at depth 4" in page.text("lab-sentence")
    assert "Beyond the horizon" in page.text("lab-detail")
    answered = root.place(square).play("1")
    assert ttt.solve(answered).plies == 2 and answered.play("3").play("3").outcome == "O"
    assert "4" in [at.content for at in page.elements(id=f"node-{square}")[0].content]
    page.use("choose-depth", 4)
    page.work()
    assert page.model.frame.verdict[0] != square
    assert "a win for Yellow" in page.text(f"node-{square}")


@pytest.mark.parametrize(("start", "c"), [("game=connect4&moves=4453", 1.4), ("moves=15", 0.3)])
def test_mcts_follows_the_highest_of_the_sums_on_show(start, c):
    page, choices = Page(f"lab=mcts&{start}&c={c}"), 0
    for lab, _ in zip(steps(page), range(240), strict=False):
        if not (isinstance(lab.frame.step, Select) and lab.frame.path):
            continue
        (detail,) = page.elements(id="lab-detail")
        total = int(re.search(r"N = (\d+)", page.text("lab-detail"))[1])
        rows = [part for part in walk(detail) if part.tag == "tr"][1:]
        sums = {}
        for row, child in zip(rows, lab.node(())[1].children, strict=True):
            visits, reward = child.record
            rate, bonus = reward / visits, c * math.sqrt(math.log(total) / visits)
            cells = [float(cell.content) for cell in row.content[1:]]
            assert cells[0] == visits and cells[1] + cells[2] == pytest.approx(cells[3])
            assert cells[1::2] == pytest.approx([rate, rate + bonus], abs=0.0051)
            sums[child.move] = cells[-1]
            assert ("aria-current" in row.attributes) == (child.move == lab.frame.path[0])
        assert sums[lab.frame.path[0]] >= max(sums.values())
        choices += 1
    assert choices > 40
