"""Gomoku records in the Smart Game Format."""

import re

from ttt.game.errors import NotationError, quote
from ttt.game.notation import Record
from ttt.game.rules import Rules
from ttt.games.lines.records.gomoku import ONLY_FREESTYLE, board, record
from ttt.games.lines.rules import MAX_SIDE

# A bracket that is never closed falls to the last choice, and ends the reading at once.
_TOKEN = r"(?s)(?P<name>[A-Za-z]++)\s*+(?P<values>(?:\[(?:[^\\\]]|\\.)*+\]\s*+)++)|\S"
# In a value, each of these shows that a closing bracket was lost, or escaped by half a character.
_RUNS_ON = r"(;\s*[BW]|SZ|GM|RU)\s*\[[^\]]{0,20}$|\ufffd\\\]"
_MAY_NAME_A_POINT = "B W C N PB PW GN CR MA SL SQ TR DD TB TW VW L M LB".split()  # noqa: SIM905
# Gomocup's programs write the rules as these numbers.
_NUMBERED_RULES = {"1": "Standard", "4": "Renju", "8": "Caro"}
_POINT = 1  # A move is a side and then a point.


def read(text: str, named: Rules | None) -> Record | None:
    """Read the main line of an SGF record, or return None if the text is not one.

    `named` is the game that was asked for, if any. Five in a row lets a record of Go through.
    """
    if not (start := re.search(r"^\s*\(\s*;|\(\s*+;\s*+[A-Za-z]++\s*+\[", text)):
        return None
    line = _main_line(text, start.start())
    about = dict(reversed(line))
    # Some Renju programs save their games as Go, or as game 5.
    games = ("4", "1", "5") if named and named.line == 5 else ("4",)
    if (game := about.get("GM", "1")) not in games:
        name = "Go" if game == "1" else f"game {quote(game)}"
        raise NotationError(f"the SGF record is of {name}: name Gomoku as the game, if it is that")
    if not re.fullmatch(r"(?i)(gomoku)?[\W_]*(free.*)?|0", rule := about.get("RU", "")):
        name = _NUMBERED_RULES.get(rule, rule)
        raise NotationError(f"the record follows the rules {quote(name)}: {ONLY_FREESTYLE}")
    if about.keys() & {"AB", "AW", "AE"}:
        raise NotationError("the record has set-up stones: it needs the moves in order")
    rules, points = board(about.get("SZ", "15")), []
    passes = ("", "tt") if rules.width < MAX_SIDE else ("",)
    moves = [(name, value) for name, value in line if name in ("B", "W")]
    ends_with_a_pass = bool(moves) and moves[-1][_POINT] in passes
    while moves and moves[-1][_POINT] in passes:  # Some programs write a resignation as a pass.
        moves.pop()
    for number, (side, point) in enumerate(moves, 1):
        if side != ("B" if number % 2 else "W"):
            raise NotationError(f"move {number}: the sides must take turns, and Black begins")
        if point in passes:
            raise NotationError(f"move {number}: a pass is not allowed")
        if not re.fullmatch("[a-z]{2}", point):
            raise NotationError(f"move {number}: cannot read {quote(point)}: SGF gives two letters")
        points.append((ord(point[0]) - ord("a"), ord(point[1]) - ord("a")))
    assumed = {
        "played as freestyle": not rule,
        "15×15, as it gives no size": "SZ" not in about,
        "without the pass at its end": ends_with_a_pass,
        "its main line only": bool(re.search(r"\)\s*\(\s*;", text)),
    }
    return record(rules, "an SGF record", points, *filter(assumed.get, assumed))


def _main_line(text: str, start: int) -> list[tuple[str, str]]:
    """Return each property of the main line with its value, and check the rest for damage.

    The main line comes first, and ends at the first `)`.
    """
    line, depth, has_ended = list[tuple[str, str]](), 0, False
    for token in re.compile(_TOKEN).finditer(text, start):
        if token[0] in ("(", ")"):
            depth += 1 if token[0] == "(" else -1
            has_ended |= token[0] == ")"
            if not depth:
                _check_around(f"{text[token.end() :]}\n{text[:start]}")
                return line
        elif token[0] != ";":
            # Old records spell names out around their capitals, as in "SiZe".
            name = token["name"] and (re.sub("[a-z]", "", token["name"]) or token["name"].upper())
            value = token["name"] and token["values"].rstrip()[1:-1].strip()
            is_lost_move = (
                name and re.fullmatch("[a-t]{2}", value) and name not in _MAY_NAME_A_POINT
            )
            if not name or is_lost_move or re.search(_RUNS_ON, value):
                raise NotationError(f"the SGF record is damaged at {quote(text[token.start() :])}")
            line += [] if has_ended else [(name, value)]
    raise NotationError("the SGF record is cut short")


def _check_around(text: str) -> None:
    """Raise a `NotationError` if the text around a record holds another game or a stray value."""
    if re.search(r"\(\s*+;\s*+[A-Z]{2}\s*\[", text):
        raise NotationError("the record holds several games: give one")
    if stray := re.search(r"(\b[A-Z]{1,2}\s*|^)\[\w{0,2}\].*", text):
        raise NotationError(f"the SGF record is damaged at {quote(stray[0])}")
