"""A game's title, and its aim in a sentence."""

from ttt.game.catalogue import GAMES, Game
from ttt.game.rules import Rules

_NUMBERS = ("Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")


def game_of(rules: Rules) -> Game:
    title = f"{rules.width}×{rules.height}" + " drop" * rules.gravity + " misère" * rules.misere
    return GAMES.get(rules.name) or Game(rules.name, title, "A board of your own.")


def aim(rules: Rules) -> str:
    count = _NUMBERS[rules.line - 3] if rules.line < 10 else str(rules.line)
    # Said only where a longer line is likely enough for people to wonder.
    longer = " or more" * (max(rules.width, rules.height) >= 2 * rules.line)
    text = f"{count}{longer} in a row {'loses!' if rules.misere else 'wins.'}"
    return f"Drop discs: {text.lower()}" if rules.gravity else text
