"""What a move plainly does: it wins, blocks, forks, or stops a fork. No search is involved."""

from collections import defaultdict
from typing import Literal, NamedTuple

from ttt.game.position import Mark, Position, other
from ttt.game.rules import Square, SquareSet, squares_in
from ttt.players.decision import Decision, Odds

WINS = "It completes a line and wins."
BLOCKS = "It blocks a line that {rival} could complete."


class Tactic(NamedTuple):
    kind: Literal["win", "block", "fork", "force", "prevent", "threat", "avoid"]
    text: str
    lines: tuple[SquareSet, ...] = ()  # the sets of squares that show it


def open_lines(position: Position, side: Mark, missing: int) -> list[SquareSet]:
    """The lines that `side` would complete with exactly this many more marks."""
    own, opposing = position.marks(side), position.marks(other(side))
    held = position.rules.line - missing
    return [
        line
        for line in position.rules.lines
        if not line & opposing and (line & own).bit_count() == held
    ]


def threats(position: Position, side: Mark) -> dict[Square, SquareSet]:
    """The squares on which `side` could complete a line at once, each with that line."""
    legal, own = set(position.legal_squares), position.marks(side)
    gaps = {(line & ~own).bit_length() - 1: line for line in open_lines(position, side, 1)}
    return {square: line for square, line in gaps.items() if square in legal}


def forks(position: Position, side: Mark) -> dict[Square, tuple[SquareSet, ...]]:
    """The squares on which `side` would make two new threats at once, each with their lines."""
    legal, own = set(position.legal_squares), position.marks(side)
    above = position.rules.width if position.rules.gravity else 0
    arms: dict[int, dict[int, int]] = defaultdict(dict)
    for line in open_lines(position, side, 2):
        first, second = squares_in(line & ~own)
        for square, gap in ((first, second), (second, first)):
            if square in legal and (gap in legal or gap == square - above):
                arms[square][gap] = line
    return {square: tuple(lines.values()) for square, lines in arms.items() if len(lines) > 1}


def tactic(position: Position, square: Square) -> Tactic | None:
    """The most telling thing that this move does, if it does any."""
    me, rival = position.turn, other(position.turn)
    after = position.place(square)
    if position.rules.misere:
        return _misere_tactic(position, after)
    if after.outcome == me:
        return Tactic("win", WINS, tuple(after.completed_lines))
    dangers, mine = threats(position, rival), threats(after, me)
    gives_win = bool(threats(after, rival))
    if len(mine) > 1 and not gives_win:
        opening = "It blocks, and makes" if square in dangers else "It makes"
        text = f"{opening} a fork: two ways to win, and {rival} can stop only one."
        return Tactic("fork", text, tuple(mine.values()))
    if square in dangers:
        return Tactic("block", BLOCKS.format(rival=rival), (dangers[square],))
    if gives_win:
        return None
    if looming := forks(position, rival):
        remaining = forks(after, rival)
        if not remaining:
            lines = looming.get(square) or next(iter(looming.values()))
            return Tactic("prevent", f"It prevents a fork: two threats at once by {rival}.", lines)
        if mine and not mine.keys() & remaining.keys():
            text = f"It prevents a fork: {rival} must block its threat, and has no time for one."
            return Tactic("force", text, tuple(mine.values()))
    if mine:
        return Tactic("threat", f"It makes a threat that {rival} must block.", tuple(mine.values()))
    return None


def _misere_tactic(position: Position, after: Position) -> Tactic | None:
    if after.outcome:
        return None
    rival = after.turn
    if len(traps := threats(after, rival)) == len(after.legal_squares):
        text = f"It wins: every move left to {rival} completes a line."
        return Tactic("win", text, tuple(traps.values()))
    if own := threats(position, position.turn):
        return Tactic("avoid", "It avoids completing a line.", tuple(own.values()))
    return None


def explained(position: Position, squares: list[Square], verdict: str) -> Odds:
    """These squares, each as likely. A reason says what the move does, and then the verdict."""

    def reason(square: Square) -> str:
        seen = tactic(position, square)
        if seen and seen.kind == "win":
            return seen.text
        return f"{seen.text} {verdict}" if seen else verdict

    return {Decision(square, reason(square)): 1 / len(squares) for square in squares}
