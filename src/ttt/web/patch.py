"""Makes the DOM match a view by changing only what differs, so that focus and motion survive."""

from typing import Any, TypeAlias

from js import document

from ttt.ui.parts.markup import Element

Node: TypeAlias = Any

_SVG = "http://www.w3.org/2000/svg"


class Regions:
    """Remembers what each region shows. It starts from what the build wrote into the page."""

    def __init__(self, written: list[Element]) -> None:
        self._shown = {region.attributes["id"]: region for region in written}

    def show(self, regions: list[Element]) -> None:
        for region in regions:
            name = region.attributes["id"]
            shown = self._shown.get(name) or Element(region.tag, {}, ())
            if shown != region:
                _patch(document.getElementById(name), shown, region, in_svg=False)
                self._shown[name] = region


def _patch(node: Node, old: Element, new: Element, *, in_svg: bool) -> None:
    before, after = old.attributes, new.attributes
    if before != after:
        for name in before.keys() - after.keys():
            node.removeAttribute(name)
        for name, value in after.items():
            if before.get(name) != value:
                node.setAttribute(name, value)
    if old.content != new.content:
        _patch_content(node, old, new, in_svg=in_svg or new.tag == "svg")
    # Once a person has used a control, its attributes no longer decide what it shows.
    if new.tag == "select":
        node.value = after["value"]
    elif after.get("type") == "checkbox":
        node.checked = "checked" in after


def _patch_content(node: Node, old: Element, new: Element, *, in_svg: bool) -> None:
    if isinstance(new.content, str):
        node.textContent = new.content
        return
    if isinstance(old.content, str):
        node.textContent = ""
    kept = () if isinstance(old.content, str) else old.content
    children = node.children if len(kept) > 1 else None
    twin: tuple[Node, Element] | None = None
    for index, child in enumerate(new.content):
        if index >= len(kept):
            twin = _create(child, twin, in_svg=in_svg), child
            node.append(twin[0])
        elif kept[index] != child:
            target = node.firstElementChild if children is None else children.item(index)
            if _identity(kept[index]) == _identity(child):
                _patch(target, kept[index], child, in_svg=in_svg)
            else:
                target.replaceWith(_create(child, None, in_svg=in_svg))
    for _ in kept[len(new.content) :]:
        node.lastElementChild.remove()


def _create(new: Element, twin: tuple[Node, Element] | None, *, in_svg: bool) -> Node:
    # Every call into the browser is slow, and a copy of a like sibling needs the fewest.
    if twin and twin[1].tag == new.tag:
        node, old = twin[0].cloneNode(True), twin[1]
    elif in_svg or new.tag == "svg":
        node, old = document.createElementNS(_SVG, new.tag), Element(new.tag, {}, ())
    else:
        node, old = document.createElement(new.tag), Element(new.tag, {}, ())
    _patch(node, old, new, in_svg=in_svg)
    return node


def _identity(element: Element) -> tuple[str, str | None]:
    return element.tag, element.attributes.get("data-key")
