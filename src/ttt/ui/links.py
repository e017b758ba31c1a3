"""The link format: `game=classic&moves=159&opponent=human&side=X`, or `lab=…` for the lab."""

from typing import NamedTuple
from urllib.parse import unquote_plus

from ttt.game.catalogue import GAMES
from ttt.game.errors import GameError, quote
from ttt.game.notation import MAX_TEXT
from ttt.game.position import Position
from ttt.players.catalogue import PLAYERS
from ttt.ui.choices import ALGORITHMS, HUMAN, check_for_lab
from ttt.ui.model import Pairing

_CHOICES = {"game": GAMES, "opponent": (*PLAYERS, HUMAN), "side": ("x", "o"), "lab": ALGORITHMS}


class GameLink(NamedTuple):
    pairing: Pairing
    position: Position


class LabLink(NamedTuple):
    algorithm: str
    position: Position | None  # None leaves the choice to the lab


def write(link: GameLink | LabLink) -> str:
    fields = {"lab": link.algorithm} if isinstance(link, LabLink) else {}
    if link.position:
        fields["game"] = link.position.rules.name
        # Nothing here needs escaping, and no dot at the end gets lost as punctuation.
        fields["moves"] = str(link.position).replace(" ", "").replace(".", "_")
    if isinstance(link, GameLink):
        fields |= {"opponent": link.pairing.opponent, "side": link.pairing.side}
        if not link.position.ply:
            del fields["moves"]
    return "&".join(f"{key}={value}" for key, value in fields.items())


def read(fragment: str) -> GameLink | LabLink:
    """Raises a `GameError` that names what is wrong."""
    fields = _fields(fragment)
    default = Pairing()
    game = fields.get("game", default.game)
    position = Position.parse(fields.get("moves", ""), game)
    if "lab" in fields:
        check_for_lab(position)
        return LabLink(fields["lab"], position if fields.keys() & {"game", "moves"} else None)
    if len(position.history) < position.ply:
        raise GameError("it needs the moves in order, not a diagram")
    opponent = fields.get("opponent", default.opponent)
    return GameLink(Pairing(game, opponent, "O" if fields.get("side") == "o" else "X"), position)


def _fields(fragment: str) -> dict[str, str]:
    if len(fragment) > MAX_TEXT:
        raise GameError(f"it is too long: over {MAX_TEXT:,} characters")
    fields: dict[str, str] = {}
    for part in filter(None, fragment.split("&")):
        key, _, value = (unquote_plus(text).strip().lower() for text in part.partition("="))
        if key != "moves" and key not in _CHOICES:
            raise GameError(f"{quote(key)} is not a part of a link")
        if key in fields:
            raise GameError(f"it gives {key} twice")
        if key in _CHOICES and value not in _CHOICES[key]:
            raise GameError(f"unknown {key} {quote(value)}")
        fields[key] = value
    return fields
