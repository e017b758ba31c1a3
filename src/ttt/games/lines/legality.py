"""The check that play could have led to a set of marks."""

from ttt.game.errors import IllegalMoveError
from ttt.game.rules import SquareSet, squares_in
from ttt.games.filling.position import check_counts
from ttt.games.lines.rules import LineRules

# Ordering discs is hard in general. A search that is still in doubt after so many steps gives up.
_MOST_STEPS = 6000


def check(rules: LineRules, x: SquareSet, o: SquareSet) -> bool:
    """Return whether the last move completed a line.

    Raise an `IllegalMoveError` that names what is wrong if play cannot have led to these marks.
    """
    check_counts(rules, x, o)
    taken, lead = x | o, x.bit_count() - o.bit_count()
    if rules.gravity:
        for square in squares_in(taken):
            below = square + rules.width
            if below < rules.size and not taken >> below & 1:
                raise IllegalMoveError(f"the stone on {rules.square_name(square)} is floating")
    last, waiting = ("X", "O") if lead else ("O", "X")
    by_last, by_next = (completed_lines(rules, held) for held in ((x, o) if lead else (o, x)))
    if by_last and by_next:
        raise IllegalMoveError("two winners: both X and O have a line")
    # The last move must lie on every line, and with gravity have nothing on top of it.
    candidates = taken & ~(taken << rules.width) if rules.gravity else taken
    for line in by_last:
        candidates &= line
    if by_next or (by_last and not candidates):
        owner = waiting if by_next else last
        raise IllegalMoveError(f"a move was made after the end: {owner} already had a line")
    if rules.gravity:
        earlier = [taken ^ 1 << square for square in squares_in(candidates)] if by_last else [taken]
        if not any(_can_be_dropped(rules, x, discs) for discs in earlier):
            bottom_row = x >> rules.size - rules.width
            cause = (
                "no order of turns stacks them so" if bottom_row else "O cannot have moved first"
            )
            raise IllegalMoveError(f"the discs cannot have been played: {cause}")
    return bool(by_last)


def completed_lines(rules: LineRules, held: SquareSet) -> list[SquareSet]:
    return [line for line in rules.lines if held & line == line]


def _can_be_dropped(rules: LineRules, x: SquareSet, discs: SquareSet) -> bool:
    """Return whether the sides can have dropped these discs in turns. A doubt counts as yes.

    A dead end near the start is found soonest going forward, and one near the end going back, so
    the search goes back if going forward leaves a doubt.
    """
    columns = (range(top, rules.size, rules.width) for top in range(rules.width))
    downward = [
        "".join("X" if x >> square & 1 else "O" for square in column if discs >> square & 1)
        for column in columns
    ]
    verdict = _can_alternate([stack[::-1] for stack in downward], "X")
    if verdict is None:
        verdict = _can_alternate(downward, "X" if discs.bit_count() & 1 else "O")
    return verdict is not False


def _can_alternate(stacks: list[str], first: str) -> bool | None:
    """Return whether the sides can empty the stacks from the front in turns, or None if unsure."""
    waiting, seen = [(tuple(sorted(stacks)), first)], set()
    for _ in range(_MOST_STEPS):
        if not waiting:
            return False
        left, side = waiting.pop()
        if not any(left):
            return True
        for stack in sorted(left, key=len):  # The longest goes on last, and so is tried first.
            if stack.startswith(side):
                index = left.index(stack)
                after = tuple(sorted((*left[:index], stack[1:], *left[index + 1 :])))
                if after not in seen:
                    seen.add(after)
                    waiting.append((after, "O" if side == "X" else "X"))
    return None
