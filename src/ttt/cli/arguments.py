"""The `ttt` command's arguments."""

import argparse
import math
import re
from collections.abc import Sequence
from typing import NoReturn

import ttt
from ttt.game.errors import quote
from ttt.grading.marking import MOVE_SECONDS
from ttt.lessons.catalogue import CHECK_SECONDS, LESSONS, NO_DEFENCE
from ttt.library.match import USUAL_GAMES
from ttt.library.review import REVIEW_SECONDS
from ttt.meter import DEFAULT_SECONDS
from ttt.referee.schedule import even
from ttt.referee.seats import NODES_A_SECOND

BAD_INPUT = 2
INTERRUPTED = 130

_NO_SANDBOX = (
    "A bot that is late, fails or moves illegally loses that game or position. Its own process "
    "guards against mistakes, and is no sandbox: a bot can do all that you can, so read it first."
)
_EVEN = "(default: %(default)s); an odd number is rounded up, so that the colours are even"
_PURPOSES = {
    "play": "play a game here, with undo and hint",
    "solve": "say who wins with best play, how soon, and by which move",
    "analyze": "give the value of every legal move",
    "move": "ask a computer player for its move",
    "review": "find the moves of a game that changed its result",
    "grade": "count how often a player or a bot finds a right move in proven positions",
    "match": "play two players or bots of your own against each other",
    "tournament": "let everyone play everyone, each bot in a process of its own",
    "lesson": "print a lesson's starting code, or check students' answers to it",
    "puzzles": "list the site's puzzles, with their solutions",
    "stats": "count the games and positions of classic tic-tac-toe",
}


class Parser(argparse.ArgumentParser):
    """Reports bad input in one line."""

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {' '.join(message.split())}\n")


def read(words: Sequence[str]) -> argparse.Namespace:
    parser = _parser()
    # A diagram may begin with a dash, which argparse takes for an option unless it holds a space.
    given = [f" {word}" if re.fullmatch("(?i)-[^a-np-wyz]{2,}", word) else word for word in words]
    options, later = parser.parse_known_args(given)
    if later:  # moves, or players, that an option has parted from the first ones
        earlier = getattr(options, "position", getattr(options, "players", None))
        if earlier is None or any(re.match(r"-\S", word) for word in later):
            parser.error(f"unrecognized arguments: {' '.join(later)}")
        earlier += later
    if getattr(options, "file", None) is not None and options.position:
        parser.error("give a position or --file, not both")
    return options


def usual_seconds(command: str) -> float:
    return REVIEW_SECONDS if command == "review" else DEFAULT_SECONDS


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"needs seconds above 0, such as 0.5, not {quote(text)}")
    return seconds


def _count(text: str) -> int:
    if text.isdecimal() and len(text) > 300:
        raise argparse.ArgumentTypeError(f"is too large, at {len(text):,} digits")
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"needs a whole number above 0, not {quote(text)}")
    return int(text)


def _games(text: str) -> int:
    return even(_count(text))


def _day(text: str) -> int:
    """Since 1970 began."""
    from datetime import date

    try:
        return (date.fromisoformat(text.strip()) - date(1970, 1, 1)).days
    except ValueError:
        message = f"needs a date such as 2027-01-31, not {quote(text)}"
        raise argparse.ArgumentTypeError(message) from None


def _parser() -> Parser:
    parser = Parser(prog="ttt", description="Solve and play tic-tac-toe and its larger cousins.")
    parser.add_argument("--version", action="version", version=f"ttt {ttt.__version__}")
    parser.set_defaults(seed=None)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in _PURPOSES.items():
        command = commands.add_parser(name, help=purpose, description=purpose)
        if name != "play":
            command.add_argument("--json", action="store_true", help="print one JSON object a line")
        if name == "puzzles":
            which = command.add_mutually_exclusive_group().add_argument
            which("--defences", action="store_true", help="those in which one move holds the draw")
            which("--daily", type=_day, metavar="YYYY-MM-DD", help="only the puzzle of that day")
        elif name == "lesson":
            _add_lesson_options(command)
        elif name != "stats":
            _add_options(command, name)
    return parser


def _add_lesson_options(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    command.epilog = f"{NO_DEFENCE} A file can do all that you can, so read it first."
    add("name", type=str.lower, choices=LESSONS, metavar=" | ".join(LESSONS), help="the lesson")
    add("players", nargs="*", default=[], metavar="FILE", help="a student's answer")
    add("--csv", metavar="F", help="also write a row for each answer to this file")
    add("--time", type=_seconds, metavar="S", help=f"seconds for each answer ({CHECK_SECONDS})")
    add("--jobs", type=_count, metavar="N", help="how many at once (default: one a core)")


def _add_options(command: argparse.ArgumentParser, name: str) -> None:
    add = command.add_argument
    players = f"{', '.join(ttt.PLAYERS)}, file.py:function, or file.py for its function bot"
    add("--game", metavar="G", help=f"{', '.join(ttt.GAMES)}, or WxHkK[g][m] (default: classic)")
    timed = {
        "review": f"the whole game ({REVIEW_SECONDS:g})",
        "grade": f"each move ({MOVE_SECONDS} for a bot, {DEFAULT_SECONDS:g} for a built-in player)",
        "match": f"each move ({DEFAULT_SECONDS:g} for a built-in player, and no limit for a bot)",
        "tournament": f"each move ({DEFAULT_SECONDS:g})",
    }.get(name, f"each position ({DEFAULT_SECONDS:g})")
    add("--time", type=_seconds, metavar="S", help=f"seconds for {timed}")
    add("--nodes", type=_count, metavar="N", help="a budget that repeats exactly, unlike time")
    if name in ("grade", "tournament"):
        command.epilog = _NO_SANDBOX
        add("players", nargs="+", metavar="PLAYER", help=players)
        add("--jobs", type=_count, metavar="N", help="how many at once (default: one a core)")
    if name == "grade":
        return
    if name == "tournament":
        add("--games", type=_games, default=10, metavar="N", help=f"for each two players {_EVEN}")
        add("--seed", type=int, metavar="N", help="makes the tournament repeat")
        add("--csv", metavar="F", help="write each game to this file as it ends")
        add("--url", default="", metavar="SITE", help="the site on which links replay the games")
        return
    if name == "match":
        add("a", metavar="A", help=players)
        add("b", metavar="B", help="the same; A is X in the first game, B in the second, and so on")
        add("--games", type=_games, default=USUAL_GAMES, metavar="N", help=f"in all {_EVEN}")
        add("--start", metavar="POSITION", help="begin every game here, not from random openings")
        budget = f"{NODES_A_SECOND:,} nodes unless given"
        add("--seed", type=int, metavar="N", help=f"makes the match repeat; the budget is {budget}")
        return
    forms = "moves (159), a diagram (X../.O./..X) or a link"
    piped = "" if name == "play" else ", or - to read one a line"
    add("position", nargs="*", metavar="POSITION", help=f"{forms}{piped} (default: start)")
    add("--file", metavar="F", help="read one game or diagram, SGF and psq too (- is the input)")
    if name in ("move", "play"):
        add("--player", default="medium", metavar="P", help=f"{players} (default: medium)")
        add("--seed", type=int, metavar="N", help="makes the random choices repeat")
    if name == "play":
        add("--side", type=str.upper, choices=("X", "O"), help="yours (default: the side to move)")
