"""The lab's still pictures of a position."""

from functools import lru_cache

from ttt.game import art
from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.markup import Element, element
from ttt.ui.parts import sides

_EDGE = 14


@lru_cache(maxsize=256)
def parts(position: Position, latest: Square | None) -> tuple[Element, ...]:
    rules = position.rules
    width, height = rules.width * art.UNIT, rules.height * art.UNIT
    size = {"x": -_EDGE, "y": -_EDGE, "width": width + 2 * _EDGE, "height": height + 2 * _EDGE}
    if not rules.gravity:
        return (
            element("rect.slate", rx=44, **size),
            art.highlight(rules, latest),
            element("path.ruling", d="M100 14V286M200 14V286M14 100H286M14 200H286"),
            *art.mark_paths(position),
        )
    red, yellow = sides.names(rules)
    return (
        element("rect.rack", rx=60, **size),
        art.dots(rules, (1 << rules.size) - 1 ^ position.x ^ position.o, "hole"),
        art.dots(rules, 0 if latest is None else 1 << latest, "latest"),
        art.dots(rules, position.x, red),
        art.dots(rules, position.o, yellow),
    )


def picture(position: Position, *over: Element, label: str = "") -> Element:
    rules = position.rules
    return art.sheet("still", rules, *parts(position, position.last_square), *over, label=label)
