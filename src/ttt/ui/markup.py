"""Elements as plain data. The build writes them as HTML, and the page patches the DOM to match."""

from functools import cache
from typing import NamedTuple, TypeAlias

Attribute: TypeAlias = str | int | bool | None


class Element(NamedTuple):
    """Holds text or other elements, never both, so text cannot turn into markup."""

    tag: str
    attributes: dict[str, str]
    content: "str | tuple[Element, ...]"


def element(selector: str, *content: str | Element | None, **attributes: Attribute) -> Element:
    """`element("p.note", "Hi", aria_live="polite")`. None and False leave a thing out."""
    tag, *classes = selector.split(".")
    written = {"class": " ".join(classes)} if classes else {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            written[_attribute_name(name)] = "" if value is True else str(value)
    if len(content) == 1 and isinstance(content[0], str):
        return Element(tag, written, content[0])
    parts = (Element("span", {}, part) if isinstance(part, str) else part for part in content)
    return Element(tag, written, tuple(part for part in parts if part))


@cache
def _attribute_name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def flag(state: bool) -> str | None:
    """The value of an ARIA attribute that is absent unless true."""
    return "true" if state else None


def button(
    label: str,
    action: str,
    *,
    value: Attribute = None,
    enabled: bool = True,
    **attributes: Attribute,
) -> Element:
    # aria-disabled, because a button that becomes `disabled` drops the keyboard focus.
    return element(
        "button",
        label,
        type="button",
        data_action=action,
        data_value=value,
        aria_disabled=flag(not enabled),
        **attributes,
    )


def select(action: str, options: dict[str, str], chosen: str, **attributes: Attribute) -> Element:
    return element(
        "select",
        *(
            element("option", label, value=value, selected=value == chosen)
            for value, label in options.items()
        ),
        id=action,
        data_action=action,
        autocomplete="off",  # or browsers restore an old choice after a reload
        value=chosen,
        **attributes,
    )


def drawing(
    selector: str, width: float, height: float, *content: Element | None, label: str = ""
) -> Element:
    """An SVG picture: an image with a label, or decoration without one."""
    box = f"0 0 {width:g} {height:g}"
    if label:
        return element(f"svg.{selector}", *content, viewBox=box, role="img", aria_label=label)
    return element(f"svg.{selector}", *content, viewBox=box, aria_hidden="true")
