"""What can happen to the page as a whole, and `update(shell, event)`, which answers it."""

from enum import Enum, auto
from typing import Any, TypeAlias, assert_never

from ttt.game.errors import GameError
from ttt.game.readers import links
from ttt.ui.parts.actions import by_name, decode, message
from ttt.ui.parts.board_input import KeyPress
from ttt.ui.parts.effects import Alert, Focus, FollowLink, NewPage, Reveal, Visit
from ttt.ui.parts.jobs import Jobs
from ttt.ui.parts.screen import Change, Setting
from ttt.ui.shell import course, sound
from ttt.ui.shell.model import Address, Shell, start
from ttt.ui.shell.routes import HOME, load, screen_for
from ttt.ui.shell.waiting import refusal, screen_of

_FOCUS_TITLE = Focus("#title")


class Press(Enum):
    HOME = auto()
    SHOW_GAMES = auto()
    BACK_TO_SOURCE = auto()
    CLOSE_HELP = auto()
    DISMISS = auto()


@message
class ShowScreen:
    name: str


@message
class ShowHelp:
    topic: str


@message
class SetSound:
    is_on: bool


class Way(Enum):
    """How a link came."""

    AT_LAUNCH = auto()
    CLICKED = auto()
    PASTED = auto()  # the browser has made an entry for it


@message
class OpenLink:
    fragment: str
    way: Way


@message
class Arrived:
    """Back or Forward led to this entry of the history, which has this in its address."""

    index: int
    fragment: str = ""


@message
class Revived:
    """Back has brought the page out of the browser's memory, at this entry and address."""

    index: int
    fragment: str = ""


@message
class Resized:
    is_wide: bool


@message
class NewDay:
    today: int


@message
class ToScreen:
    """A screen's own event. If that screen is hidden by now, the event has no effects."""

    name: str
    event: object


@message
class Reported:
    """An event from a job. It is dropped unless that job is still wanted, so none comes late."""

    job: Any  # This is the name of its screen, and its key there.
    event: object


Action: TypeAlias = Press | ShowScreen | ShowHelp | SetSound
Travel: TypeAlias = OpenLink | Arrived | Revived
Event: TypeAlias = Action | Travel | Resized | NewDay | ToScreen | Reported


def used(shell: Shell, screen: str | None, name: str, *values: str) -> Event | None:
    """For a control within the template of `screen`. Any template may hold the shell's actions."""
    if name in by_name(Action):
        action: Action = decode(Action, name, *values)
        return action
    if screen not in (None, shell.name):  # a field reports its change as its screen is being hidden
        return None
    return ToScreen(shell.name, decode(shell.screen.actions, name, *values))


def pressed(shell: Shell, press: KeyPress) -> Event | None:
    """None leaves the key to the browser."""
    action = None if shell.topic else shell.screen.on_key(shell.model, press)
    return None if action is None else ToScreen(shell.name, action)


def jobs(shell: Shell) -> Jobs[object]:
    """Most screens do no work while they are hidden, and take it up again on their return."""
    return {
        (name, key): job
        for name, screen, model in shell.screens
        if name == shell.name or screen.works_unseen
        for key, job in screen.jobs(model).items()
    }


def update(before: Shell, event: Event) -> Change[Shell]:
    shell, effects = _handle(before, event)
    is_at_launch = isinstance(event, OpenLink) and event.way == Way.AT_LAUNCH
    is_new_page = shell.page != before.page
    is_new_screen = is_new_page or is_at_launch or shell.screen is not before.screen
    if is_new_screen or isinstance(event, Revived | Resized | NewDay):
        game = load(HOME).position(shell.own_game)
        code = "".join(screen.code(model) for _, screen, model in shell.screens)
        setting = Setting(game, shell.is_wide, shell.today, shell.site, code)
        model, more = shell.screen.shown(shell.model, setting)
        shell, effects = shell.with_model(model), [*effects, *more]
    if is_new_page and not shell.topic:
        effects = [_FOCUS_TITLE, *effects]

    address = shell.address
    is_play = isinstance(event, OpenLink) and event.way == Way.CLICKED and not before.topic
    if isinstance(event, Revived | OpenLink) and not is_play:
        shell = shell._replace(address=Address(event.fragment, _link(shell)))
    elif address and (shell.place, _link(shell)) != (before.place, address.described):
        shell = shell._replace(address=None)
    return shell, effects


def _handle(shell: Shell, event: Event) -> Change[Shell]:
    match event:
        case ToScreen(name, inner):
            return _to_screen(shell, name, inner)
        case Reported(job, inner):
            return _to_screen(shell, job[0], inner) if job in jobs(shell) else (shell, [])
        case ShowScreen(name):
            return shell.showing(name), []
        case Press.HOME:
            return shell.going_home(), []
        case Press.SHOW_GAMES:
            at_home = shell if shell.name == HOME else shell.going_home()
            return at_home, [Focus("#game :checked"), Reveal(".games")]
        case Press.BACK_TO_SOURCE:
            return shell.at(shell.page - 1) if shell.source else shell, []
        case ShowHelp(topic):
            return shell.helping(topic), []
        case Press.CLOSE_HELP:
            return shell.at(shell.page), []
        case SetSound(is_on):
            return shell._replace(has_sound=is_on), [sound.SWITCHED_ON] if is_on else []
        case Press.DISMISS:
            return shell._replace(alert=""), [_FOCUS_TITLE]
        case OpenLink(fragment, way):
            return _open_link(shell, fragment, way), []
        case Arrived(index, fragment):
            if fragment and not shell.knows(index):
                return _open_link(shell.at(index), fragment, Way.AT_LAUNCH), []
            return shell.at(index), []
        case Revived(index, fragment):
            return _revived(shell, index, fragment), []
        case Resized(is_wide):
            return shell._replace(is_wide=is_wide), []
        case NewDay(today):
            return shell._replace(today=today), []
        case _:
            assert_never(event)


def _to_screen(shell: Shell, name: str, event: object) -> Change[Shell]:
    screen = screen_of(name, shell.model_of(name))
    model, effects = screen.update(shell.model_of(name), event)
    if name != shell.name:
        return shell._replace(models={**shell.models, name: model}), []
    if shell.has_sound:
        before, after = screen.position(shell.model), screen.position(model)
        effects = [*effects, *sound.of_move(before, after, screen.ending(model))]
    for effect in effects:
        match effect:
            case FollowLink(fragment):
                return _open_link(shell.with_model(model), fragment, Way.CLICKED), []
            case Alert(text):
                return shell.with_model(model)._replace(alert=text), []
            case Visit():
                return _visiting(shell.with_model(model), effect)
    if NewPage() in effects:
        effects.remove(NewPage())
        return shell.opening(shell.name, model), effects
    return shell.with_model(model), effects


def _visiting(shell: Shell, visit: Visit) -> Change[Shell]:
    """Show another screen, by going back if the page on show was opened from there."""
    name = visit.screen
    model, effects = load(name).update(shell.model_of(name), visit.event)
    if shell.source == name:
        return shell.at(shell.page - 1).with_model(model), effects
    return shell.opening(name, model, shell.name), effects


def _revived(old: Shell, index: int, fragment: str) -> Shell:
    """Return the shell of a new visit, which keeps only the work that could not be had again."""
    models = {name: screen.revived(model) for name, screen, model in old.screens}
    kept = {name: model for name, model in models.items() if model is not None}
    shell = start(index)._replace(is_wide=old.is_wide, today=old.today, site=old.site)
    shell = shell._replace(models={**shell.models, **kept})
    if old.name in kept:
        return shell.opening(old.name, kept[old.name], in_place=True)
    return _open_link(shell, fragment, Way.AT_LAUNCH)


def _open_link(shell: Shell, fragment: str, way: Way) -> Shell:
    """A link opens a page of its own. A bad or empty one shows what is there."""
    name, model, alert = shell.name, shell.model, ""
    try:
        if (link := links.read(fragment)).fields:
            wanted = screen_for(link)
            last = shell.model_of(wanted)
            name, model = wanted, screen_of(wanted, last).from_link(link, last)
    except GameError as error:
        alert = refusal(error)
    is_handed_on = way == Way.CLICKED and not shell.topic and name != shell.name
    source = shell.name if is_handed_on else ""
    # Only someone who is following the course sees it beside a game.
    step = course.step_with(fragment) if shell.topic == course.TOPIC or shell.step else ""
    opened = shell.opening(name, model, source, in_place=way == Way.AT_LAUNCH, step=step)
    return opened._replace(alert=alert)


def _link(shell: Shell) -> str:
    return shell.screen.to_link(shell.model)
