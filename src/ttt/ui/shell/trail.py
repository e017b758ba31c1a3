"""Every change to the list of visits. None of them drops a page that holds play."""

from ttt.ui.shell.model import Page, Shell, Visit

# Browsers keep 50 entries. Past this many, the entries stay and the visits move down through them.
MOST_VISITS = 40


def with_page(shell: Shell, name: str, model: object) -> tuple[Shell, Visit]:
    page = Page(shell.pages[-1].key + 1, name, model)
    return shell._replace(pages=(*shell.pages, page)), Visit(page.key)


def push(shell: Shell, visit: Visit) -> Shell:
    """Go on to a new visit.

    That ends the way Forward, so a game that only Forward led to moves to where Back finds it.
    """
    behind, ahead = shell.visits[: shell.place + 1], shell.visits[shell.place + 1 :]
    kept = {each.key for each in (*behind, visit)}
    stranded = dict.fromkeys(
        Visit(each.key) for each in ahead if each.key not in kept and shell.page_of(each).holds_play
    )
    # They go beneath all the visits to the page on show, so that its help still closes onto it.
    at = len(behind) - 1
    while at and behind[at].topic:
        at -= 1
    visits = [*behind[:at], *stranded, *behind[at:], visit]
    while len(visits) > MOST_VISITS:
        del visits[_least_missed(shell, visits)]
    return _with_visits(shell, tuple(visits), len(visits) - 1)


def go_back_or_on(shell: Shell, visit: Visit) -> Shell:
    """Return to this visit if it lies behind, as Back would. Otherwise go on to it."""
    for index in reversed(range(shell.place + 1)):
        if shell.visits[index] == visit:
            return shell._replace(place=index)
    return push(shell, visit)


def arrive(shell: Shell, index: int) -> Shell:
    """An entry that is left from before a reload shows the page that is there already."""
    stale = (Visit(shell.visit.key),) * (index + 1 - len(shell.visits))
    return shell._replace(visits=shell.visits + stale, place=index)


def only(shell: Shell, visit: Visit) -> Shell:
    return _with_visits(shell, (visit,) * len(shell.visits), shell.place)


def _least_missed(shell: Shell, visits: list[Visit]) -> int:
    """The oldest visit that is not the only way to a game, or else the oldest."""
    for index, visit in enumerate(visits[:-2]):
        if visit.topic or visit in visits[index + 1 :] or not shell.page_of(visit).holds_play:
            return index
    return 0


def _with_visits(shell: Shell, visits: tuple[Visit, ...], index: int) -> Shell:
    newest = {page.name: page.key for page in shell.pages}
    wanted = {*newest.values(), *(visit.key for visit in visits)}
    pages = tuple(page for page in shell.pages if page.key in wanted)
    return shell._replace(pages=pages, visits=visits, place=index)
