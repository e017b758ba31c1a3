"""What the screen says of a run."""

from ttt.game.rules import Rules
from ttt.players.catalogue import OPPONENTS, PLAYERS
from ttt.referee.margin import verdict
from ttt.ui.bot.model import BotGame, Match, Model, Run
from ttt.ui.parts import names
from ttt.ui.parts.runs import Failed


def opponents(rules: Rules) -> dict[str, str]:
    return {name: PLAYERS[name].card(rules).label for name in ("random", *OPPONENTS)}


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
    """The headline, the detail, and what only a screen reader needs."""
    if not (run := model.run):
        return "Ready", "Play your bot, or run a match.", ""
    if isinstance(run.progress, Failed):
        return "The bot failed", _cause(run.progress), ""
    if isinstance(run.activity, Match):
        headline, detail, unseen = _of_match(run, run.activity)
        return (
            headline,
            detail + " The code has changed since." * (model.code != run.activity.code),
            unseen,
        )
    if run.progress == "stopped":
        return "Stopped", "Press Play it for another game.", ""
    return _of_game(model, run.activity)


def _cause(failure: Failed) -> str:
    where = f"Line {failure.line}: " if failure.line else ""
    stop = "" if failure.cause[-1] in ".?" else "."
    board = " It was given this board." if failure.moves else ""
    return f"{where}{failure.cause}{stop}{board}"


def _of_game(model: Model, game: BotGame) -> tuple[str, str, str]:
    position = game.position
    told = ""
    if position.ply:
        told = f"{names.last_move(position)}{names.effect(position)}. {names.ending(position)}"
    if position.outcome:
        results = {"draw": "It's a draw.", game.side: "You win."}
        return results.get(position.outcome, "Your bot wins."), names.news(position), told
    if model.is_running:
        return (
            "Your bot is thinking" if position.turn != game.side else "Starting your bot",
            "",
            told,
        )
    parts = [names.news(position)]
    parts.append("Your edits count from the next game." * (model.code != game.code))
    headline = f"Your turn, as {names.side(position.rules, game.side)}"
    return headline, " ".join(filter(None, parts)), told


def _of_match(run: Run, match: Match) -> tuple[str, str, str]:
    title = f"{match.rules.entry.title} against {opponents(match.rules)[match.opponent]}"
    if run.progress == "running":  # nothing that changes, or a screen reader would never rest
        return "Playing a match", f"{title}.", ""
    if run.progress == "stopped":
        return "Stopped", f"{title}: {len(match.played)} of {match.games} games were played.", ""
    _, _, score, margin = match.played[-1]
    headline = {
        "stronger": "Your bot is stronger",
        "weaker": "Your bot is weaker",
        "unclear": "Too little evidence to say who is better",
    }[verdict(score, margin)]
    if all(game.result == "drawn" for game in match.played):
        return "Every game was drawn", f"{title}.", tally(match)
    advice = " More games would tell more." if verdict(score, margin) == "unclear" else ""
    return headline, f"{title}.{advice}", tally(match)


def tally(match: Match) -> str:
    if not match.played:
        return f"0 of {match.games} games."
    _, _, score, margin = match.played[-1]
    return (
        f"Score: {score:.0%} ± {margin:.0%} margin of error, "
        f"after {len(match.played)} of {match.games} games."
    )


def why_not(model: Model) -> str:
    """Why the person cannot move now, or nothing."""
    run = model.run
    if run and isinstance(run.progress, Failed):
        return _cause(run.progress)
    if not run or not isinstance(run.activity, BotGame) or run.progress not in ("running", "done"):
        return "Press Play it to begin a game."
    if model.position.outcome:
        return "The game is over. Press Play it for another."
    return "Wait for your bot." * model.is_running


def trace(run: Run, failure: Failed) -> str:
    """For the log."""
    position = failure.moves and f"With the position {failure.moves}:\n"
    start = "\n" * bool(run.log and not run.log[-1].endswith("\n"))
    return f"{start}{position or ''}{failure.frames}{failure.cause}\n"
