"""The controls that a person can use: those in a view, and those in the templates around it."""

import json
import re
from html.parser import HTMLParser
from typing import NamedTuple

from support.headless import walk
from ttt.ui.shell.routes import HOME

TEXT = object()  # stands for whatever the person types into a field


class Control(NamedTuple):
    """An action's name, or a link that begins with `#`, and the values that are sent with it."""

    action: str
    values: tuple = ()

    def typing(self, text):
        """Return the arguments for `Page.use`, with this text in each field."""
        return self.action, *(text if value is TEXT else value for value in self.values)


def in_view(page):
    """Yield each control of the regions on show. A menu yields one for each of its options."""
    for element in page.visible():
        attributes = element.attributes
        action = attributes.get("data-action")
        if not action:
            if attributes.get("href", "").startswith("#"):
                yield Control(attributes["href"])
        elif element.tag == "select":
            yield from (Control(action, (each.attributes["value"],)) for each in element.content)
        elif "data-sends-form" in attributes:
            yield Control(action, (TEXT,))
        elif element.tag == "form":
            fields = [each for each in walk(element) if each.tag in ("input", "textarea")]
            yield Control(action, (TEXT,) * len(fields))
        else:
            yield Control(action, _values(element.tag, attributes))


def later_html(site):
    """Return the screens and the help topics that come with start.js."""
    start = next(data for path, data in site.items() if path.startswith("assets/start."))
    return json.loads(re.search(rb'addScreens\((".*")', start)[1])


def editor_html(site):
    """Return the screens that come with the editor."""
    return next(data for path, data in site.items() if path.startswith("assets/screens.")).decode()


def in_templates(site):
    """Return the controls that no view draws, by the name of their screen."""
    reader = _Templates()
    reader.feed(
        site["index.html"].decode().partition("</main>")[0] + editor_html(site) + later_html(site)
    )
    return reader.found


def _values(tag, attributes):
    if "data-value" in attributes:
        return (attributes["data-value"],)
    if tag != "input" or attributes["type"] == "file":
        return ()
    if attributes["type"] == "checkbox":
        return ("" if "checked" in attributes else "on",)
    return (attributes["value"] if attributes["type"] == "radio" else TEXT,)


class _Templates(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self._screen = {}, HOME
        self._form, self._fields = None, []  # the form's own action, and its fields so far

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self._screen = attributes.get("data-screen", self._screen)
        action = attributes.get("data-action")
        if tag == "template":  # the help follows the screens
            self._screen = None
        elif tag == "form":
            self._form, self._fields = action, []
        elif action and tag != "select":
            sent = self._fields if "data-sends-form" in attributes else []
            self._add(Control(action, (*_values(tag, attributes), *sent)))
        elif tag == "a" and attributes["href"].startswith("#"):
            self._add(Control(attributes["href"]))
        elif tag == "select":
            self._fields.append(None)
        elif tag == "option" and self._fields and self._fields[-1] is None:
            self._fields[-1] = attributes.get("value", "4")
        elif tag in ("input", "textarea"):
            self._fields.append("" if attributes.get("type") == "checkbox" else TEXT)

    def handle_endtag(self, tag):
        if tag == "form" and self._form:
            self._add(Control(self._form, tuple(self._fields)))

    def _add(self, control):
        self.found.setdefault(self._screen, []).append(control)
