"""From what the DOM says was used to the event that it means."""

from ttt.ui.parts.actions import by_name, decode
from ttt.ui.parts.board_input import KeyPress
from ttt.ui.shell.actions import Action, Event, ToPage
from ttt.ui.shell.model import Shell


def used(shell: Shell, screen: str | None, name: str, *values: str) -> Event | None:
    """For a control within the template of `screen`. Any template may hold the shell's actions."""
    if name in by_name(Action):
        action: Action = decode(Action, name, *values)
        return action
    page = shell.page
    if screen != page.name:  # a field reports its change as its screen is being hidden
        return None
    return ToPage(page.key, decode(page.screen.actions, name, *values))


def pressed(shell: Shell, press: KeyPress) -> Event | None:
    """None leaves the key to the browser."""
    page = shell.page
    action = None if shell.visit.topic else page.screen.on_key(page.model, press)
    return None if action is None else ToPage(page.key, action)
