"""The choices that a score belongs to: the opponent, the game and the side."""

from functools import lru_cache

from ttt.game.catalogue import GAMES
from ttt.markup import Element, element
from ttt.ui.parts import names
from ttt.ui.parts.actions import written
from ttt.ui.parts.names import game_of
from ttt.ui.parts.widgets import select, sprite
from ttt.ui.play.actions import ChooseGame, ChooseOpponent, ChooseSide
from ttt.ui.play.choices import HUMAN, games, opponents
from ttt.ui.play.model import Pairing


@lru_cache(maxsize=2)
def choices(pairing: Pairing, has_score: bool) -> tuple[Element, ...]:
    rules, opponent, side = pairing
    warning = "Another {} resets the score." * has_score
    cards, (first, second) = opponents(rules, opponent), names.sides(rules)
    labels = {name: card.label for name, card in cards.items()}
    seats = {"X": f"{first}, first", "O": f"{second}, second"}
    about = warning.format("opponent") or cards[opponent].about
    return (
        _menu("opponent", "Opponent", ChooseOpponent, labels, opponent, about),
        element(
            "div",
            *(_tile(name, title, name == rules.name) for name, title in games(rules).items()),
            id="game",
            role="radiogroup",
            aria_label="Game",
            aria_describedby="game-about",
        ),
        element("p.note", warning.format("game") or game_of(rules).about, id="game-about"),
        _menu(
            "side", "Play as", ChooseSide, seats, side, warning.format("side"), opponent == HUMAN
        ),
    )


def _menu(
    name: str,
    label: str,
    action: type,
    options: dict[str, str],
    chosen: str,
    about: str,
    hidden: bool = False,
) -> Element:
    return element(
        "div.menu",
        element("label", label, for_=name),
        select(action, options, chosen, id=name, aria_describedby=f"{name}-about"),
        element("p.note", about, id=f"{name}-about"),
        id=f"{name}-choice",
        hidden=hidden,
        data_long=len(options[chosen]) > 14,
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
