"""What a person can do with a tournament, and `update(model, event)`, which answers it."""

import re
from enum import Enum, auto
from typing import TypeAlias, assert_never

from ttt.game.rules import Rules
from ttt.referee.records import csv_heading, csv_row, in_order
from ttt.ui.parts.actions import message
from ttt.ui.parts.effects import BotsRead, Focus, Reveal, Save, Visit
from ttt.ui.parts.screen import Change
from ttt.ui.running import games, roster
from ttt.ui.tournament.jobs import Tried
from ttt.ui.tournament.model import OWN_BOT, Model, Tournament, built_in_labels

_FILES = "#tournament-files"
_SHOW_STATUS = Reveal("#tournament-status")


class Press(Enum):
    FILES_CHOSEN = auto()
    REMOVE_ALL = auto()
    RUN = auto()
    STOP = auto()
    SAVE_CSV = auto()
    EARLIER = auto()


@message
class Remove:
    name: str


@message
class Toggle:
    """Enter or withdraw a built-in player, or the editor's own bot."""

    name: str


@message
class ChooseGame:
    name: str


@message
class ChooseLength:
    games: int


@message
class ChooseTime:
    seconds: int


@message
class SetSeed:
    text: str


@message
class ChoosePlayer:
    name: str


@message
class Replay:
    index: int


Choice: TypeAlias = Remove | Toggle | ChooseGame | ChooseLength | ChooseTime | SetSeed
Action: TypeAlias = Press | Choice | ChoosePlayer | Replay
Event: TypeAlias = Action | BotsRead | Tried | Tournament


def update(model: Model, event: Event) -> Change[Model]:
    if isinstance(event, Choice):
        model = _choose(model._replace(remark=""), event)
        return model, [Focus(_FILES)] if isinstance(event, Remove) else []
    match event:
        case Press():
            return _press(model._replace(remark=""), event)
        case BotsRead():
            reserved = OWN_BOT, *built_in_labels(model.terms.rules).values()
            known = [file.source.name for file in model.files]
            files, refusals = roster.added(known, event, reserved)
            model = model._replace(files=model.files + files, refusals=refusals, remark="")
            return model, [Reveal("#tournament-refusals")] if refusals else []
        case Tried(file, fault):
            kept = (each for each in model.loaded if each[0] in model.bots)
            return model._replace(loaded=(*kept, (file, fault))), []
        case Tournament():
            return model.with_tournament(event), []
        case ChoosePlayer(name):
            return model._replace(chosen=name), [Focus("#tournament-games h2")]
        case Replay(index):
            assert model.tournament
            game = games.named(model.tournament.games[index])
            return model._replace(replayed=index), [Visit("play", game)]
        case _:
            assert_never(event)


def _choose(model: Model, choice: Choice) -> Model:
    match choice:
        case Remove(name):
            files = tuple(file for file in model.files if file.source.name != name)
            return model._replace(files=files, refusals=())
        case Toggle(name) if name == OWN_BOT:
            return model._replace(has_own_bot=not model.has_own_bot)
        case Toggle(name):
            return model._replace(built_in=model.built_in ^ {name})
        case ChooseGame(name):
            return model._replace(terms=model.terms._replace(rules=Rules.parse(name)))
        case ChooseLength(length):
            return model._replace(terms=model.terms._replace(length=length))
        case ChooseTime(seconds):
            return model._replace(terms=model.terms._replace(seconds=seconds))
        case SetSeed(text):
            return model._replace(typed_seed=text)
        case _:
            assert_never(choice)


def _press(model: Model, button: Press) -> Change[Model]:
    tournament = model.tournament
    match button:
        case Press.FILES_CHOSEN:
            return model, [roster.reading(_FILES)]
        case Press.REMOVE_ALL:
            return model._replace(files=(), refusals=()), [Focus(_FILES)]
        case Press.RUN:
            return _begin(model)
        case Press.STOP if tournament and tournament.is_running:
            return model.with_tournament(tournament._replace(progress="stopped")), []
        case Press.SAVE_CSV if tournament and tournament.games:
            rows = (csv_row(game, model.site) for game in in_order(tournament.games))
            name = f"tournament-{tournament.terms.rules.name}-seed-{tournament.terms.seed}.csv"
            model = model.with_tournament(tournament._replace(is_saved=not tournament.is_running))
            remark = f"Sent to your browser as {name}."
            return model._replace(remark=remark), [Save(name, csv_heading() + "".join(rows))]
        case Press.EARLIER if not model.is_running:
            return model._replace(held=(*model.held[1:], *model.held[:1]), chosen=""), [
                _SHOW_STATUS
            ]
        case Press.STOP | Press.SAVE_CSV | Press.EARLIER:
            return model, []
        case _:
            assert_never(button)


def _begin(model: Model) -> Change[Model]:
    seed, refusal = model.typed_seed.strip(), ""
    if model.is_running:
        refusal = "Stop this tournament before you run another."
    elif len(model.players) < 2:
        refusal = "A tournament needs at least two players."
    elif not re.fullmatch(r"(-?\d{1,18})?", seed):
        refusal = "The seed must be a whole number, such as 5, or be left empty."
    if refusal:
        return model._replace(remark=refusal), [_SHOW_STATUS]
    terms = model.terms._replace(seed=int(seed) if seed else None)
    earlier = (each for each in model.held if each.games)
    held = (Tournament(model.begun + 1, model.players, terms), *earlier)
    return model._replace(held=held, begun=model.begun + 1, chosen=""), [Reveal("#tournament-hall")]
