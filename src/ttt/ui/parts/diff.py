"""What must change to turn one view into another. Only that, so that focus and motion survive."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ttt.markup import Element


class Edit(NamedTuple):
    """One change to the node that `path` selects."""

    path: str
    kind: Literal["attribute", "property", "append", "replace", "remove"]
    name: str = ""
    value: str | bool | None = None  # an attribute without one is removed
    elements: tuple[Element, ...] = ()
    in_svg: bool = False


def between(old: Element, new: Element, path: str, in_svg: bool = False) -> Iterator[Edit]:
    before, after = old.attributes, new.attributes
    if before != after:
        for name in {**before, **after}:
            if before.get(name) != after.get(name):
                yield Edit(path, "attribute", name, after.get(name))
    if old.content != new.content:
        yield from _of_content(old, new, path, in_svg or new.tag == "svg")
    # Once a person has used a control, its attributes no longer decide what it shows.
    if new.tag == "select" or after.get("type") == "number":
        yield Edit(path, "property", "value", after["value"])
    elif after.get("type") in ("checkbox", "radio"):
        yield Edit(path, "property", "checked", "checked" in after)


def _of_content(old: Element, new: Element, path: str, in_svg: bool) -> Iterator[Edit]:
    if isinstance(new.content, str):
        yield Edit(path, "property", "textContent", new.content)
        return
    if isinstance(old.content, str):
        yield Edit(path, "property", "textContent", "")
    kept = () if isinstance(old.content, str) else old.content
    for number, (was, child) in enumerate(zip(kept, new.content, strict=False), 1):
        if was != child:
            place = f"{path}>:nth-child({number})"
            if identity(was) == identity(child):
                yield from between(was, child, place, in_svg)
            else:
                yield Edit(place, "replace", elements=(child,), in_svg=in_svg)
    if added := new.content[len(kept) :]:
        yield Edit(path, "append", elements=added, in_svg=in_svg)
    for _ in kept[len(new.content) :]:
        yield Edit(f"{path}>:last-child", "remove")


def identity(element: Element) -> tuple[str, str | None]:
    return element.tag, element.attributes.get("data-key")
