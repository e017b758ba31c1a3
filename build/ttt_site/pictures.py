"""A small picture of each game, as a symbol that the page's choice of game refers to."""

from ttt.game import art
from ttt.game.art import UNIT
from ttt.game.catalogue import GAMES
from ttt.game.look import look_of
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.markup import Element, element
from ttt.ui.parts import names

# Any other game is shown empty.
_MOVES = {
    "classic": "1593",
    "misere": "14253",
    "4x4": "b3 c3 c2 a4 b2",
    "5x5": "c3 b4 d4 b2 c4 e5 d2",
    "connect4": "44353254262",
    "gomoku": "h8 i9 g9 i7 i8 j8 g7 f10 h6",
    "ultimate": "a4a1a3b8f4g1b2e5f6h8f5i4i3g7c1g3a7i9c6g2",
    "reversi": "f5d6c3d3c4f4",
}
_SQUARES_SHOWN = {"stones": 7, "turning": 4.4}  # Of these boards, only the middle is shown.


def symbols() -> list[Element]:
    games = {name: Position.parse(_MOVES.get(name, ""), name) for name in GAMES}
    games["own"] = Position(Rules(6, 5, 4))
    return [_symbol(name, position) for name, position in games.items()]


def _symbol(name: str, position: Position) -> Element:
    rules, look = position.rules, look_of(position.rules)
    style = look.style
    side = UNIT * _SQUARES_SHOWN.get(style, art.span(rules) * 1.1)
    ground = "misere" if rules.misere else style
    left, top = ((squares * UNIT - side) / 2 for squares in (rules.width, rules.height))
    parts = [
        element(f"rect.ground.{ground}", x=f"{left:g}", y=f"{top:g}", width="100%", height="100%")
    ]
    if style in _SQUARES_SHOWN:
        parts += look.ground(position)[:1]
    elif style == "discs":
        parts.append(art.dots(rules, (1 << rules.size) - 1, "hole"))
    if style == "marks" and look.is_dense:  # It is too fine to show its marks.
        parts += look.ground(position)
    elif style == "marks":
        parts += [*look.ground(position), *art.mark_paths(position), *look.strike(position)]
    else:
        parts += map(art.dots, [rules] * 2, (position.x, position.o), names.sides(rules))
    return element(
        "symbol", *parts, id=f"game-{name}", viewBox=f"{left:g} {top:g} {side:g} {side:g}"
    )
