"""Tries each file, and plays the tournament. The schedule and the referee are the command's."""

from collections import Counter
from contextlib import closing
from functools import partial
from itertools import islice

from ttt.meter import Meter
from ttt.referee.faults import FaultError, LateError, LoadError, RetiredError
from ttt.referee.games import Game, refereeing, unplayed
from ttt.referee.schedule import Entrant, Round, loading_seed, luck, rounds
from ttt.referee.seats import Pausing, nodes_for
from ttt.referee.standings import Table
from ttt.ui.parts.actions import message
from ttt.ui.parts.jobs import Job, Jobs, Send, Tools, Work, loading_searches, reporting
from ttt.ui.running.roster import File
from ttt.ui.running.sandbox import FatalError, keeping_a_spare
from ttt.ui.running.seat import PageSeat, WorkerSeat
from ttt.ui.tournament.model import Model, Tournament, entrant_of

MOST_DELAYS = 3  # A bot that is late or brings its worker down so often forfeits the rest.
_REPORT_SECONDS = 0.5


@message
class Tried:
    """A file has been run, to see whether it loads."""

    file: File
    fault: FaultError | None


def wanted(model: Model) -> Jobs[Tried | Tournament]:
    jobs: dict[object, Job[Tried | Tournament]] = {"spare": keeping_a_spare}
    tried = dict(model.loaded)
    if model.tournament and model.is_running:
        jobs["hold", model.tournament.number] = partial(_hold, model.tournament, tried)
    elif file := next((file for file in model.bots if file not in tried), None):
        jobs["try", file] = partial(_try, file)
    return jobs


def _try(file: File, tools: Tools) -> Work[Tried]:
    yield Send(Tried(file, (yield from _fault_in_loading(WorkerSeat(tools, file.source, "")))))


def _fault_in_loading(seat: WorkerSeat) -> Pausing[FaultError | None]:
    with closing(seat):
        try:
            yield from seat.loading()
        except FaultError as fault:
            return fault
    return None


def _hold(
    tournament: Tournament, tried: dict[File, FaultError | None], tools: Tools
) -> Work[Tournament]:
    host = _Host(tournament, tools)
    yield from reporting(host.work(tried), tools, host.so_far, _REPORT_SECONDS)


class _Host:
    """A tournament that is being played. It goes on from the games that it already has."""

    def __init__(self, tournament: Tournament, tools: Tools) -> None:
        if tournament.terms.seed is None:
            terms = tournament.terms._replace(seed=tools.rng.randrange(1, 10_000))
            tournament = tournament._replace(terms=terms)
        self._tournament, self._terms, self._tools = tournament, tournament.terms, tools
        self._seed = luck(self._terms.seed)
        self._players = {entrant_of(player): player for player in tournament.players}
        self._games, self._absent = list(tournament.games), dict(tournament.absent)
        self._table = Table(list(self._players), self._games)
        self._delays = Counter[Entrant]()

    def so_far(self) -> Tournament:
        games, table = tuple(self._games), tuple(self._table.rows())
        return self._tournament._replace(games=games, table=table, absent=(*self._absent.items(),))

    def work(self, tried: dict[File, FaultError | None]) -> Pausing[None]:
        rules, length = self._terms.rules, self._terms.length
        for entrant, player in self._players.items():
            if isinstance(player, File) and player not in tried:
                tried[player] = yield from _fault_in_loading(self._bot(player))
            if isinstance(player, File) and (fault := tried[player]):
                self._absent[entrant] = fault
        yield from loading_searches(rules)
        self._tournament = self._tournament._replace(progress="playing")
        played = len(self._games)
        for fixtures in rounds(list(self._players), rules, length, self._seed):
            yield None
            if left := tuple(islice(fixtures, played, None)):
                yield from self._play_round(left)
            played = max(played - len(fixtures), 0)
        self._tournament = self._tournament._replace(progress="done")

    def _bot(self, file: File) -> WorkerSeat:
        seed = loading_seed(file.entrant, self._seed)
        return WorkerSeat(self._tools, file.source, seed, self._terms.seconds)

    def _seat(self, entrant: Entrant) -> WorkerSeat | PageSeat:
        """A built-in player gets nodes in place of time, as from the command when it has a seed."""
        if isinstance(player := self._players[entrant], File):
            return self._bot(player)
        return PageSeat(entrant.key, partial(Meter, nodes=nodes_for(self._terms.seconds)))

    def _play_round(self, fixtures: Round) -> Pausing[None]:
        a, b = fixtures[0].x, fixtures[0].o
        with closing(self._seat(a)) as first, closing(self._seat(b)) as second:
            seats = {a: first, b: second}
            for fixture in fixtures:
                game = unplayed(fixture, self._absent) or (yield from refereeing(fixture, seats))
                self._record(game)
                for forfeit in game.forfeits:  # A bot starts afresh after a fault.
                    seats[fixture.entrant(forfeit.side)].close()
        for entrant in seats:  # This spreads the work that the next report would do at once.
            yield None
            self._table.row(entrant)

    def _record(self, game: Game) -> None:
        self._games.append(game)
        self._table.add(game)
        for side, fault, _ in game.forfeits:
            entrant = game.fixture.entrant(side)
            self._delays[entrant] += isinstance(fault, LateError | FatalError | LoadError)
            if self._delays[entrant] == MOST_DELAYS and entrant not in self._absent:
                cause = f"it had been late or had crashed {MOST_DELAYS} times"
                self._absent[entrant] = RetiredError(cause)
