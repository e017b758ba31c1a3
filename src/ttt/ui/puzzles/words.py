"""What the puzzles screen says."""

from typing import NamedTuple

from ttt.game.catalogue import GAMES
from ttt.game.look import look_of
from ttt.game.notation import count_of, listed
from ttt.game.position import other, positions_up_to
from ttt.players.tactics import tactics_of
from ttt.puzzles.catalogue import Idea
from ttt.ui.parts import names
from ttt.ui.puzzles.model import Model


class Words(NamedTuple):
    label: str
    hint: str
    told: str = ""  # once the puzzle is over


IDEAS: dict[Idea, Words] = {
    "line": Words("Win at once", "You can complete a line now."),
    "fork": Words("Fork", "Look for a fork: two threats at once.", "a fork, two threats at once"),
    "chain": Words(
        "Chain",
        "Make a threat with every move, until you can make two at once.",
        "a chain of {threats} that ends in a fork",
    ),
    "stack": Words(
        "Stack",
        "Make {rival} block right under a cell where you would win.",
        "stacked threats, where the block opens the win above it",
    ),
    "three": Words(
        "Open three", "Start with an open three, not a four.", "an open three before the fours"
    ),
    "quiet": Words(
        "Quiet move", "Start with a quiet move, which threatens nothing yet.", "a quiet move first"
    ),
    "trap": Words(
        "Trap", "Leave {rival} short of safe squares.", "running {rival} out of safe squares"
    ),
    "send": Words(
        "Send",
        "Win no board yet. Pick the small board in which {rival} must reply.",
        "picking the small board in which {rival} must reply",
    ),
    "defence": Words("Defence", "Ask of each move: what would {rival} do next?"),
}


def goal(model: Model) -> str:
    aim = "hold the draw" if model.puzzle.is_defence else f"win in {(model.plies_left + 1) // 2}"
    return _named(model, f"{{me}} to {aim}")


def headline(model: Model) -> str:
    return {
        "solving": goal(model),
        "judging": _named(model, "{rival} is thinking"),
        "wrong": "Not that move",
        "solved": "Solved!" if model.has_result else "That is the solution.",
        "showing": "The solution",
        "shown": "The solution",
    }[model.moment.phase]


def detail(model: Model) -> str:
    text = model.input.remark or _progress(model)
    return names.with_direction(model.position, text) if model.moment.phase == "solving" else text


def _progress(model: Model) -> str:
    position, phase = model.position, model.moment.phase
    if phase == "judging" or (position == model.start and phase != "solving"):
        return ""
    if position == model.start:
        return "Every move but one loses." if model.puzzle.is_defence else ""
    if phase == "wrong":
        return _named(model, _refutation(model))
    if phase == "solving":
        return _named(model, f"Good move. {_answer(model)}.")
    if phase == "showing":
        return f"{names.last_move(position)}."
    if model.puzzle.is_defence:
        verdict = "Best play now draws, and every other move lost."
        return verdict if phase == "solved" else f"{names.last_move(position)}. {verdict}"
    name = IDEAS[model.puzzle.idea].told if model.puzzle.idea in IDEAS else ""
    idea = _named(model, f"The idea: {name}." if name else "")
    if phase == "solved":
        shape = look_of(position.rules).fatal_shape
        return _named(model, f"{{rival}} had to make {shape}. {idea}" if shape else idea).strip()
    moves = map(names.last_move, positions_up_to(position)[model.start.ply + 1 :])
    return f"{'; '.join(moves)}. {idea}".strip()


def narration(model: Model) -> str:
    """What a screen reader needs, and the board shows to others."""
    position = model.position
    if model.input.remark:
        return ""
    if position == model.start:
        return f"{caption(model)}. {names.describe(position)}" * (model.moment.phase == "solving")
    if model.moment.phase in ("judging", "solved"):
        return f"{names.last_move(position)}. {names.ending(position)}".strip()
    return ""


def caption(model: Model) -> str:
    puzzle = model.puzzle
    name = "Today's puzzle" if model.is_daily else f"Puzzle {puzzle.id}"
    is_done = model.record.end == "solved" and model.moment.phase != "solved"
    return f"{name}: {GAMES[puzzle.game].title}, {puzzle.grade}{' (solved)' * is_done}"


def why_not_now(model: Model) -> str:
    return {
        "solving": "",
        "judging": "Wait for the computer's move.",
        "wrong": "Press Undo to try another move.",
        "showing": "Press Undo to try it yourself.",
    }.get(model.moment.phase, "This puzzle is over. Press Next puzzle for another.")


def hint(model: Model) -> str:
    position, key = model.turns[-1]
    if model.moment.hints > 1:
        return f"Try {names.move(position.rules, key)}."
    is_all_one_idea = look_of(position.rules).fatal_shape  # Every move of a trap serves the trap.
    if model.puzzle.idea in IDEAS and (len(model.turns) == 1 or is_all_one_idea):
        text = IDEAS[model.puzzle.idea].hint
    elif position.place(key).outcome:
        text = IDEAS["line"].hint
    else:
        text = tactics_of(position.rules).nudge(position, key)
    return _named(model, text)


def result(model: Model) -> str:
    """A line to share. It holds no move, and not the idea."""
    puzzle = model.puzzle
    counts = ((model.record.slips, "wrong move"), (model.record.hints, "hint"))
    helps = [count_of(count, thing) for count, thing in counts if count]
    ways = [f"with {listed(helps)}"] if helps else []
    if model.record.is_played_out:
        ways.append("after playing it out")
    how = ", ".join(ways) or "at the first try"
    aim = "a defence" if puzzle.is_defence else f"win in {puzzle.length}"
    return f"I solved puzzle {puzzle.id} ({GAMES[puzzle.game].title}, {aim}) {how}."


def _answer(model: Model) -> str:
    return "{rival} answers " + names.move(model.position.rules, model.position.history[-1])


def _refutation(model: Model) -> str:
    outcome, winner = model.position.outcome, model.moment.winner
    if model.position.last_mover == model.side:  # The person's own move ended the game.
        shape = look_of(model.position.rules).fatal_shape
        return (
            "That ends in a draw."
            if outcome == "draw"
            else f"That makes {shape}, and {shape} loses."
        )
    if outcome:
        verdict = "it is a draw" if outcome == "draw" else "wins"
    elif winner == model.side:
        verdict = f"{{me}} can still win, but not in {model.puzzle.length}"
    elif winner:
        verdict = "can now hold the draw" if winner == "draw" else "can now force a win"
    else:
        verdict = f"{{me}} can no longer force a win in {model.puzzle.length}"
    return f"{_answer(model)}, and {verdict}."


def _named(model: Model, text: str) -> str:
    rules = model.start.rules
    me, rival = (names.side(rules, side) for side in (model.side, other(model.side)))
    return text.format(me=me, rival=rival, threats=look_of(rules).threats)
