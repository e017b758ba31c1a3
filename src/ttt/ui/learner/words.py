"""What the screen says of the training so far, and of each step through a game."""

from ttt.game.notation import count_of
from ttt.game.position import BySquares
from ttt.textbook.beads import Beads
from ttt.textbook.values import Values
from ttt.ui.learner.model import Model, Walk
from ttt.ui.learner.training import Course, Terms
from ttt.ui.parts import boxes, names


def chance(share: float) -> str:
    """Return a percentage that is 0% or 100% only if that is exact."""
    if 0 < share < 0.001:
        return "under 0.1%"
    return "over 99.9%" if 0.999 < share < 1 - 1e-9 else f"{share:.1%}".replace(".0%", "%")


def summary(course: Course, terms: Terms) -> tuple[str, str]:
    """Return a headline, and all that the charts show of the machine as it is now."""
    if not course.points:
        return "It knows nothing yet.", ""
    games, won, drawn, lost, as_x, as_o = course.points[-1]
    exact = (
        f"The best possible opponent would beat it {chance(as_x)} of the time when it is X, "
        f"and {chance(as_o)} when it is O."
    )
    if not games:
        return "It knows nothing yet.", exact
    if terms.sides != "both" and terms.teacher != "itself":
        exact += f" It trains as {terms.sides} only."
    if (count := won + drawn + lost) > 1:
        exact += f" Of its last {count:,} games it won {won:,}, drew {drawn:,} and lost {lost:,}."
    sides = [side for side, losing in (("X", as_x), ("O", as_o)) if not losing]
    proof = f": unbeatable as {' and as '.join(sides)}, and that is proved" if sides else ""
    return f"After {count_of(games, 'game')}{proof}.", exact


def of_the_board(model: Model) -> str:
    position = model.position
    if isinstance(model.board, Walk):
        return _of_walk(model.board)
    if position.outcome:
        return "That game is over, so it has no box."
    if len(position.legal_squares) == 1:
        return "With one square left, there is no choice to learn."
    return f"This is its box for {position.turn} here. Tap a square to look into another."


def _of_walk(walk: Walk) -> str:
    (positions, own, explored), machine, step = walk.played, walk.before, walk.step
    end = positions[-1]
    if step == walk.moves:
        return "It is a draw." if end.outcome == "draw" else f"{end.outcome} wins."
    index = step if step < walk.moves else walk.paid[step - walk.moves - 1]
    before, after = positions[index : index + 2]
    square = after.history[-1]
    move, ending = names.move(end.rules, square), " That is all." if step == walk.last else ""
    if step > walk.moves and isinstance(machine, Beads):
        change = boxes.reward(machine, before, after, end)
        beads = count_of(abs(change), "bead")
        is_emptied = sum(machine.beads(BySquares(before)).values()) == -change
        refill = " The box is empty, so it is filled again." if is_emptied else ""
        return (
            f"{before.turn} at {move} {'loses' if change < 0 else 'gains'} {beads}.{refill}{ending}"
        )
    if step > walk.moves:
        learned, label = walk.after.machine, machine.key(BySquares(after))
        assert isinstance(machine, Values) and isinstance(learned, Values)
        values = (each.table.get(label, 0.5) for each in (machine, learned))
        was, now = (f"{value if before.turn == 'X' else 1 - value:.2f}" for value in values)
        change_words = f"stays at {now}" if was == now else f"goes from {was} to {now}"
        return f"The value of {before.turn} at {move} {change_words}.{ending}"
    if index not in own:
        return f"The teacher will play {move}."
    if len(before.legal_squares) == 1:
        return f"It will play {move}, the last square."
    if isinstance(machine, Beads):
        counts = machine.beads(BySquares(before))
        share = f"{counts[square]:,} of the {sum(counts.values()):,}"
        return f"It draws a bead for {move}, which has {share}."
    return (
        f"It will explore {move}, at random."
        if index in explored
        else f"It will play {move}, for its value."
    )
