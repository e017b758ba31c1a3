"""`update(shell, event)`: the next shell, and what the browser should do."""

from typing import assert_never

from ttt.game import links
from ttt.game.errors import GameError
from ttt.ui.parts.effects import Focus, OpenPage
from ttt.ui.parts.screen import Change, Setting
from ttt.ui.shell import trail
from ttt.ui.shell.actions import (
    Arrived,
    Event,
    NewDay,
    OpenLink,
    Press,
    Resized,
    ShowHelp,
    ShowScreen,
    ToPage,
    Way,
)
from ttt.ui.shell.model import Shell, Visit
from ttt.ui.shell.screens import DOORS, HOME, load

_FOCUS_TITLE = Focus("#title")


def update(before: Shell, event: Event) -> Change[Shell]:
    shell, effects = _handle(before, event)
    is_new_page = shell.visit.key != before.visit.key
    if is_new_page or (shell.is_wide, shell.today) != (before.is_wide, before.today):
        game = shell.last_page(HOME)
        assert game  # the newest page of a screen is always kept
        siblings = tuple(page.model for page in shell.pages if page.name == shell.page.name)
        setting = Setting(game.screen.position(game.model), shell.is_wide, shell.today, siblings)
        model, effects = shell.page.screen.shown(shell.page.model, setting)
        shell = shell.with_model(model)

    way = event.way if isinstance(event, OpenLink) else None
    if shell.visit.topic and shell.visit != before.visit:
        effects = [*effects, Focus(f"#help-{shell.visit.topic}")]
    elif is_new_page and way != Way.AT_LAUNCH:
        effects = [*effects, _FOCUS_TITLE]

    # A link stays in the address bar for as long as it describes what is on show.
    if way in (Way.AT_LAUNCH, Way.PASTED):
        shell = shell._replace(address=_link(shell))
    elif shell.address is not None and (shell.place, _link(shell)) != (before.place, shell.address):
        shell = shell._replace(address=None)
    return shell, effects


def _handle(shell: Shell, event: Event) -> Change[Shell]:
    page = shell.page
    match event:
        case ToPage(key, inner):
            if key != page.key:
                return shell, []
            model, effects = page.screen.update(page.model, inner)
            shell = shell.with_model(model)
            for effect in effects:
                if isinstance(effect, OpenPage):
                    return trail.push(*trail.with_page(shell, page.name, effect.model)), []
            return shell, effects
        case ShowScreen(name):
            return trail.push(*_visit_to(shell, name)), []
        case Press.HOME:
            return trail.go_back_or_on(*_visit_to(shell, HOME)), []
        case Press.EARLIER_GAME:
            index = shell.earlier_game
            return shell if index is None else trail.arrive(shell, index), []
        case ShowHelp(topic):
            visit = Visit(page.key, topic)
            return shell if visit == shell.visit else trail.push(shell, visit), []
        case Press.CLOSE_HELP:
            return trail.go_back_or_on(shell, Visit(page.key)), []
        case Press.DISMISS:
            return shell._replace(alert=""), [_FOCUS_TITLE]
        case OpenLink(fragment, way):
            return _open_link(shell, fragment, way), []
        case Arrived(index):
            return trail.arrive(shell, index), []
        case Resized(is_wide):
            return shell._replace(is_wide=is_wide), []
        case NewDay(today):
            return shell._replace(today=today), []
        case _:
            assert_never(event)


def _visit_to(shell: Shell, name: str) -> tuple[Shell, Visit]:
    if page := shell.last_page(name):
        return shell, Visit(page.key)
    return trail.with_page(shell, name, load(name).start())


def _open_link(shell: Shell, fragment: str, way: Way) -> Shell:
    """A link opens a page of its own. A bad or empty one stays on the page that is there."""
    visit = Visit(shell.visit.key)
    try:
        if opened := _read(shell, fragment):
            shell, visit = trail.with_page(shell._replace(alert=""), *opened)
    except GameError as error:
        shell = shell._replace(alert=f"That link did not open: {error}.")
    return trail.only(shell, visit) if way == Way.AT_LAUNCH else trail.push(shell, visit)


def _read(shell: Shell, fragment: str) -> tuple[str, object] | None:
    refusals = []
    for fields in links.readings(fragment):
        if not fields:
            return None
        name = next((name for name, door in DOORS.items() if door.key in fields), HOME)
        screen, last = load(name), shell.last_page(name)
        try:
            return name, screen.from_link(fields, last.model if last else screen.start())
        except GameError as error:
            refusals.append(error)
    raise refusals[0 if "/" in fragment else -1]  # the dots that end a diagram belong to it


def _link(shell: Shell) -> str:
    return shell.page.screen.to_link(shell.page.model)
