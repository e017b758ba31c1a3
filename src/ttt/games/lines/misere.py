"""The low levels and the reasons of misère, in which a line loses."""

from ttt.game.rules import Square
from ttt.games.lines.kinds import LineKind
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules
from ttt.games.lines.tactics import line_weight, slips_on
from ttt.games.lines.threats import threats
from ttt.players.claims import Claim, Reason
from ttt.players.decision import Odds, evenly
from ttt.players.tactics import QUICK_PICK, Tactics


class MisereTactics(Tactics[LinePosition]):
    """The tactics of misère, which keep a side from completing a line."""

    about_medium = "Keeps its marks apart."
    clearest_first = (LineKind.TRAPS,)
    conclusive = (LineKind.TRAPS, LineKind.ONLY_LINES_LEFT)

    def __init__(self, rules: LineRules) -> None:
        super().__init__(rules)
        self.hard_slips = slips_on(rules)

    def overlooking(self, position: LinePosition) -> Odds:
        """Forget that a line loses, and complete one where that is possible."""
        squares = position.completing_squares(position.turn)
        return evenly(squares or position.legal_squares, QUICK_PICK)

    def careless(self, position: LinePosition) -> Odds:
        """Play any move that completes no line."""
        harmless = evenly(_harmless(position), QUICK_PICK)
        return harmless or evenly(position.legal_squares, Claim(LineKind.ONLY_LINES_LEFT))

    easy = seeing_its_wins = careless

    def medium(self, position: LinePosition) -> Odds:
        """Complete no line, and add as little as possible to the mover's own."""
        if not (squares := _harmless(position)):
            return self.careless(position)
        burden = {square: line_weight(position, square, care_for_rival=0) for square in squares}
        least = min(burden.values())
        calm = [square for square in squares if burden[square] == least]
        return evenly(calm, Claim(LineKind.KEEPS_APART))

    def merits(self, position: LinePosition, square: Square) -> Reason:
        after, own = position.place(square), threats(position, position.turn)
        if len(own) == len(position.legal_squares):
            return (Claim(LineKind.ONLY_LINES_LEFT, tuple(own.values())),)
        if after.outcome:
            return ()
        if len(traps := threats(after, after.turn)) == len(after.legal_squares):
            return (Claim(LineKind.TRAPS, tuple(traps.values())),)
        return (Claim(LineKind.AVOIDS_LINE, tuple(own.values())),) if own else ()

    def faults(self, position: LinePosition, square: Square) -> Reason:
        own = threats(position, position.turn)
        is_needless = square in own and len(own) < len(position.legal_squares)
        return (Claim(LineKind.COMPLETES_LINE, (own[square],)),) if is_needless else ()


def _harmless(position: LinePosition) -> list[Square]:
    """Return the legal squares that complete no line."""
    losing = position.completing_squares(position.turn)
    return [square for square in position.legal_squares if square not in losing]
