"""A position as an SVG file of its own, for notebooks and the help. It needs no CSS."""

from collections.abc import Iterable

from ttt.game import art
from ttt.game.look import look_of
from ttt.game.rules import SquareSet
from ttt.markup import Element, element, to_html

_MARGIN = 60
_WIDEST_PX = 440
# Each style has a colour for the ground and one for the labels.
_STYLES = {
    "marks": ("#273259", "#c5cbe0"),
    "discs": ("#fffdf7", "#566079"),
    "stones": ("#e6bf7b", "#4d3712"),
    "turning": ("#1b7a48", "#fff"),
}
# Each class has a fill, a stroke and a width for that stroke.
_PAINT = {
    "tiles": ("#fffdf2", "#fffdf2", 24),
    "latest": ("#fbe9b7", "#fbe9b7", 24),
    "x": ("none", "#c5341c", 10),
    "o": ("none", "#0b69ab", 10),
    "small": ("#ddd8c8", "#ddd8c8", 28),
    "lit": ("#fffdf2", "#fffdf2", 28),
    "rulings": ("none", "#b5ab92", 4),
    "ring": ("none", "#ffd24a", 14),
    "open": ("none", "#8c8572", 16),
    "frame": ("#1f5cc4", "#16438f", 3),
    "ruling": ("none", "#6b4e1e", 3),
    "stars": ("none", "#4d3712", 20),
    "felt": ("none", "#0c4426", 4),
    "spots": ("none", "#0c4426", 18),
    "shown": ("none", "#0fa958", 16),
    "won": ("none", "#fff", 7),
    "halo": ("none", "#14171e", 13),
}
_BLACK_AND_WHITE = ("#15161a", "#fff")
_PIECES = {"discs": ("#d9381f", "#ffcf3f"), "stones": _BLACK_AND_WHITE, "turning": _BLACK_AND_WHITE}


def svg(position: art.Drawable, label: str) -> str:
    """Return the picture as the text of an SVG file, with `label` for its title."""
    return to_html(drawn(position, label))


def drawn(position: art.Drawable, label: str, lines: Iterable[SquareSet] = ()) -> Element:
    """Return the picture as an element, with a band along each of these lines."""
    rules, look = position.rules, look_of(position.rules)
    ground, ink = _STYLES[look.style]
    parts = [part for part in look.backdrop(position).content if isinstance(part, Element)]
    if look.style == "marks":
        parts += [art.highlight(rules, position.last_square), *art.mark_paths(position)]
    else:
        parts += map(art.dots, [rules] * 2, (position.x, position.o), _PIECES[look.style])
    margin = 8 if rules.is_keypad else _MARGIN
    top = margin + 20 if look.has_falling_pieces else margin  # Columns are numbered at the top.
    width, height = rules.width * art.UNIT + 2 * margin, rules.height * art.UNIT + top + margin
    return element(
        "svg",
        element("title", label),
        element("rect", x=-margin, y=-top, width=width, height=height, rx=24, fill=ground),
        *(
            _painted(part, ink)
            for part in (*parts, *art.bands(rules, lines), *look.strike(position))
        ),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{-margin} {-top} {width} {height}",
        width=min(width // 2, _WIDEST_PX),
        role="img",
        fill_rule="evenodd",
        font_family="sans-serif",
        font_size=min(38, 6 * art.span(rules)),
        text_anchor="middle",
        dominant_baseline="central",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _painted(part: Element, ink: str) -> Element:
    """Return a part with its paint as attributes, since a style would leak into a notebook."""
    classes = part.attributes.get("class", "").split()
    paints = [_PAINT[name] for name in classes if name in _PAINT]
    if "dots" in classes:
        tint = part.attributes["data-tint"]
        paints = [_PAINT.get(tint, ("none", tint, 84))]
    if not paints:  # It is a label.
        return part._replace(attributes={**part.attributes, "fill": ink})
    fill, stroke, width = paints[-1]
    return element("path", d=part.attributes["d"], fill=fill, stroke=stroke, stroke_width=width)
