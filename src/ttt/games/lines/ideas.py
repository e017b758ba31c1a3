"""The ideas of Connect Four and Gomoku, by name. Each is seen on the board, without a search."""

from collections.abc import Iterator

from ttt.game.position import Mark, other
from ttt.game.rules import Square, SquareSet, squares_in
from ttt.games.lines.kinds import LineKind
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules
from ttt.games.lines.threats import gaps_of, open_lines, threats
from ttt.players.claims import Claim, ClaimKind, Kind, Reason, has

# Each named idea replaces these plainer claims, since it says the same thing better.
_REPLACES: dict[ClaimKind, tuple[ClaimKind, ...]] = {
    LineKind.FOUR: (LineKind.THREATENS,),
    LineKind.FOUR_THREE: (LineKind.THREATENS,),
    LineKind.BLOCKS_THREE: (LineKind.PREVENTS_FORK,),
    LineKind.LEAVES_THREE: (LineKind.ALLOWS_FORK,),
}
_FILLERS = (LineKind.BUILDS, LineKind.ON_OPEN_LINES)
_SAYS_ALL = (
    LineKind.WINS,
    LineKind.FORKS,
    LineKind.BLOCKS_AND_FORKS,
    LineKind.ONLY_SAFE_MOVE,
    Kind.ALL_LOSE,
    Kind.NO_WAY_OUT,
)
_PLAINEST = (LineKind.BLOCKS, LineKind.THREATENS, LineKind.DISPELS_FORK, LineKind.PREVENTS_FORK)


def with_ideas(position: LinePosition, square: Square, reason: Reason) -> Reason:
    """Return a reason for a move, with the ideas that the move shows."""
    after = position.place(square)
    if after.outcome or has(reason, *_SAYS_ALL):
        return reason
    if threats(after, after.turn):  # Whatever the move builds comes too late.
        return reason
    if position.rules.gravity:
        found = _with_gravity(position, after)
        # If the move has a plain purpose, a column that it keeps out of is beside the point.
        is_busy = has(reason, *_PLAINEST)
        return _merged(
            reason,
            [idea for idea in found if idea.kind != LineKind.SHUNS_COLUMN or not is_busy][:1],
        )
    return _merged(reason, list(_in_gomoku(position, after)))


def with_missed_ideas(position: LinePosition, square: Square, faults: Reason) -> Reason:
    """Return the faults of a move, with the ideas that it overlooks."""
    after, me = position.place(square), position.turn
    if after.outcome or threats(after, after.turn):
        return faults
    own, above = threats(after, me), square - position.rules.width
    if position.rules.gravity:
        is_spoilt = list(own) == [above] and above in gaps_of(position, me)
        if is_spoilt and not threats(after.place(above), me):
            return _merged(faults, [Claim(LineKind.SPOILS_THREAT, (own[above],), square=above)])
    elif (
        _is_like_gomoku(position.rules) and not own and (threes := _open_threes(after, after.turn))
    ):
        return _merged(faults, [Claim(LineKind.LEAVES_THREE, (line,)) for _, line, _ in threes[:1]])
    return faults


def _merged(reason: Reason, ideas: list[Claim]) -> Reason:
    """Return a reason with these ideas in place of the claims that they make needless.

    Blocks, threats and prevented forks come first, then the ideas, and the verdict last.
    """
    gone = [kind for idea in ideas for kind in (*_REPLACES.get(idea.kind, ()), *_FILLERS)]
    kept = [claim for claim in reason if claim.kind not in gone]
    first = sum(claim.kind in _PLAINEST for claim in kept)
    return *kept[:first], *ideas, *kept[first:]


def _with_gravity(position: LinePosition, after: LinePosition) -> Iterator[Claim]:
    """Yield the ideas of Connect Four that a move shows, the most telling first."""
    rules, me, width = position.rules, position.turn, position.rules.width
    old, now, theirs = gaps_of(position, me), gaps_of(after, me), gaps_of(after, other(me))
    playable = after.legal_squares
    # Nothing above a threat of the rival's is worth a name: the game may never get there.
    mine = {
        gap: line
        for gap, line in sorted(now.items(), reverse=True)
        if not any(below in theirs for below in range(gap + width, rules.size, width))
    }
    for gap, line in mine.items():
        if gap - width in mine and not {gap, gap - width} <= old.keys():
            yield Claim(LineKind.STACKS_THREATS, (line, mine[gap - width]), square=gap)
    for gap, line in mine.items():
        row = rules.height - gap // width
        if gap not in old and gap not in playable:
            is_favoured = not rules.height % 2 and me == ("X" if row % 2 else "O")
            if gap + width in playable and not is_favoured:
                yield Claim(LineKind.POISONS_COLUMN, (line,), square=gap + width)
            if not rules.height % 2:
                yield Claim(
                    LineKind.ODD_THREAT if row % 2 else LineKind.EVEN_THREAT, (line,), (row,), gap
                )
    for square in position.legal_squares:
        if square in playable and square - width in theirs and square not in old:
            yield Claim(LineKind.SHUNS_COLUMN, square=square)


def _is_like_gomoku(rules: LineRules) -> bool:
    return rules.line == 5 and rules.is_large


def _in_gomoku(position: LinePosition, after: LinePosition) -> Iterator[Claim]:
    """Yield the ideas of Gomoku that a move shows: a blocked three, and then what it makes."""
    if not _is_like_gomoku(position.rules):
        return
    me, square = position.turn, after.history[-1]
    theirs = [line for _, line, _ in _open_threes(position, other(me))]
    if theirs and not _open_threes(after, other(me)):
        yield Claim(LineKind.BLOCKS_THREE, (theirs[0],))
    made = threats(after, me)
    threes = {step: line for step, line, stones in _open_threes(after, me) if stones >> square & 1}
    if len(made) == 1 and not threats(position, me):
        (four,) = made.values()
        across = [line for step, line in threes.items() if step != _step(four)]
        yield (
            Claim(LineKind.FOUR_THREE, (four, across[0]))
            if across
            else Claim(LineKind.FOUR, (four,))
        )
    elif threes and not made:
        yield Claim(
            LineKind.TWO_THREES if len(threes) > 1 else LineKind.OPEN_THREE, tuple(threes.values())
        )


def _open_threes(position: LinePosition, side: Mark) -> list[tuple[int, SquareSet, SquareSet]]:
    """Return each open three of `side` as its direction, a line that shows it, and its stones.

    A three is open when two lines, one step apart, both hold all three stones and are not blocked.
    """
    own, lines = position.marks(side), open_lines(position, side, 2)
    return [
        (step, line, line & own)
        for line in lines
        if (onward := line << (step := _step(line))) in lines and onward & own == line & own
    ]


def _step(line: SquareSet) -> int:
    """Return a line's direction, as the difference between two neighbouring squares of it."""
    first, second, *_ = squares_in(line)
    return second - first
