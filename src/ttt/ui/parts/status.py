"""The status under a board: a headline, a line of detail, and more for a screen reader."""

from ttt.game.rules import Rules
from ttt.markup import Attribute, Element, element
from ttt.ui.parts import sides


def status_line(
    rules: Rules, headline: str, detail: str, unseen: str, is_repeat: bool, **more: Attribute
) -> Element:
    """`is_repeat` flips when the same words are to be said again."""
    space = "\u00a0" if is_repeat else " "  # a changed space makes a screen reader speak
    return element(
        "p.status",
        # Read out in this order; the style sheet puts the headline on top.
        element("span.unseen", unseen and f"{unseen} "),
        element(
            "span.detail", *sides.coloured(rules, detail and detail + space), data_key=is_repeat
        ),
        element("strong.headline", *sides.coloured(rules, headline)),
        role="status",
        data_quiet=not detail,
        **more,
    )
