"""The score: who holds each side, their points, and the adaptive opponent's level."""

from ttt.game.position import Mark
from ttt.markup import Element, element
from ttt.players import adaptive
from ttt.players.catalogue import LEARNER
from ttt.ui.parts import names
from ttt.ui.play.game import BY_LINK, HUMAN, Game
from ttt.ui.play.model import Model


def owner(game: Game, mark: Mark) -> str:
    if game.pairing.opponent == HUMAN:
        return f"Player {1 if game.unswapped(mark) == 'X' else 2}"
    return "You" if mark == game.pairing.side else "Computer"


def news(model: Model) -> str:
    """Return how the game that has just ended changes the opponent, if it does."""
    game = model.game
    if model.ending and game.pairing.opponent == LEARNER:
        from ttt.ui.play import beads

        return beads.news(model)
    if not (model.ending and (level := model.next_level(game.pairing))):
        return ""
    change = level.number - game.level
    way = "goes up to" if change > 0 else "goes down to" if change else "stays at"
    return f"The computer {way} level {level.number} of {adaptive.HIGHEST}."


def region(model: Model) -> Element:
    position, game = model.position, model.game
    active = position.outcome or position.turn
    outcomes = list(map(game.unswapped, model.outcomes(game.pairing)))

    def side(mark: Mark) -> Element:
        name = names.side(game.pairing.rules, mark)
        unseen = element("span.unseen", f"{name} wins: ")
        return element(
            "div",
            element("dt", unseen, owner(game, mark), data_side=name),
            element("dd", str(outcomes.count(mark)), data_score=mark.lower()),
            data_active=active == mark,
            data_tint=name,
        )

    drawn = element("dt", "Draws"), element("dd", str(outcomes.count("draw")), data_score="draw")
    return element(
        "dl.score",
        side("X"),
        element("div", *drawn, data_active=active == "draw"),
        side("O"),
        id="score",
        hidden=game.pairing.opponent == BY_LINK or bool(game.named),
    )
