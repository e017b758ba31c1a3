"""A lesson's regions: its task, the case on which the code failed, and a class's marks."""

from functools import lru_cache

from ttt.game.position import Position
from ttt.lessons.catalogue import LESSONS, NO_DEFENCE
from ttt.lessons.verdict import Board, Searched
from ttt.markup import Element, element
from ttt.textbook.number_tree import parse
from ttt.textbook.score import Score
from ttt.ui.bot import lesson
from ttt.ui.bot.actions import Study
from ttt.ui.bot.model import Model
from ttt.ui.bot.results import ringed
from ttt.ui.bot.runs import ClassCheck
from ttt.ui.diagrams.numbers import picture
from ttt.ui.diagrams.tracer import Branch, Worth
from ttt.ui.diagrams.worked import number, worked
from ttt.ui.parts.actions import written
from ttt.ui.parts.widgets import button, flag
from ttt.ui.running import roster


@lru_cache(maxsize=2)
def task(on_show: str) -> Element:
    if not on_show:
        return element("section", id="bot-lesson", hidden=True)
    links = (
        element("a", each.title, href=f"#lesson={name}", aria_current=flag(name == on_show))
        for name, each in LESSONS.items()
    )
    chosen = LESSONS[on_show]
    watch = element("a", "Watch this search in the lab", href=f"#{chosen.in_lab}")
    return element(
        "section",
        element("nav", *links, aria_label="Lessons"),
        element("p", f"{chosen.about} ", watch),
        id="bot-lesson",
        aria_label="The task",
    )


def case(model: Model) -> Element:
    """Return what follows from the verdict: the case that failed, or the way on."""
    verdict, parts = lesson.verdict_on_show(model), list[Element]()
    if lesson.has_passed(model):
        names = [*LESSONS]
        parts.append(button("Make it a bot", Study.MAKE_A_BOT, data_primary=True))
        for name in names[names.index(model.lesson) + 1 :][:1]:
            parts.append(
                element("a", f"Next lesson: {LESSONS[name].title}", href=f"#lesson={name}")
            )
    if verdict and verdict.board:
        parts.append(_board(verdict.board))
    if verdict and verdict.searched:
        parts += _trees(verdict.searched, prunes=model.lesson == "alpha-beta")
    return element("div.stack", *parts, id="bot-case", hidden=not parts)


@lru_cache(maxsize=2)
def _board(board: Board) -> Element:
    position = Position.parse(board.moves, board.game)
    key = " Its move is boxed, and a right one is ringed." if board.right else ""
    caption = element("figcaption.note", f"It was given this board.{key}")
    return element("figure.given", ringed(position, board.played, board.right), caption)


@lru_cache(maxsize=2)
def _trees(searched: Searched, *, prunes: bool) -> tuple[Element, ...]:
    text, turn, read, returned, culprit = searched
    work = worked(parse(text, turn), "ties" if prunes else "never")
    visited = {leaf[:end] for leaf in (*read, ()) for end in range(len(leaf) + 1)}
    did = {path: Branch(None, "open" if path in visited else "pruned") for path in work.nodes}
    if returned is not None:
        score = Score(estimate=returned)
        did[()] = Branch(None, "done", worth=Worth(score, score, score, is_guess=False))

    def figure(title: str, branches: dict[tuple[int, ...], Branch]) -> Element:
        seen = [work.name(path) for path in work.leaves if branches[path].state != "pruned"]
        worth = branches[()].worth
        value = f"returns {number(worth.score)}" if worth else "returns no number"
        label = f"{title}: in the tree {text} it reads {', '.join(seen) or 'no leaf'}, and {value}."
        drawn = picture(work, branches, culprit, label=label)
        frame = element("div", drawn, tabindex=0, role="group", aria_label=title)
        return element("figure", element("figcaption", title), frame)

    key = "MAX is X. Moves stand in the order that your code took, and a dashed leaf is not read."
    root = "&root=min" if turn == "O" else ""
    link = f"#lab={'alpha-beta' if prunes else 'minimax'}&tree={text}{root}&step=1"
    return (
        element("div.both", figure("Your code", did), figure("What was due", work.end)),
        element("p.note", f"{key} ", element("a", "Step through this tree", href=link)),
    )


def marking(model: Model) -> Element:
    """Return the teacher's part, in which a class's files are checked."""
    if not model.lesson:
        return element("section.card.stack", id="bot-class", hidden=True)
    run, rows, progress = model.class_check, [], ""
    if run and isinstance(run.activity, ClassCheck):
        marks = lesson.marks(run)
        rows = [
            element(
                "tr",
                element("th", name, scope="row"),
                element(
                    "td",
                    element("strong", "Passed. " if each.passed else "Not passed. "),
                    each.reason,
                ),
                data_passed=each.passed,
            )
            for name, each in marks
        ]
        passed, stopped = sum(each.passed for _, each in marks), run.progress == "stopped"
        progress = f"{passed} of the {len(marks)} files that were checked passed."
        progress = (
            "Checking…" if run in model.running else f"Stopped. {progress}" if stopped else progress
        )
    field = element(
        "input",
        type="file",
        id="bot-class-files",
        accept=".py,.txt",
        multiple=True,
        **written(Study.CLASS_CHOSEN),
    )
    heads = (element("th", head, scope="col") for head in ("File", "Verdict"))
    table = element("thead", element("tr", *heads)), element("tbody", *rows)
    return element(
        "section.card.stack",
        element(
            "div.drop",
            element("label", "Check a class's files", for_="bot-class-files"),
            field,
            element("p.note", f"Or drop up to {roster.MOST_FILES} here. {NO_DEFENCE}"),
        ),
        roster.refusals(model.class_refusals, "bot-class-refusals"),
        element("p", progress, aria_live="polite"),
        element("table", *table, aria_label="Verdicts", hidden=not rows),
        button("Save the CSV", Study.SAVE_MARKS, hidden=not rows),
        id="bot-class",
    )
