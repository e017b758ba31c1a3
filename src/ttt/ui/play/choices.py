"""The words for the games and opponents on offer, from the engine's catalogues."""

from ttt.game.catalogue import GAMES
from ttt.game.rules import Rules
from ttt.players.catalogue import OPPONENTS, Card
from ttt.ui.parts.names import game_of

HUMAN, BY_LINK = "human", "link"

FRIENDS = {
    HUMAN: Card("A friend", "Two players, one device."),
    BY_LINK: Card("A friend, by link", "Take turns by sending each other a link."),
}


def games(rules: Rules) -> dict[str, str]:
    titles = {name: game.title for name, game in GAMES.items()}
    return titles | {rules.name: titles.get(rules.name, game_of(rules).title)}


def opponents(rules: Rules, chosen: str) -> dict[str, Card]:
    cards = {name: player.card(rules) for name, player in OPPONENTS.items()}
    offered = {name: card for name, card in cards.items() if card.is_listed or name == chosen}
    return offered | FRIENDS
