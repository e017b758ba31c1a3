"""What the screen says of the code, and of the latest run."""

from ttt.game.notation import capital, listed
from ttt.game.rules import Rules
from ttt.grading.marking import percent
from ttt.lessons.verdict import Verdict
from ttt.players.catalogue import OPPONENTS, PLAYERS
from ttt.referee.faults import FaultError, LateError
from ttt.referee.margin import verdict
from ttt.ui.bot.model import Model
from ttt.ui.bot.runs import BotGame, Checking, Failure, Grading, Match, Run, Trial
from ttt.ui.parts import names
from ttt.ui.running.files import Source
from ttt.ui.running.seat import PATIENCE


def opponents(rules: Rules) -> dict[str, str]:
    return {
        name: PLAYERS[name].card(rules).label
        for name in ("random", *OPPONENTS)
        if PLAYERS[name].plays(rules)
    }


def rival(match: Match) -> str:
    opponent = match.opponent
    return opponent.name if isinstance(opponent, Source) else opponents(match.rules)[opponent]


def _is_downloaded(model: Model) -> bool:
    return bool(model.save and model.save.how == "downloaded")


def unsaved_mark(model: Model) -> str:
    return "Check the download" if _is_downloaded(model) else "Not saved"


def unsaved_warning(model: Model) -> str:
    if not model.is_unsaved:
        return ""
    if _is_downloaded(model):
        return "The page cannot tell whether your download arrived."
    return "Your changes are not saved."


def keeping(model: Model) -> str:
    """Return what is known of the last file, or else how to keep the code."""
    save = model.save
    if model.refusal:
        return model.refusal
    if not save:
        return "This site stores nothing: save your bot to keep it."
    return {
        "written": f"Saved as {save.name}.",
        "downloaded": f"Sent to your browser as {save.name}. Check that it is in your downloads.",
        "abandoned": "Nothing was saved.",
    }[save.how]


def status(model: Model) -> tuple[str, str, str]:
    """Return the headline, the detail, and what only a screen reader needs."""
    if not (run := model.run):
        advice = "Press Check" if model.lesson else "Grade your bot, play it, or run a match"
        return "Ready", f"{advice}.", ""
    if run.failure:
        return "The bot failed", _failure(run.failure), ""
    match activity := run.activity:
        case BotGame() if run.progress == "stopped":
            return "Stopped", "Press Play it for another game.", ""
        case BotGame():
            return _of_game(model, run, activity)
        case Trial():
            headline, detail, unseen = _of_trial(run, activity)
        case Match():
            headline, detail, unseen = _of_match(run, activity)
        case Grading():
            headline, detail, unseen = _of_grade(run, activity)
        case Checking(verdict=Verdict(passed, reason)):
            headline, detail, unseen = "Passed" if passed else "Not yet", reason, ""
        case _:
            headline, detail, unseen = "Checking" if run in model.running else "Stopped", "", ""
    changed = "" if model.code == run.code else " The code has changed since."
    return headline, (detail + changed).strip(), unseen


def cause(fault: FaultError) -> str:
    """Return a fault as a sentence, with its line."""
    where = f"Line {fault.line}: " if fault.line else ""
    if isinstance(fault, LateError):
        return f"{where}The bot took more than {PATIENCE} seconds. Has it a loop that never ends?"
    return f"{where}{capital(fault.sentence)}"


def _failure(failure: Failure) -> str:
    return cause(failure.fault) + (" It was given this board." if failure.position else "")


def _of_game(model: Model, run: Run, game: BotGame) -> tuple[str, str, str]:
    position = game.position
    told = ""
    if position.ply:
        told = f"{names.last_move(position)}{names.effect(position)}. {names.ending(position)}"
    if position.outcome:
        results = {"draw": "It's a draw.", game.side: "You win."}
        return results.get(position.outcome, "Your bot wins."), names.news(position), told
    if run.progress == "running":
        return (
            "Your bot is thinking" if position.turn != game.side else "Starting your bot",
            "",
            told,
        )
    parts = [names.news(position)]
    parts.append("" if model.code == run.code else "Your edits count from the next game.")
    headline = f"Your turn, as {names.side(position.rules, game.side)}"
    return headline, " ".join(filter(None, parts)), told


def _of_trial(run: Run, trial: Trial) -> tuple[str, str, str]:
    position, before, question, square = trial
    if square is None:
        return "Stopped" if run.progress == "stopped" else "Your bot is thinking", "", ""
    rules, parts = position.rules, []
    if question and square in question.right:
        parts.append(f"That is right: it keeps the {'win' if question.winning else 'draw'}.")
    elif question:
        right = listed([names.move(rules, each) for each in question.right[:3]], "or")
        parts.append(f"That is a miss. Better: {right}.")
    if before == square:
        parts.append("It is the same move as last time.")
    elif before is not None:
        parts.append(f"Last time, the move was {names.move(rules, before)}.")
    headline = f"As {names.side(rules, position.turn)}, it plays {names.move(rules, square)}"
    return headline, " ".join(parts), ""


def _of_grade(run: Run, grading: Grading) -> tuple[str, str, str]:
    title, marks = f"{grading.rules.entry.title}.", grading.marks
    if not marks:  # Nothing here changes as it runs, or a screen reader would never rest.
        return "Stopped" if run.progress == "stopped" else "Grading", title, ""
    detail = f"It is right in {marks.right:,} of {marks.positions:,} positions of {title}"
    return f"Graded: {percent(marks.right, marks.positions)}", detail, ""


def _of_match(run: Run, match: Match) -> tuple[str, str, str]:
    title = f"{match.rules.entry.title} against {rival(match)}"
    if run.progress == "running":
        return "Playing a match", f"{title}.", ""
    if run.progress == "stopped" or not (standing := match.standing):
        return "Stopped", f"{title}: {len(match.games)} of {match.length} games were played.", ""
    if standing.draws == len(match.games):
        return "Every game was drawn", f"{title}.", tally(match)
    headline = {
        "stronger": "Your bot is stronger",
        "weaker": "Your bot is weaker",
        "unclear": "Too little evidence to say who is better",
    }[verdict(standing.score, standing.margin)]
    return headline, f"{title}.", tally(match)


def tally(match: Match) -> str:
    if not (standing := match.standing):
        return f"0 of {match.length} games."
    return (
        f"Score: {standing.score:.0%} ± {standing.margin:.0%} margin of error, "
        f"after {len(match.games)} of {match.length} games."
    )


def why_not(model: Model) -> str:
    """Return why the person cannot move now, or nothing."""
    run = model.run
    if run and run.failure:
        return _failure(run.failure)
    if not run or not isinstance(run.activity, BotGame) or run.progress == "stopped":
        return "Press Play it to begin a game."
    if model.position.outcome:
        return "The game is over. Press Play it for another."
    return "Wait for your bot." if run.progress == "running" else ""


def trace(run: Run) -> str:
    """Return what the log says of a failure, with the last few of the person's own lines."""
    assert run.failure
    (fault, position), lines = run.failure, run.code.split("\n")
    parts = ["\n" if run.log and not run.log[-1].endswith("\n") else ""]
    parts.append(f"With the position {position}:\n" if position else "")
    for _, line, function in fault.places:
        within = "" if function == "<module>" else f", in {function}"
        parts.append(f"Line {line}{within}:\n    {''.join(lines[line - 1 : line]).strip()[:200]}\n")
    return f"{''.join(parts)}{capital(fault.cause)}\n"
