"""The regions of the training: its terms, its record, and a board that shows each box."""

from ttt.game.catalogue import GAMES
from ttt.game.rules import Rules
from ttt.markup import Element, element
from ttt.textbook.beads import Beads
from ttt.textbook.values import Values
from ttt.ui.learner import charts, update, words
from ttt.ui.learner.model import Model, Walk
from ttt.ui.learner.update import ChooseMethod, Press, Tune
from ttt.ui.parts import boxes
from ttt.ui.parts.board import Note, board
from ttt.ui.parts.widgets import button, flag, menu, tab

_LENGTHS = (10, 100, 1000, 10_000)
_SIDES = {"X": "X", "O": "O", "both": "Both in turn"}


def view(model: Model) -> list[Element]:
    course, is_training = model.course, bool(model.order and model.order.until)
    headline, detail = words.summary(course, model.own_terms)
    tabs = (
        tab("Beads", "in boxes", ChooseMethod("beads"), is_chosen=model.method == "beads"),
        tab("Values", "of positions", ChooseMethod("values"), is_chosen=model.method == "values"),
    )
    is_against_itself = model.own_terms.teacher == "itself"
    return [
        element("div.tabs", *tabs, id="learner-methods", role="group", aria_label="Method"),
        _terms(model),
        element(
            "div.buttons",
            button("Train", Press.TRAIN, enabled=not is_training, data_primary=True),
            button("Stop", Press.STOP, enabled=is_training),
            button("Play it", Press.PLAY_IT),
            id="learner-buttons",
            data_trained=course.games,
        ),
        element(  # A screen reader hears that the training has begun, and then how it has ended.
            "p",
            element(
                "span", element("strong", f"{headline} "), detail, aria_hidden=flag(is_training)
            ),
            element("span.unseen", "Training…" if is_training else ""),
            id="learner-status",
            role="status",
        ),
        element(
            "div",
            charts.results(course.points, is_against_itself=is_against_itself),
            charts.exact(course.points),
            id="learner-charts",
        ),
        charts.table(course.points),
        *_inside(model),
        _tuning(model),
    ]


def _terms(model: Model) -> Element:
    terms, is_classic = model.own_terms, model.rules.entry.is_familiar
    medium = "Five rules" if is_classic else "Medium"
    teachers = {"random": "Random", "medium": medium, "perfect": "Perfect", "itself": "Itself"}
    lengths = {str(count): f"{count:,} games" for count in _LENGTHS}
    return element(
        "div",
        menu("learner-teacher", "Teacher", update.ChooseTeacher, teachers, terms.teacher),
        menu("learner-length", "Length", update.ChooseLength, lengths, str(model.length)),
        id="learner-terms",
    )


def _inside(model: Model) -> list[Element]:
    position, machine, walk = model.position, model.course.machine, model.board
    notes: list[tuple[int, Note]] = []
    labels = boxes.labels(machine, position)
    if isinstance(walk, Walk) and not position.outcome:
        machine = walk.after.machine if walk.step > walk.moves else walk.before
        is_own = position.ply in walk.played.own or walk.step > walk.moves
        labels = boxes.labels(machine, position) if is_own else {}
        notes = [(walk.played.positions[position.ply + 1].history[-1], "suggested")]
    is_under_way = isinstance(walk, Walk) and walk.step < walk.last
    return [
        board(
            position,
            model.input,
            is_others_turn=False,
            notes=notes,
            labels=labels,
            ending=None,
            prefix="learner-",
        ),
        element(
            "p",
            model.input.remark or words.of_the_board(model),
            id="learner-step",
            aria_live="polite",
        ),
        element(
            "div.buttons",
            button("Step" if is_under_way else "Step through a game", Press.STEP),
            button("Take back", Press.TAKE_BACK, enabled=bool(position.ply)),
            id="learner-stepping",
        ),
        element("p.note", boxes.key(machine), id="learner-rule"),
    ]


def _tuning(model: Model) -> Element:
    machine, terms = model.course.machine, model.own_terms

    def tune(
        name: str, label: str, numbers: tuple[float, ...], chosen: float, form: str
    ) -> Element:
        options = {f"{name} {number}": format(number, form).replace("-", "−") for number in numbers}
        return menu(f"learner-tune-{name}", label, Tune, options, f"{name} {chosen}")

    menus = []
    if isinstance(machine, Beads):
        menus.append(tune("win", "Beads for a win", (0, 1, 3, 5, 10), machine.rewards.win, "+"))
        menus.append(tune("draw", "Beads for a draw", (-1, 0, 1, 3, 5), machine.rewards.draw, "+"))
        menus.append(tune("loss", "Beads for a loss", (-5, -3, -1, 0), machine.rewards.loss, "+"))
    elif isinstance(machine, Values):
        menus.append(tune("step", "Step size", (0.05, 0.1, 0.2, 0.5, 1.0), machine.step, "g"))
        menus.append(
            tune("exploring", "Exploring moves", (0.0, 0.1, 0.3, 0.5, 1.0), terms.exploring, ".0%")
        )
    games = {name: each.title for name, each in GAMES.items() if Rules.parse(name).can_be_surveyed}
    games[model.rules.name] = model.rules.entry.title
    return element(
        "div",
        *menus,
        menu(
            "learner-sides",
            "It plays as",
            update.ChooseSides,
            _SIDES,
            terms.sides,
            hidden=terms.teacher == "itself",
        ),
        menu("learner-game", "Game", update.ChooseGame, games, model.rules.name),
        button("Start afresh", Press.START_AFRESH),
        button("Bring back the last machine", Press.BRING_BACK, hidden=not model.forgotten),
        id="learner-tuning",
    )
