"""Links to a game: `game=classic&moves=159&opponent=human&side=X`."""

from ttt.game.links import Fields
from ttt.game.position import Position
from ttt.players.catalogue import OPPONENTS
from ttt.ui.parts import links
from ttt.ui.play import timeline
from ttt.ui.play.choices import FRIENDS
from ttt.ui.play.model import Model, Pairing


def write(pairing: Pairing, position: Position) -> str:
    moves = {"moves": position} if position.ply else {}
    return links.write(
        game=pairing.rules.name, **moves, opponent=pairing.opponent, side=pairing.side
    )


def to_link(model: Model) -> str:
    return write(model.pairing, model.position)


def from_link(fields: Fields, last: Model) -> Model:
    """The score so far comes along if the pairing is the same."""
    links.check_keys(fields, "game", "moves", "opponent", "side")
    position = links.position(fields)
    opponent = links.choice(fields, "opponent", (*OPPONENTS, *FRIENDS), Pairing().opponent)
    is_x = links.choice(fields, "side", ("x", "o"), "x") == "x"
    pairing = Pairing(position.rules, opponent, "X" if is_x else "O")
    return timeline.bring_in(last, pairing, position)
