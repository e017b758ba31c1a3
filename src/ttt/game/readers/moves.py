"""Moves that are numbered, joined by dashes or arrows, or printed as a list."""

import re

from ttt.game.errors import IllegalMoveError, MoveNumber, NotationError, Unreadable
from ttt.game.notation import PASS, PASSES, Record, is_move, move_format, of_moves, split_moves
from ttt.game.rules import Rules

# This matches a file of the Gomoku program Yixin, whose sizes and coordinates would pass for moves.
_YIXIN = r"(\d\d)\s+\1\s+\d+(\s*\n\d+ \d+)+"


def read(rules: Rules, text: str, complains: bool = False) -> Record | None:
    """Return the record of a list of moves, or None if the text is not one.

    With `complains`, text that is mostly moves is refused for the first thing that is not.
    """
    if re.fullmatch(r"[\[(][^\[\]()]*[\])]", text):
        text = re.sub("['\"]", " ", text[1:-1])
    if rules.has_passes and re.search("[a-z][0-9]", text):
        text = re.sub(PASSES, f" {PASS} ", text).strip()
    bare = _unnumbered(rules, text)
    moves = split_moves(re.sub(r"(?<=[0-9])(?: ?(?:->?|[_→–]) ?(?=[a-z0-9])|\.$)", " ", bare))
    strays = [move for move in moves if not is_move(move)]
    is_coordinates = len(moves) > 1 and not rules.digit_names and "".join(moves).isdigit()
    if is_coordinates or re.fullmatch(_YIXIN, text):
        return None
    if strays:
        if complains and is_move(moves[0]) and 2 * len(strays) <= len(moves):
            number = MoveNumber(moves.index(strays[0]) + 1)
            raise NotationError(number, Unreadable(strays[0]), move_format(rules))
        return None
    if complains and "0" in moves and rules.digit_names:
        number, noun = MoveNumber(moves.index("0") + 1), rules.digit_names
        advice = "if the text counts from 0, add 1 to each"
        raise IllegalMoveError(number, f"{noun} 0 is off the board: {advice}")
    record = of_moves(rules, moves, "moves" if bare == text else "numbered moves")
    return record if complains or "0" not in moves else None


def _unnumbered(rules: Rules, text: str) -> str:
    """Return the text without its move numbers, or as it is if it has none.

    The numbers must count 1, 2, 3 and so on. Each has the same one or two moves after it, except
    that the last may have fewer.
    """
    # Bare digits beside squares could be moves themselves, so a single one is taken for a move.
    for number, move, fewest in (
        (r"[.):]", "[a-z]?[0-9]+", 1),
        (r"(?=[\s,;]+[a-z])", "[a-z][0-9]+", 2 if rules.digit_names else 1),
    ):
        before, *parts = re.split(rf"(?<![a-z0-9])([0-9]{{1,3}}){number}", text)
        numbers, groups = list(map(int, parts[::2])), parts[1::2]
        if before or len(groups) < fewest or numbers != list(range(1, len(groups) + 1)):
            continue
        # This drops a result that is written as in chess.
        groups[-1] = re.sub(r"\s(1-0|0-1|1/2-1/2|\*)$", "", groups[-1])
        if any(re.search("[0-9]", re.sub(move, "", group)) for group in groups):
            continue
        sizes = [len(split_moves(" ".join(re.findall(move, group)))) for group in groups]
        if 0 < sizes[-1] <= sizes[0] <= 2 and len(set(sizes[:-1])) <= 1:
            return " ".join(groups)
    return text
