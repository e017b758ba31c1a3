"""Who will play, on what terms, and what has been played."""

from typing import Literal, NamedTuple, TypeAlias

from ttt.game.catalogue import DEFAULT
from ttt.game.rules import Rules
from ttt.players.catalogue import PLAYERS
from ttt.referee.faults import FaultError
from ttt.referee.games import Game
from ttt.referee.schedule import Entrant
from ttt.referee.standings import Standing
from ttt.ui.running.files import Source
from ttt.ui.running.roster import File, Refusal

OWN_BOT = "Your bot"
LENGTHS = (2, 4, 10, 20)
SECONDS = (1, 2, 5, 10)
BUILT_IN = ("random", *(name for name in PLAYERS if name != "random" and not PLAYERS[name].changes))

Player: TypeAlias = File | Entrant  # A built-in player is an entrant whose key is its name.


class Terms(NamedTuple):
    rules: Rules = Rules.parse(DEFAULT)
    length: int = 2  # Each two players play so many games.
    seconds: int = 1  # This is the time for a move.
    seed: int | None = None


class Tournament(NamedTuple):
    """One that has been begun. Its job gives it a seed if it has none."""

    number: int
    players: tuple[Player, ...]
    terms: Terms
    progress: Literal["loading", "playing", "done", "stopped"] = "loading"
    games: tuple[Game, ...] = ()
    table: tuple[Standing, ...] = ()
    absent: tuple[tuple[Entrant, FaultError], ...] = ()  # These forfeit all their further games.
    is_saved: bool = False

    @property
    def is_running(self) -> bool:
        return self.progress in ("loading", "playing")

    @property
    def total(self) -> int:
        return self.terms.length * len(self.players) * (len(self.players) - 1) // 2


class Model(NamedTuple):
    files: tuple[File, ...] = ()
    refusals: tuple[Refusal, ...] = ()  # These are about the last files that were added.
    loaded: tuple[tuple[File, FaultError | None], ...] = ()  # These files have been tried.
    built_in: frozenset[str] = frozenset()
    own_code: str = ""  # This is the code in the editor, if that has been opened.
    has_own_bot: bool = False
    terms: Terms = Terms()
    typed_seed: str = ""
    remark: str = ""

    held: tuple[Tournament, ...] = ()  # The one on show comes first.
    begun: int = 0
    chosen: str = ""  # This names the player whose games are listed.
    replayed: int | None = None  # This is the index of the game for which the screen was left.
    site: str = ""

    @property
    def tournament(self) -> Tournament | None:
        return self.held[0] if self.held else None

    @property
    def is_running(self) -> bool:
        return bool(self.tournament and self.tournament.is_running)

    @property
    def bots(self) -> tuple[File, ...]:
        if not (self.has_own_bot and self.own_code.strip()):
            return self.files
        entrant = Entrant.of_code(OWN_BOT, self.own_code.encode(errors="replace"), "bot")
        return (*self.files, File(Source(OWN_BOT, self.own_code), entrant))

    @property
    def players(self) -> tuple[Player, ...]:
        labels = built_in_labels(self.terms.rules)
        levels = (Entrant(labels[name], name) for name in BUILT_IN if name in self.built_in)
        return (*self.bots, *levels)

    def with_tournament(self, tournament: Tournament) -> "Model":
        return self._replace(held=(tournament, *self.held[1:]))


def built_in_labels(rules: Rules) -> dict[str, str]:
    return {name: PLAYERS[name].card(rules).label for name in BUILT_IN}


def entrant_of(player: Player) -> Entrant:
    return player.entrant if isinstance(player, File) else player
