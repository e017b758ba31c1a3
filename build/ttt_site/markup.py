"""Writes the interface's elements as HTML, so that the page starts out as Python would draw it."""

from markupsafe import Markup, escape

from ttt.ui.parts.markup import Element


def to_html(element: Element) -> Markup:
    tag, attributes, content = element
    written = "".join(
        f' {name}="{escape(value)}"'
        for name, value in attributes.items()
        if (tag, name) != ("select", "value")  # only the live page has a use for that
    )
    if tag == "input":
        return Markup(f"<input{written}>")
    inside = escape(content) if isinstance(content, str) else "".join(map(to_html, content))
    return Markup(f"<{tag}{written}>{inside}</{tag}>")
