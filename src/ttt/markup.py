"""Elements as plain data. They can be written as text, and the page patches its DOM to match."""

from functools import cache
from html import escape
from typing import NamedTuple, TypeAlias

Attribute: TypeAlias = str | float | bool | None


class Element(NamedTuple):
    """Holds text or other elements, never both, so text cannot turn into markup."""

    tag: str
    attributes: dict[str, str]
    content: "str | tuple[Element, ...]"


def element(selector: str, *content: str | Element | None, **attributes: Attribute) -> Element:
    """`element("p.note", "Hi", aria_live="polite")`. None and False leave a thing out."""
    tag, _, classes = selector.partition(".")
    named = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            named[_attribute_name(name)] = "" if value is True else str(value)
    if len(content) == 1 and isinstance(content[0], str):
        return Element(tag, named, content[0])
    parts = [
        Element("span", {}, part) if isinstance(part, str) else part
        for part in content
        if part is not None
    ]
    return Element(tag, named, tuple(parts))


@cache
def _attribute_name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def drawing(
    selector: str, width: float, height: float, *content: Element | None, label: str = ""
) -> Element:
    """An SVG picture: an image with a label, or decoration without one."""
    box = f"0 0 {width:g} {height:g}"
    if label:
        return element(f"svg.{selector}", *content, viewBox=box, role="img", aria_label=label)
    return element(f"svg.{selector}", *content, viewBox=box, aria_hidden="true")


def to_html(element: Element) -> str:
    tag, attributes, content = element
    written = "".join(
        f' {name}="{escape(value)}"'
        for name, value in attributes.items()
        if (tag, name) != ("select", "value")  # only the live page has a use for that
    )
    if tag == "input":
        return f"<input{written}>"
    inside = escape(content) if isinstance(content, str) else "".join(map(to_html, content))
    return f"<{tag}{written}>{inside}</{tag}>"
