"""The results of the grade or match on show, and the list of all the runs."""

from functools import lru_cache

from ttt.analysis import wording
from ttt.game import art, picture
from ttt.game.notation import capital
from ttt.game.position import Position, other
from ttt.game.rules import Square
from ttt.grading.marking import Answer, finding_of, levels, percent
from ttt.markup import Element, element
from ttt.referee.faults import FaultError
from ttt.ui.bot import advice, words
from ttt.ui.bot.actions import Press, Restore, ReviewGame, ShowRun, TryMiss
from ttt.ui.bot.model import Model
from ttt.ui.bot.runs import YOUR_BOT, BotGame, Grading, Marks, Match, Run, side_in
from ttt.ui.parts import names
from ttt.ui.parts.effects import NamedGame
from ttt.ui.parts.widgets import button, flag, help_link
from ttt.ui.running import games
from ttt.ui.running.seat import Pace

OWN_GAME = -1  # This is the index of the person's own game against the bot.


def result(model: Model) -> Element:
    run = model.on_show
    if model.lesson or not run or not (run.has_result or run.progress == "running"):
        return element("section.card.stack", id="bot-result", hidden=True)
    activity = run.activity
    if isinstance(activity, Match):
        figures, cases = _tally(activity), _games(run)
    elif isinstance(activity, Grading) and activity.marks:
        figures, cases = _grade(model, run, activity.marks), _misses(model, activity.marks)
    else:
        assert isinstance(activity, Grading)
        figures, cases = [element("progress", value=activity.share_done, aria_label="Grading")], []
    step = advice.next_step(model, run)
    more = help_link("improve", "A path to beat Hard")
    return element(
        "section.card.stack",
        element("h2", f"{model.version_of(run)}: {_task(run)}", tabindex=-1),
        element("div.stack", *figures, id="bot-figures"),
        element(
            "p", element("strong", "Next step: "), f"{step} ", more, id="bot-next", hidden=not step
        ),
        *cases,
        id="bot-result",
    )


def history(model: Model) -> Element:
    on_show, items = model.on_show, []
    for run in (run for run in reversed(model.runs) if run.has_result):
        version = model.version_of(run)
        title = f"{version}: {_task(run)}"
        is_current = run.code == model.code
        items.append(
            element(
                "li",
                button(title, ShowRun(run.number), aria_current=flag(run is on_show)),
                element("p", element("strong", _figure(run)), element("span", _pace(run.pace))),
                button(
                    "In the editor" if is_current else "Bring back",
                    Restore(run.number),
                    enabled=not is_current,
                    aria_label=None if is_current else f"Bring back {version}",
                ),
            )
        )
    note = element("p.note", "They are kept until you close or reload the page.")
    parts = element("h2", "Your runs"), element("ol", *items), note
    return element(
        "section.card.stack", *parts, id="bot-runs", hidden=bool(model.lesson) or not items
    )


def game_at(model: Model, index: int) -> NamedGame:
    """Return one of the games of the match on show, or the person's own game against the bot."""
    if index != OWN_GAME:
        assert model.on_show
        game = model.on_show.games[index]
        return games.named(game, side_in(game))
    assert model.aside and isinstance(model.aside.activity, BotGame)
    side, end = model.aside.activity
    players = ("You", YOUR_BOT) if side == "X" else (YOUR_BOT, "You")
    return NamedGame(end, 0, players, other(side), end.outcome, "")


def _task(run: Run) -> str:
    title = run.rules.entry.title
    if isinstance(run.activity, Match):
        return f"{title} against {words.rival(run.activity)}"
    return f"grade in {title}"


def _figure(run: Run) -> str:
    if run.marks:
        return percent(run.marks.right, run.marks.positions)
    standing = run.activity.standing if isinstance(run.activity, Match) else None
    assert standing
    return f"{standing.score:.0%} ± {standing.margin:.0%}"


def _pace(pace: Pace) -> str:
    def time(seconds: float) -> str:
        return f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.1f} ms"

    return (
        f"{time(pace.total / pace.moves)} a move, at most {time(pace.longest)}"
        if pace.moves
        else ""
    )


def _tally(match: Match) -> list[Element]:
    counts = match.standing[1:4] if match.standing else (0, 0, 0)
    figures = (
        element("div", element("dt", label), element("dd", str(count), data_match=hook))
        for label, hook, count in zip(
            ("Won", "Drawn", "Lost"), ("wins", "draws", "losses"), counts, strict=True
        )
    )
    return [element("dl.score", *figures), element("p.note", words.tally(match), id="bot-tally")]


def _games(run: Run) -> list[Element]:
    links = []
    for index, game in enumerate(run.games):
        side = side_in(game)
        outcome = games.RESULTS[game.points(side)]
        label = f"{index + 1}. {capital(outcome)} as {names.side(run.rules, side)}"
        links.append(games.link(game.end, game.fixture.start, label, ReviewGame(index), outcome))
    return [element("ol.game-list", *links, id="bot-games", aria_label="Games to review")]


def _grade(model: Model, run: Run, marks: Marks) -> list[Element]:
    rights = [
        (words.opponents(run.rules)[name], right) for name, right in levels(run.rules).items()
    ]
    bars = (
        element(
            "li",
            element("span", name),
            element("progress", value=right, max=marks.positions, aria_hidden="true"),
            element("span", percent(right, marks.positions)),
            data_grade=100 * right // marks.positions if name == YOUR_BOT else None,
        )
        for name, right in sorted([(YOUR_BOT, marks.right), *rights], key=lambda row: -row[1])
    )
    topics = (
        f"{capital(topic.value)}: {right:,} of {asked:,}."
        for topic, (right, asked) in marks.by_topic.items()
    )
    change, earlier = "", model.grade_before(run)
    if earlier and earlier.marks:
        mended, lost = earlier.marks.missed - marks.missed, marks.missed - earlier.marks.missed
        since = f"Since the last grade, of {model.version_of(earlier)}"
        change = f"{since}: {len(mended):,} mended, and {len(lost):,} newly missed."
    return [
        element("ol.levels", *bars, aria_label="Its grade beside the built-in levels"),
        element("p", change, id="bot-change", hidden=not change),
        element("p.note", " ".join(topics)),
    ]


def _misses(model: Model, marks: Marks) -> list[Element]:
    if not marks.misses:
        return []
    shown = marks.misses[: model.misses_shown]
    return [
        element("h3", "Its simplest misses"),
        element("ol", *map(_miss, range(len(shown)), shown), id="bot-misses"),
        button("More misses", Press.MORE_MISSES, hidden=len(shown) == len(marks.misses)),
    ]


@lru_cache(maxsize=128)
def _miss(index: int, answer: Answer) -> Element:
    (question, given), position = answer, answer.question.position
    rules, side = position.rules, names.side(position.rules, position.turn)
    if isinstance(given, FaultError):
        lead = f"As {side}, it gave no move."
        reason = f"{words.cause(given)} Better: {names.move(rules, question.right[0])}."
    else:
        lead = f"As {side}, it played {names.move(rules, given)}."
        reason = wording.remark(finding_of(question, given), names.voice(rules))
    board = ringed(position, given if isinstance(given, int) else None, question.right)
    again = button("Try it now", TryMiss(index), aria_describedby=f"bot-miss-{index}")
    told = element("p", element("strong", f"{lead} "), reason, id=f"bot-miss-{index}")
    return element("li", board, told, again)


def ringed(position: Position, played: Square | None, right: tuple[Square, ...]) -> Element:
    """Return a board with a box on the move that was played, and a ring on each right one."""
    board, rules = picture.drawn(position, names.describe(position)), position.rules
    assert isinstance(board.content, tuple)
    centres = (art.centre(rules, square) for square in right)
    marks = [element("circle.right", cx=x, cy=y, r=32) for x, y in centres]
    if played is not None:
        x, y = art.centre(rules, played)
        marks.append(element("path.wrong", d=f"M{x - 30} {y - 30}h60v60h-60z"))
    return board._replace(content=(*board.content, *marks))
