"""The low levels and the reasons of a game in which a line wins. They never look ahead."""

from ttt.game.position import other
from ttt.game.rules import Square
from ttt.games.lines import ideas, threats
from ttt.games.lines.five_rules import five_rules
from ttt.games.lines.kinds import LineKind
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import CLASSIC, LineRules
from ttt.players.claims import Claim, Kind, Reason, has
from ttt.players.decision import Decision, Odds, evenly, mix
from ttt.players.tactics import EASY_NOTICES, QUICK_PICK, Tactics, any_move

_MEDIUM_CHOICES = 3
_NEAR = 2  # A beginner plays within so many rows and columns of the last move.
# On boards of up to so many squares, `hard` would never lose without this chance of a slip.
_SLIPS = {9: 0.2, 16: 0.6, 25: 0.2}
_FORKS = (LineKind.BLOCKS_AND_FORKS, LineKind.FORKS)


def slips_on(rules: LineRules) -> float:
    """Return the chance that `hard` plays a careless move on this board."""
    return next((chance for size, chance in _SLIPS.items() if rules.size <= size), 0.0)


class LineTactics(Tactics[LinePosition]):
    """The tactics of k in a row when a line wins, which go by threats, forks and open lines."""

    rules: LineRules

    clearest_first = (
        *(LineKind.WINS, *_FORKS, LineKind.BLOCKS),
        *(LineKind.PREVENTS_FORK, LineKind.DISPELS_FORK, LineKind.THREATENS),
    )
    conclusive = (LineKind.WINS,)
    oversights = (LineKind.LEAVES_THREAT, LineKind.OPENS_WIN)

    def __init__(self, rules: LineRules) -> None:
        super().__init__(rules)
        self.hard_slips = slips_on(rules)
        self.about_medium = (
            "Follows five simple rules." if rules == CLASSIC else "Blocks, but never plans."
        )

    def overlooking(self, position: LinePosition) -> Odds:
        """Play near the last move, but never where a line would be made or blocked."""
        unseen = {*position.winning_squares, *position.blocking_squares}
        squares = [square for square in _nearby(position) if square not in unseen]
        return evenly(squares or position.legal_squares, QUICK_PICK)

    def seeing_its_wins(self, position: LinePosition) -> Odds:
        return _winning(position) or evenly(_nearby(position), QUICK_PICK)

    def easy(self, position: LinePosition) -> Odds:
        """Take a win, or else build a line, and notice the other side's only some of the time."""
        if wins := _winning(position):
            return wins
        building, blocks = _building(position), _blocking(position)
        return mix(EASY_NOTICES, blocks, building) if blocks else building

    def medium(self, position: LinePosition) -> Odds:
        """Win or block. Otherwise build a line, or on a large board count the lines."""
        if self.rules == CLASSIC:
            return five_rules(position)
        # On a small board, counting lines would be all that it takes never to lose.
        return self.urgent(position) or (_counting if self.rules.is_large else _building)(position)

    def urgent(self, position: LinePosition) -> Odds:
        return _winning(position) or _blocking(position)

    def careless(self, position: LinePosition) -> Odds:
        return self.urgent(position) or any_move(position)

    def merits(self, position: LinePosition, square: Square) -> Reason:
        return threats.merits(position, square)

    def faults(self, position: LinePosition, square: Square) -> Reason:
        return threats.faults(position, square)

    def with_ideas(self, position: LinePosition, square: Square, reason: Reason) -> Reason:
        return ideas.with_ideas(position, square, reason)

    def with_missed_ideas(self, position: LinePosition, square: Square, faults: Reason) -> Reason:
        return ideas.with_missed_ideas(position, square, faults)

    def advice(
        self, position: LinePosition, square: Square, verdict: Reason, *, briefly: bool = False
    ) -> Reason:
        """Return a hint's reason, and count the move's open lines if there is only a guess.

        A brief hint leaves out the verdict after a fork, and a guessed verdict after a block.
        """
        seen, is_guess = self.merits(position, square), has(verdict, Kind.ESTIMATE)
        if briefly and (has(seen, *_FORKS) or (has(seen, LineKind.BLOCKS) and is_guess)):
            verdict = ()
        elif is_guess and not seen and (lines := _on_open_lines(position, square)):
            verdict = (*lines, *verdict)
        return super().advice(position, square, verdict)

    def nudge(self, position: LinePosition, square: Square) -> str:
        made = threats.threats(position.place(square), position.turn)
        if len(made) > 1:
            return "Look for a fork: two threats at once."
        if position.blocking_squares:
            return "{rival} threatens to win. Block that first."
        return "Make a threat that {rival} must block." if made else "Do not force a block yet."


def _winning(position: LinePosition) -> Odds:
    return evenly(position.winning_squares, Claim(LineKind.WINS))


def _blocking(position: LinePosition) -> Odds:
    return evenly(position.blocking_squares, Claim(LineKind.BLOCKS))


def _nearby(position: LinePosition) -> list[Square]:
    """Return the legal squares or, on an open board, those near the last move if there are any.

    Even a beginner plays where the action is.
    """
    rules, legal = position.rules, position.legal_squares
    if not rules.is_open_board:
        return legal
    row, column = divmod((position.history or rules.central_first[:1])[-1], rules.width)
    places = ((square, *divmod(square, rules.width)) for square in legal)
    return [
        square for square, y, x in places if max(abs(y - row), abs(x - column)) <= _NEAR
    ] or legal


def _building(position: LinePosition) -> Odds:
    """Add to the fullest of the mover's open lines, or else play near the middle."""
    legal = position.legal_squares
    for missing in range(1, position.rules.line):
        covered = 0
        for line in threats.open_lines(position, position.turn, missing):
            covered |= line
        if squares := [square for square in legal if covered >> square & 1]:
            return evenly(squares, Claim(LineKind.BUILDS))
    central = [square for square in position.rules.central_first if square in legal]
    return evenly(central[:9], Claim(LineKind.NOTHING_TO_BUILD))


def _counting(position: LinePosition) -> Odds:
    """Play one of the few squares on the weightiest lines. With gravity, shun poisoned columns."""
    squares, central_first = position.legal_squares, position.rules.central_first
    if position.rules.gravity:
        safe = [square for square in squares if not position.place(square).winning_squares]
        if len(safe) == 1 and len(squares) > 1:
            return evenly(safe, Claim(LineKind.ONLY_SAFE_MOVE))
        squares = safe or squares
    worth = {square: line_weight(position, square, care_for_rival=1) for square in squares}
    ranked = sorted(squares, key=lambda square: (-worth[square], central_first.index(square)))
    good = [
        square for square in ranked[:_MEDIUM_CHOICES] if 3 * worth[square] >= 2 * worth[ranked[0]]
    ]
    return {
        Decision(square, _on_open_lines(position, square) or (QUICK_PICK,)): 1 / len(good)
        for square in good
    }


def _on_open_lines(position: LinePosition, square: Square) -> Reason:
    """Count the lines through a square that are not blocked, and that there is time to fill."""
    own, rival = position.marks(position.turn), position.marks(other(position.turn))
    turns = (position.plies_left + 1) // 2  # These are the mover's turns, with this one included.
    lines = position.rules.lines_through[square]
    count = sum(not line & rival and (line & ~own).bit_count() <= turns for line in lines)
    return (Claim(LineKind.ON_OPEN_LINES, numbers=(count,)),) if count else ()


def line_weight(position: LinePosition, square: Square, care_for_rival: int) -> int:
    """Count the open lines through a square, each four times as much for every mark in it."""
    own, rival = position.marks(position.turn), position.marks(other(position.turn))
    weight = 0
    for line in position.rules.lines_through[square]:
        if not line & rival:
            weight += 1 << 2 * (line & own).bit_count()
        elif not line & own:
            weight += care_for_rival << 2 * (line & rival).bit_count()
    return weight
