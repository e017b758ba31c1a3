"""The controls that the screens share, and the status under a board."""

import re
from functools import lru_cache

from ttt.game.look import look_of
from ttt.game.rules import Rules
from ttt.markup import Attribute, Element, element
from ttt.ui.parts import names
from ttt.ui.parts.actions import written


def flag(state: bool) -> str | None:
    """The value of an ARIA attribute that is absent unless true."""
    return "true" if state else None


def sprite(name: str) -> Element:
    """A decoration that the page's template defines as a `<symbol>`."""
    return element("svg", element("use", href=f"#{name}"), aria_hidden="true")


@lru_cache(maxsize=128, typed=True)  # most of a view is buttons that have not changed
def button(
    label: str, action: object, *, enabled: bool = True, icon: str = "", **attributes: Attribute
) -> Element:
    # aria-disabled, because a button that becomes `disabled` drops the keyboard focus.
    return element(
        "button",
        *((sprite(icon), label) if icon else (label,)),
        type="button",
        **written(action),
        aria_disabled=flag(not enabled),
        **attributes,
    )


def tab(name: str, difference: str, action: object, *, is_chosen: bool) -> Element:
    return element(
        "button",
        f"{name} ",
        element("small", difference),
        type="button",
        **written(action),
        aria_pressed=flag(is_chosen) or "false",
    )


def select(action: type, options: dict[str, str], chosen: str, **attributes: Attribute) -> Element:
    return element(
        "select",
        *(
            element("option", label, value=value, selected=value == chosen)
            for value, label in options.items()
        ),
        **written(action),
        autocomplete="off",  # or browsers restore an old choice after a reload
        value=chosen,
        **attributes,
    )


def menu(
    name: str,
    label: str,
    action: type,
    options: dict[str, str],
    chosen: str,
    about: str | None = None,
    hidden: bool = False,
) -> Element:
    """A `select` with its label inside it. `about` is the id of what describes it."""
    return element(
        "div.menu",
        element("label", label, for_=name),
        select(action, options, chosen, id=name, aria_describedby=about),
        id=f"{name}-choice",
        hidden=hidden,
    )


def switch(label: str, action: type, is_on: bool, **attributes: Attribute) -> Element:
    box = element(
        "input",
        type="checkbox",
        role="switch",
        **written(action),
        autocomplete="off",
        checked=is_on,
    )
    return element("label.switch", box, label, **attributes)


def help_link(topic: str, text: str, **attributes: Attribute) -> Element:
    address = f"help/{topic}.html"
    return element("a", text, href=address, data_action="show-help", data_value=topic, **attributes)


def rule_line(rules: Rules, *, has_moved: bool, **attributes: Attribute) -> Element:
    """Return the game's aim, which shows while the status has no second line.

    A game that is not familiar to everybody has a link to its rules, and its aim stays in
    view until the person has moved.
    """
    if rules.entry.is_familiar:
        return element("p.note.rule", rules.aim, **attributes)
    link = help_link(rules.entry.topic, "Rules")
    return element("p.note.rule", f"{rules.aim} ", link, data_pinned=not has_moved, **attributes)


def explained(rules: Rules, text: str) -> list[str | Element]:
    """The text in the sides' colours, with each named idea as a link to its help."""
    if not (glossary := look_of(rules).glossary):
        return names.coloured(rules, text)
    pieces, topic = re.split(glossary.terms, text), glossary.topic
    return [
        part
        for number, piece in enumerate(pieces)
        for part in ([help_link(topic, piece)] if number % 2 else names.coloured(rules, piece))
    ]


def link_box(name: str, url: str) -> Element:
    field = element("input", id=name, type="text", readonly=True, value=url)
    return element("label.field", "Link to copy", field)


def status_line(
    rules: Rules, headline: str, detail: str, unseen: str, is_repeat: bool, **more: Attribute
) -> Element:
    """`is_repeat` flips when the same words are to be said again."""
    space = "\u00a0" if is_repeat else " "  # a changed space makes a screen reader speak
    return element(
        "p.status",
        # Read out in this order; the style sheet puts the headline on top.
        element("span.unseen", unseen and f"{unseen} "),
        element("span.detail", *explained(rules, detail and detail + space), data_key=is_repeat),
        element("strong.headline", *names.coloured(rules, headline)),
        role="status",
        data_quiet=not detail,
        **more,
    )
