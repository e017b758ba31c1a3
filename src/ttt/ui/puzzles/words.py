"""What the puzzles screen says."""

from typing import NamedTuple

from ttt.game.catalogue import GAMES
from ttt.game.look import look_of
from ttt.game.notation import count_of, listed
from ttt.game.position import Position, other, positions_up_to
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
    "pass": Words("Force a pass", "Leave {rival} with no move.", "making {rival} pass"),
    "sacrifice": Words("Sacrifice", "A corner is not always worth keeping.", "giving up a corner"),
    "defence": Words("Defence", "Ask of each move: what would {rival} do next?"),
}


def goal(model: Model) -> str:
    return _named(model, f"{{me}} to {model.puzzle.aim(model.plies_left)}")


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
        return f"{names.last_move(position)}. {_count_or_pass(position)}".strip()
    if model.puzzle.is_defence:
        verdict = "Best play now draws, and every other move lost."
        return verdict if phase == "solved" else f"{names.last_move(position)}. {verdict}"
    name = IDEAS[model.puzzle.idea].told if model.puzzle.idea in IDEAS else ""
    idea = _named(model, f"The idea: {name}." if name else "")
    if phase == "solved":
        shape = look_of(position.rules).fatal_shape
        told = f"{{rival}} had to make {shape}." if shape else _count_or_pass(position)
        return _named(model, f"{told} {idea}").strip()
    moves = []
    for after in positions_up_to(position)[model.start.ply + 1 :]:
        moves.append(names.last_move(after))
        if after.turn == after.last_mover:
            moves.append(f"{names.side(after.rules, other(after.turn))} passes")
    return " ".join(filter(None, [f"{'; '.join(moves)}.", _count_or_pass(position), idea]))


def _count_or_pass(position: Position) -> str:
    """Return the news of a game that is decided by a count, which the board alone does not show."""
    return names.news(position) if position.rules.counts else ""


def narration(model: Model) -> str:
    """What a screen reader needs, and the board shows to others."""
    position = model.position
    if model.input.remark:
        return ""
    if position == model.start:
        return f"{caption(model)}. {names.describe(position)}" * (model.moment.phase == "solving")
    if model.moment.phase in ("judging", "solved"):
        return (
            f"{names.last_move(position)}{names.effect(position)}. {names.ending(position)}".strip()
        )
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
    elif position.place(key).completed_lines:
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
    aim = "a defence" if puzzle.is_defence else puzzle.aim(puzzle.plies)
    return f"I solved puzzle {puzzle.id} ({GAMES[puzzle.game].title}, {aim}) {how}."


def _answer(model: Model) -> str:
    """Return what the other side did since the person's last move."""
    position, moves = model.position, list[str]()
    while position.last_mover != model.side:
        moves.insert(0, names.move(position.rules, position.history[-1]))
        position = position.undo()
    if not moves:
        return "{rival} has to pass"
    return "{rival} answers " + ". {me} has no move, so {rival} plays ".join(moves)


def _refutation(model: Model) -> str:
    outcome, winner = model.position.outcome, model.moment.winner
    if outcome and model.position.last_mover == model.side:
        if outcome == "draw":
            return "That ends in a draw."
        shape = look_of(model.position.rules).fatal_shape
        return f"That makes {shape}, and {shape} loses." if shape else "That loses the game."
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
