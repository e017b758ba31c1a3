"""Threats and forks, and what a move plainly does about them. No search is involved."""

from collections import defaultdict

from ttt.game.position import Mark, other
from ttt.game.rules import Square, SquareSet, squares_in
from ttt.games.lines.kinds import LineKind
from ttt.games.lines.position import LinePosition
from ttt.players.claims import Claim, Kind, Reason


def open_lines(position: LinePosition, side: Mark, missing: int) -> list[SquareSet]:
    """Return the lines that `side` would complete with exactly this many more marks."""
    own, opposing = position.marks(side), position.marks(other(side))
    held = position.rules.line - missing
    return [
        line
        for line in position.rules.lines
        if not line & opposing and (line & own).bit_count() == held
    ]


def threats(position: LinePosition, side: Mark) -> dict[Square, SquareSet]:
    """Return the squares on which `side` could complete a line at once, each with that line."""
    gaps = gaps_of(position, side)
    legal = position.legal_squares if gaps else ()
    return {square: gaps[square] for square in legal if square in gaps}


def forks(position: LinePosition, side: Mark) -> dict[Square, tuple[SquareSet, ...]]:
    """Return the squares that would leave `side` two or more threats, each with their lines."""
    own, gaps = position.marks(side), gaps_of(position, side)
    made: dict[Square, dict[Square, SquareSet]] = defaultdict(dict)
    for line in open_lines(position, side, 2):
        first, second = squares_in(line & ~own)
        made[first][second] = made[second][first] = line
    legal, found = set(position.legal_squares), {}
    for square in sorted(legal - gaps.keys()):
        # With gravity a mark also uncovers the square above, where a threat may have been waiting.
        above = square - position.rules.width if position.rules.gravity else None
        arms = (gaps | made[square]).items()
        lines = tuple(line for gap, line in arms if gap in legal or gap == above)
        if len(lines) > 1:
            found[square] = lines
    return found


def gaps_of(position: LinePosition, side: Mark) -> dict[Square, SquareSet]:
    """Return the empty squares, playable or not, that would complete a line of `side`."""
    own = position.marks(side)
    return {(line & ~own).bit_length() - 1: line for line in open_lines(position, side, 1)}


def _real_forks(position: LinePosition, side: Mark) -> dict[Square, tuple[SquareSet, ...]]:
    """Return the forks of `side` that do not leave the other side a win in one."""
    found = forks(position, side)
    waiting, urgent = gaps_of(position, other(side)), threats(position, other(side)).keys()
    width, gravity = position.rules.width, position.rules.gravity
    return {
        square: lines
        for square, lines in found.items()
        if urgent <= {square} and not (gravity and square - width in waiting)
    }


def merits(position: LinePosition, square: Square) -> Reason:
    """Return the most telling thing that this move does, if it does any."""
    me, rival = position.turn, other(position.turn)
    after = position.place(square)
    if after.outcome == me:
        return (Claim(LineKind.WINS, tuple(after.completed_lines)),)
    dangers, mine = threats(position, rival), tuple(threats(after, me).values())
    blocks = (Claim(LineKind.BLOCKS, (dangers[square],)),) if square in dangers else ()
    if threats(after, rival):
        return blocks
    if len(mine) > 1:
        return (Claim(LineKind.BLOCKS_AND_FORKS if blocks else LineKind.FORKS, mine, (len(mine),)),)
    if blocks:
        return blocks
    if looming := _real_forks(position, rival):
        if not forks(after, rival):
            return (Claim(LineKind.PREVENTS_FORK, looming.get(square) or min(looming.values())),)
        if mine and _dispels_forks(after):
            return (Claim(LineKind.DISPELS_FORK, mine),)
    return (Claim(LineKind.THREATENS, mine),) if mine else ()


def _dispels_forks(position: LinePosition) -> bool:
    """Return whether the side to move is left with no fork once all forced blocks are played."""
    side = position.turn
    while not threats(position, position.turn):
        blocks = threats(position, other(position.turn))
        if len(blocks) != 1:
            return not blocks and not forks(position, side)
        position = position.place(*blocks)
    return False


def faults(position: LinePosition, square: Square) -> Reason:
    """Return what is plainly wrong with this move, whether or not another was better."""
    me, rival = position.turn, other(position.turn)
    after, own = position.place(square), threats(position, me)
    if after.outcome:
        return ()
    found = [Claim(Kind.MISSES_WIN, (own[win],), square=win) for win in list(own)[:1]]
    old, new = threats(position, rival), threats(after, rival)
    if len(old) == 1 and square not in old:
        found += [Claim(LineKind.LEAVES_THREAT, (line,), square=gap) for gap, line in old.items()]
    elif new and not old:
        found += [Claim(LineKind.OPENS_WIN, (line,), square=gap) for gap, line in new.items()]
    elif not new:
        found += [
            Claim(LineKind.ALLOWS_FORK, lines, square=fork)
            for fork, lines in _real_forks(after, rival).items()
        ][:1]
    return tuple(found)
