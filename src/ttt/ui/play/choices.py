"""The choices that a score belongs to: what they do, how they look, and the one to try next."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, assert_never

from ttt.game.catalogue import GAMES, NEXT_TO_TRY
from ttt.game.errors import GameError
from ttt.game.position import other
from ttt.game.rules import Rules
from ttt.markup import Element, element
from ttt.players import adaptive
from ttt.players.catalogue import OPPONENTS
from ttt.ui.parts import names
from ttt.ui.parts.actions import written
from ttt.ui.parts.widgets import menu, sprite
from ttt.ui.play.actions import Choice, ChooseBoard, ChooseGame, ChooseOpponent, ChooseSide
from ttt.ui.play.game import FRIENDS, HUMAN, Pairing, WithFriend
from ttt.ui.play.model import Model
from ttt.ui.play.modes.live import Live
from ttt.ui.play.modes.review import Review
from ttt.ui.play.modes.variations import Trial

_RUN = 3  # like results in a row, after which it is time for a change
_NEXT_LEVEL = {"easy": "medium", "medium": "hard", "hard": "best"}


class NextStep(NamedTuple):
    label: str
    pairing: Pairing  # for a new game


def choose(model: Model, choice: Choice) -> Model:
    old = new = model.game.pairing
    model = model._replace(board_error="")
    match choice:
        case ChooseGame(name):
            new = old._replace(rules=Rules.parse(name))
        case ChooseBoard(width, height, line, gravity, misere):
            try:
                new = old._replace(rules=Rules(width, height, line, gravity, misere))
            except GameError as error:
                return model._replace(board_error=names.sentence(error))
            if new == old:
                return model.discarding().starting(new)
        case ChooseOpponent(name):
            new = old._replace(opponent=name)
        case ChooseSide(side):
            new = old._replace(side=side)
        case _:
            assert_never(choice)
    new = new.playable()
    is_same_score = new.for_score == old.for_score
    if new == old or (is_same_score and new.opponent == HUMAN):
        return model
    if new.rules == old.rules and model.game.is_from_elsewhere and not model.game.scores:
        return _telling(model, _handing_over(model.discarding([] if is_same_score else [new]), new))
    return model.discarding().starting(new) if is_same_score else change(model, new)


def change(model: Model, pairing: Pairing) -> Model:
    return _telling(model, model.discarding([model.game.pairing, pairing]).starting(pairing))


def _telling(before: Model, after: Model) -> Model:
    """Say so if a choice has emptied a score. The way back to it stands beside these words."""
    return after.saying("The score starts again.") if after.results != before.results else after


def next_step(model: Model) -> NextStep | None:
    """The change that fits the game which has just ended."""
    if not (ending := model.ending):
        return None
    game, pairing = model.game, model.game.pairing
    if isinstance(game.origin, WithFriend):
        rematch = NextStep("Rematch", pairing._replace(side=other(pairing.side)))
        return None if game.has_unsent_move else rematch
    if model.outcomes(pairing)[-_RUN:] != [game.position.outcome] * _RUN:
        return None
    if ending == "win" and (level := _NEXT_LEVEL.get(pairing.opponent)):
        harder = pairing._replace(opponent=level)
        return NextStep(f"Next level: {harder.card.label}", harder)
    if ending == "loss" and pairing.opponent != adaptive.NAME:
        even = pairing._replace(opponent=adaptive.NAME)
        return NextStep(f"Try “{even.card.label}”", even)
    if ending == "draw" and pairing.opponent == "best" and pairing.rules.can_be_surveyed:
        fresh_start = Pairing(Rules.parse(NEXT_TO_TRY), side=pairing.side)
        return NextStep(f"Try {GAMES[NEXT_TO_TRY].title}", fresh_start)
    return None


def regions(model: Model) -> tuple[Element, ...]:
    return _regions(model.game.pairing, model.game.level)


def _handing_over(model: Model, pairing: Pairing) -> Model:
    """A game from elsewhere stays, and the choice says who plays on."""
    game, mode = model.game, model.mode
    if isinstance(mode, Trial) and pairing.side != game.pairing.side:
        mode = replace(mode, side=pairing.side)
    elif isinstance(mode, Review) and mode.at == game.last and not game.position.outcome:
        mode = Live()
    game = game.with_players(pairing)._replace(terms=model.next_level(pairing))
    return model._replace(page=model.page._replace(game=game)).showing(mode)


@lru_cache(maxsize=2)
def _regions(pairing: Pairing, level: int) -> tuple[Element, ...]:
    rules, opponent, side = pairing
    cards = {name: player.card(rules) for name, player in OPPONENTS.items()} | FRIENDS
    labels = {
        name: card.label for name, card in cards.items() if card.is_listed or name == opponent
    }
    if opponent == adaptive.NAME:
        labels[opponent] += f": level {level}"
    about = "opponent-about"
    titles = {name: game.title for name, game in GAMES.items()}
    titles[rules.name] = rules.entry.title
    return (
        element(
            "div",
            menu("opponent", "Opponent", ChooseOpponent, labels, opponent, about),
            menu(
                "side",
                "Play as",
                ChooseSide,
                names.seats(rules),
                side,
                about,
                hidden=opponent == HUMAN,
            ),
            element("p.note", pairing.card.about, id="opponent-about"),
            id="choices",
        ),
        element(
            "div",
            *(_tile(name, title, name == rules.name) for name, title in titles.items()),
            id="game",
            role="radiogroup",
            aria_label="Game",
            aria_describedby="game-about",
        ),
        element("p.note", rules.entry.about, id="game-about"),
    )


def _tile(name: str, title: str, is_chosen: bool) -> Element:
    radio = element(
        "input",
        type="radio",
        name="game",
        value=name,
        **written(ChooseGame),
        autocomplete="off",
        checked=is_chosen,
    )
    return element("label.tile", radio, sprite(f"game-{name if name in GAMES else 'own'}"), title)
