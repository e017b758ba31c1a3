"""Makes the DOM match a view."""

from collections.abc import Callable, Generator, Iterable
from functools import partial
from typing import Any, TypeAlias

from js import document

from ttt.markup import Element
from ttt.ui.parts import diff

Node: TypeAlias = Any
Ready: TypeAlias = list[tuple[diff.Edit, list[Node]]]  # each edit with the nodes that it adds

_SVG = "http://www.w3.org/2000/svg"
_ITSELF = ":scope"


class Regions:
    """Remembers what each region shows. It starts from what the page showed during the wait."""

    def __init__(self, written: list[Element]) -> None:
        self._shown = {region.attributes["id"]: region for region in written}

    def prepare(self, regions: list[Element]) -> Generator[None, None, Callable[[], None]]:
        """Works out of sight, and may be paused. What it returns changes the page at one stroke."""
        changed = []
        for region in regions:
            shown = self._shown.get(region.attributes["id"]) or Element(region.tag, {}, ())
            if shown != region:
                changed.append((region, (yield from _ready(diff.between(shown, region, _ITSELF)))))
                yield
        return partial(self._show, changed)

    def _show(self, changed: list[tuple[Element, Ready]]) -> None:
        for region, ready in changed:
            name = region.attributes["id"]
            _apply(document.getElementById(name), ready)
            self._shown[name] = region


def _ready(edits: Iterable[diff.Edit]) -> Generator[None, None, Ready]:
    ready = []
    for edit in edits:
        nodes = (yield from _created(edit.elements, edit.in_svg)) if edit.elements else []
        ready.append((edit, nodes))
    return ready


def _apply(root: Node, ready: Ready) -> None:
    node, found = root, _ITSELF
    for (path, kind, name, value, _, _), nodes in ready:
        if path != found or kind == "remove":
            node, found = root if path == _ITSELF else root.querySelector(path), path
        match kind:
            case "attribute" if value is None:
                node.removeAttribute(name)
            case "attribute":
                node.setAttribute(name, value)
            case "property":
                setattr(node, name, value)
            case "append":
                node.append(*nodes)
            case "replace":
                node.replaceWith(*nodes)
            case "remove":
                node.remove()


def _created(elements: tuple[Element, ...], in_svg: bool) -> Generator[None, None, list[Node]]:
    nodes = []
    node: Node = None
    old = Element("", {}, ())
    for new in elements:
        # Every call into the browser is slow, and a copy of a like sibling needs the fewest.
        if old.tag == new.tag:
            node = node.cloneNode(True)
        elif in_svg or new.tag == "svg":
            node, old = document.createElementNS(_SVG, new.tag), Element(new.tag, {}, ())
        else:
            node, old = document.createElement(new.tag), Element(new.tag, {}, ())
        _apply(node, (yield from _ready(diff.between(old, new, _ITSELF, in_svg))))
        nodes.append(node)
        old = new
        yield
    return nodes
