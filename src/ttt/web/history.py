"""Mirrors the shell's history in the browser's. An entry holds only its index."""

from js import history, location

from ttt.ui.shell.model import Shell
from ttt.ui.shell.update import Arrived, Event, OpenLink, Way
from ttt.ui.shell.view import address


def fragment() -> str:
    return str(location.hash)[1:]


def entry() -> int:
    """The index of the entry on show, which pending.js has numbered."""
    return history.state if isinstance(history.state, int) else 0


class History:
    def __init__(self) -> None:
        self._index, self._href, self._address = entry(), str(location.href), fragment()
        self._kept = ""  # what stays in this entry's address when the next one is made
        self._is_travelling = False

    def follow(self, shell: Shell) -> None:
        if self._is_travelling:  # the browser takes its time over `go`
            return
        if self._index > shell.place:
            self._is_travelling = True
            history.go(shell.place - self._index)
            return
        while self._index < shell.place:
            self._write(self._kept)
            self._index += 1
            history.pushState(self._index, "")
        self._write(address(shell))
        self._kept = shell.screen.kept_link(shell.model)

    def moved(self) -> Event | None:
        """What a `popstate` means, unless it was asked for here or changes nothing."""
        is_same_address = str(location.href) == self._href
        was_asked_for, self._is_travelling = self._is_travelling, False
        self._href, self._address = str(location.href), fragment()
        if isinstance(history.state, int):
            self._index = entry()
            return None if was_asked_for else Arrived(self._index, self._address)
        # A link in the address bar makes a new entry, or replaces one of the same address.
        self._index += not is_same_address
        history.replaceState(self._index, "")
        return None if is_same_address else OpenLink(self._address, Way.PASTED)

    def _write(self, wanted: str) -> None:
        if wanted != self._address:
            page = str(location.href).partition("#")[0]
            history.replaceState(self._index, "", page + f"#{wanted}" * bool(wanted))
            self._href, self._address = str(location.href), wanted
