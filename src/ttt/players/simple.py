"""The two lowest levels. They look at the board as it stands, and never ahead."""

from ttt.game.position import Position, blocks_of, other, wins_of
from ttt.game.rules import CLASSIC, Square
from ttt.game.variant import Variant
from ttt.players.claims import Claim, Kind, Reason
from ttt.players.decision import Decision, Odds, evenly, mix
from ttt.players.five_rules import five_rules
from ttt.players.tactics import open_lines

_EASY_NOTICES = 0.4  # the chance that it sees a threat
_MEDIUM_CHOICES = 3


def easy(position: Position) -> Odds:
    """Takes its wins and builds its own lines, but often overlooks the other side's."""
    if isinstance(position.rules, Variant):
        return position.rules.tactics.easy(position)
    if position.rules.misere:
        return at_random(position)
    if wins := winning(position):
        return wins
    building = _building(position)
    blocks = blocking(position)
    return mix(_EASY_NOTICES, blocks, building) if blocks else building


def medium(position: Position) -> Odds:
    """Wins and blocks. Otherwise it builds its own lines, or on a large board counts lines."""
    if isinstance(position.rules, Variant):
        return position.rules.tactics.medium(position)
    if position.rules == CLASSIC:
        return five_rules(position)
    if position.rules.misere:
        squares = _harmless(position)
        if not squares:
            return at_random(position)
        burden = {square: _line_weight(position, square, 0) for square in squares}
        least = min(burden.values())
        calm = [square for square in squares if burden[square] == least]
        return evenly(calm, Claim(Kind.KEEPS_APART))
    if urgent := winning(position) or blocking(position):
        return urgent
    if not position.rules.is_large:  # there, counting lines is all it takes never to lose
        return _building(position)
    squares = position.legal_squares
    if position.rules.gravity:
        rival = other(position.turn)
        safe = [
            square for square in squares if not position.place(square).completing_squares(rival)
        ]
        if len(safe) == 1 < len(squares):
            return evenly(safe, Claim(Kind.ONLY_SAFE_MOVE))
        squares = safe or squares
    worth = {square: _line_weight(position, square, 1) for square in squares}
    ranked = sorted(squares, key=lambda at: (-worth[at], position.rules.central_first.index(at)))
    good = [
        square for square in ranked[:_MEDIUM_CHOICES] if 3 * worth[square] >= 2 * worth[ranked[0]]
    ]
    return {Decision(at, open_lines_through(position, at)): 1 / len(good) for at in good}


def any_move(position: Position) -> Odds:
    return evenly(position.legal_squares, Claim(Kind.QUICK_PICK))


def winning(position: Position) -> Odds:
    return evenly(wins_of(position), Claim(Kind.WINS))


def blocking(position: Position) -> Odds:
    return evenly(blocks_of(position), Claim(Kind.BLOCKS))


def at_random(position: Position) -> Odds:
    """Any move, short of missing a win or a block, or of losing on the spot."""
    legal, quick = position.legal_squares, Claim(Kind.QUICK_PICK)
    if not position.rules.misere:
        return winning(position) or blocking(position) or evenly(legal, quick)
    return evenly(_harmless(position), quick) or evenly(legal, Claim(Kind.ONLY_LINES_LEFT))


def open_lines_through(position: Position, square: Square) -> Reason:
    """Count the lines through a square that are not blocked, and that there is time to fill."""
    own, rival = position.marks(position.turn), position.marks(other(position.turn))
    turns = (position.plies_left + 1) // 2  # the mover's, this one included
    lines = position.rules.lines_through[square]
    count = sum(not line & rival and (line & ~own).bit_count() <= turns for line in lines)
    return (Claim(Kind.ON_OPEN_LINES, numbers=(count,)),) if count else (Claim(Kind.QUICK_PICK),)


def _harmless(position: Position) -> list[Square]:
    losing = position.completing_squares(position.turn)
    return [square for square in position.legal_squares if square not in losing]


def _building(position: Position) -> Odds:
    legal = position.legal_squares
    for missing in range(1, position.rules.line):
        covered = 0
        for line in open_lines(position, position.turn, missing):
            covered |= line
        if squares := [square for square in legal if covered >> square & 1]:
            return evenly(squares, Claim(Kind.BUILDS))
    central = [square for square in position.rules.central_first if square in legal]
    return evenly(central[:9], Claim(Kind.NOTHING_TO_BUILD))


def _line_weight(position: Position, square: Square, care_for_rival: int) -> int:
    """The open lines through a square, each counting four times as much for every mark in it."""
    own, rival = position.marks(position.turn), position.marks(other(position.turn))
    weight = 0
    for line in position.rules.lines_through[square]:
        if not line & rival:
            weight += 1 << 2 * (line & own).bit_count()
        elif not line & own:
            weight += care_for_rival << 2 * (line & rival).bit_count()
    return weight
