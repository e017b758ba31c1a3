"""The regions of the tournament: its players and terms, its standings, and its games."""

from functools import lru_cache

from ttt.game.catalogue import GAMES
from ttt.game.notation import capital, count_of
from ttt.markup import Element, element
from ttt.referee.faults import FaultError
from ttt.referee.standings import Standing, first_faults, lead_in_words, places
from ttt.ui.parts import names
from ttt.ui.parts.actions import written
from ttt.ui.parts.widgets import button, flag, menu
from ttt.ui.running import games, roster
from ttt.ui.running.roster import File
from ttt.ui.tournament.model import (
    LENGTHS,
    OWN_BOT,
    SECONDS,
    Model,
    Terms,
    Tournament,
    built_in_labels,
)
from ttt.ui.tournament.update import (
    ChooseGame,
    ChooseLength,
    ChoosePlayer,
    ChooseTime,
    Press,
    Remove,
    Replay,
    SetSeed,
    Toggle,
)

_HEADS = ("Player", "Won", "Drawn", "Lost", "Forfeits", "Score")


def view(model: Model) -> list[Element]:
    tournament = model.tournament
    headline, detail = _status(model)
    return [
        roster.refusals(model.refusals, "tournament-refusals"),
        _bots(model),
        _built_in(model),
        _terms(model.terms, model.typed_seed),
        _buttons(model),
        element(
            "p",
            element("strong", f"{headline} "),
            element("span", model.remark or detail),
            id="tournament-status",
            role="status",
        ),
        _progress(tournament),
        _standings(tournament.table if tournament else (), model.chosen),
        _games(tournament, model.chosen),
        _faults(tournament),
    ]


def _status(model: Model) -> tuple[str, str]:
    """Return a headline and a detail. For a screen reader's sake, neither changes with a game."""
    if not (tournament := model.tournament):
        return "No tournament yet." if len(model.players) < 2 else "Ready.", _prospect(model)
    if tournament.is_running:
        return f"{tournament.terms.rules.entry.title}: playing…", ""
    headline, detail = _result(tournament)
    has_changed = model.players != tournament.players
    return headline, f"{detail} Next: {_prospect(model)}".strip() if has_changed else detail


def _prospect(model: Model) -> str:
    if (count := len(model.players)) < 2:
        return "Add bots or built-in players: it takes at least two."
    total = model.terms.length * count * (count - 1) // 2
    faults = dict(model.loaded)
    broken = sum(bool(faults.get(file)) for file in model.bots)
    warning = f" {count_of(broken, 'bot')} did not load, and would forfeit." if broken else ""
    return f"{count} players will play {count_of(total, 'game')}.{warning}"


def _result(tournament: Tournament) -> tuple[str, str]:
    if tournament.progress == "stopped":
        return "Stopped.", f"{len(tournament.games):,} of {tournament.total:,} games were played."
    table = tournament.table
    if (first := places(table).count(1)) > 1:
        return f"{first} players share first place.", ""
    return f"{table[0].name} wins.", lead_in_words(table)[0]


def _bots(model: Model) -> Element:
    faults = dict(model.loaded)
    items = (_bot(file, file in faults, faults.get(file)) for file in model.bots)
    remove_all = button("Remove all the files", Press.REMOVE_ALL, hidden=len(model.files) < 2)
    parts = element("ul", *items, aria_label="Bots"), remove_all
    return element("div.stack", *parts, id="tournament-bots", hidden=not model.bots)


@lru_cache(maxsize=256)
def _bot(file: File, is_tried: bool, fault: FaultError | None) -> Element:
    name = file.source.name
    if fault:
        where = f" at line {fault.line}" if fault.line else ""
        state = element("span.error", f"Did not load{where}: {fault.cause}")
    else:
        state = element("span.note", "Loads" if is_tried else "Not tried yet")
    action = Toggle(name) if name == OWN_BOT else Remove(name)
    remove = button("Remove", action, aria_label=f"Remove {name}")
    return element("li", element("p", element("strong", f"{name} "), state), remove)


def _built_in(model: Model) -> Element:
    labels = built_in_labels(model.terms.rules) | ({OWN_BOT: OWN_BOT} if model.own_code else {})
    entered = model.built_in | ({OWN_BOT} if model.has_own_bot else set())
    toggles = (
        button(label, Toggle(name), aria_pressed=flag(name in entered) or "false")
        for name, label in labels.items()
    )
    return element(
        "div.buttons", *toggles, id="tournament-levels", role="group", aria_label="Other players"
    )


@lru_cache(maxsize=2)
def _terms(terms: Terms, typed_seed: str) -> Element:
    rules = terms.rules
    titles = {name: game.title for name, game in GAMES.items()} | {rules.name: rules.entry.title}
    lengths = {str(count): f"{count} games" for count in LENGTHS}
    times = {str(seconds): f"{seconds} s" for seconds in SECONDS}
    seed = element(
        "input",
        type="number",
        id="tournament-seed",
        value=typed_seed,
        placeholder="Any",
        **written(SetSeed),
    )
    return element(
        "div",
        menu("tournament-game", "Game", ChooseGame, titles, rules.name),
        menu("tournament-length", "Games a pair", ChooseLength, lengths, str(terms.length)),
        menu("tournament-time", "Time a move", ChooseTime, times, str(terms.seconds)),
        element("div.menu", element("label", "Seed", for_="tournament-seed"), seed),
        id="tournament-terms",
    )


def _buttons(model: Model) -> Element:
    tournament, is_running = model.tournament, model.is_running
    return element(
        "div.buttons",
        button("Run the tournament", Press.RUN, enabled=not is_running, data_primary=True),
        button("Stop", Press.STOP, enabled=is_running),
        button("Save the CSV", Press.SAVE_CSV, enabled=bool(tournament and tournament.games)),
        button("Other results", Press.EARLIER, hidden=is_running or len(model.held) < 2),
        id="tournament-buttons",
        data_running=is_running,
    )


def _progress(tournament: Tournament | None) -> Element:
    if not tournament:
        return element("div", id="tournament-progress", hidden=True)
    played, total, (rules, _, seconds, seed) = (
        len(tournament.games),
        tournament.total,
        tournament.terms,
    )
    terms = f"{rules.entry.title}, {seconds} s a move{'' if seed is None else f', seed {seed}'}"
    return element(
        "div",
        element("progress", value=played, max=total, aria_label="Games played"),
        element("p.note", f"{played:,} of {total:,} games. {terms}."),
        id="tournament-progress",
    )


def _standings(table: tuple[Standing, ...], chosen: str) -> Element:
    heads = (element("th", head, scope="col") for head in _HEADS)
    place = element("th", element("span.unseen", "Place"), scope="col")
    rows = (
        _row(number, row, row.name == chosen)
        for number, row in zip(places(table), table, strict=True)
    )
    return element(
        "table",
        element("thead", element("tr", place, *heads)),
        element("tbody", *rows),
        id="tournament-standings",
        aria_label="Standings",
        data_long=len(table) > 10,
        hidden=not table,
    )


@lru_cache(maxsize=256)
def _row(place: int, row: Standing, is_chosen: bool) -> Element:
    name, *counts, score, margin = row
    player = button(name, ChoosePlayer(name), aria_current=flag(is_chosen))
    share = (f"{score:.0%}", f" ± {margin:.0%}") if any(counts) else ("", "")
    return element(
        "tr",
        element("td", str(place)),
        element("th", player, scope="row"),
        *(element("td", str(count)) for count in counts),
        element("td", element("strong", share[0]), element("small", share[1])),
        data_forfeits=row.forfeits,
    )


def _games(tournament: Tournament | None, chosen: str) -> Element:
    if not (tournament and tournament.games):
        return element("section.stack", id="tournament-games", hidden=True)
    if not chosen:
        margin = "After the ± is the margin of error, which more games make smaller."
        advice = element("p.note", f"Choose a name in the standings to replay its games. {margin}")
        return element("section.stack", advice, id="tournament-games")
    links = []
    for index, game in enumerate(tournament.games):
        x, o, *_ = game.fixture
        if chosen in (x.name, o.name):
            side, rival = ("X", o) if x.name == chosen else ("O", x)
            outcome = games.RESULTS[game.points(side)]
            how = " by forfeit" if game.forfeits else ""
            colour = names.side(tournament.terms.rules, side)
            label = f"{capital(outcome)}{how} as {colour} against {rival.name}"
            links.append(games.link(game.end, game.fixture.start, label, Replay(index), outcome))
    heading = element("h2", f"The games of {chosen}", tabindex=-1)
    return element("section.stack", heading, element("ol.game-list", *links), id="tournament-games")


def _faults(tournament: Tournament | None) -> Element:
    told = []
    if tournament:
        first = {
            game.fixture.entrant(forfeit.side): forfeit.words
            for game, forfeit in first_faults(tournament.table, tournament.games)
        }
        absent = {entrant: fault.in_words(entrant.name) for entrant, fault in tournament.absent}
        told = list(dict.fromkeys([*first.values(), *absent.values()]))
    parts = element("h2", "Faults"), element("ul", *(element("li", words) for words in told))
    return element("section.stack", *parts, id="tournament-faults", hidden=not told)
