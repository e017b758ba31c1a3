"""How the lab answers events. It never touches the game in progress."""

from ttt.game.errors import GameError
from ttt.game.position import Position
from ttt.ui import links, places
from ttt.ui.choices import check_for_lab
from ttt.ui.events import (
    Change,
    Control,
    Copied,
    CopyLink,
    Effect,
    Event,
    Focus,
    LabProgressed,
    Reveal,
)
from ttt.ui.lab.model import (
    COMPARED,
    MAX_SHAPE,
    PRESETS,
    Compared,
    Lab,
    Moved,
    Progress,
    Timed,
)
from ttt.ui.lab.outline import outline
from ttt.ui.lab.tape import Path, Tape
from ttt.ui.model import Model


def open_lab(model: Model, algorithm: str | None, position: Position | None) -> Change:
    lab = model.lab
    takes_game = (
        position is None and (not lab or lab.follows_game) and _is_under_way(model.position)
    )
    if takes_game:
        position = model.position
    position = position or (lab.position if lab else next(iter(PRESETS.values())))
    if not lab:
        algorithm = algorithm or "depth-first"
        lab = Lab(position, algorithm, Tape(position, algorithm))
    elif algorithm or position != lab.position:
        lab = _restart(lab, position, algorithm or lab.algorithm)
    lab = lab._replace(follows_game=takes_game)
    return model._replace(lab=lab, is_lab_open=True, alert=""), [Focus("#lab-title")]


def _is_under_way(position: Position) -> bool:
    return position.rules.size == 9 and position.ply > 0 and not position.outcome


def update_lab(model: Model, event: Event) -> Change:
    if event == Control("lab-open"):
        return open_lab(model, None, None)
    lab = model.lab
    if not lab:
        return model, []
    effects: list[Effect] = []
    match event:
        case Control("lab-close"):
            lab = lab._replace(motion="paused", is_comparing=False)
            return model._replace(lab=lab, is_lab_open=False), [Focus("#lab-link")]
        case Control("lab-copy-link"):
            effects = [CopyLink(links.write(links.LabLink(lab.algorithm, lab.position)))]
        case Copied(_, was_allowed=True):
            lab = lab._replace(remark="Link copied.")
        case Copied(url):
            lab, effects = lab._replace(link=url), [Focus("#lab-link-text")]
        case Control(action, value):
            try:
                lab = _control(lab, action.removeprefix("lab-"), value, model.position)
            except GameError as error:
                lab = lab._replace(error=f"{places.capital(str(error))}.")
            if action in ("lab-play", "lab-rush") and lab.motion != "paused":
                effects = [Reveal("#lab-search")]
        case LabProgressed(progress):
            lab = _progress(lab, progress)
    return model._replace(lab=lab), effects


def _control(lab: Lab, action: str, value: str, game: Position) -> Lab:
    match action:
        case "algorithm":
            return _restart(lab, lab.position, value)
        case "step" | "back":
            return _seek(lab._replace(motion="paused"), lab.step + (1 if action == "step" else -1))
        case "play" | "rush":
            if action == "play" and lab.motion != "paused":
                return lab._replace(motion="paused")
            if action == "play" and lab.tape.is_last(lab.step):
                lab = _restart(lab, lab.position, lab.algorithm)
            return _seek(
                lab._replace(motion="playing" if action == "play" else "rushing"), lab.step
            )
        case "restart":
            return _restart(lab, lab.position, lab.algorithm)
        case "speed":
            return lab._replace(speed=value)
        case "width":
            return lab._replace(is_wide=value == "wide")
        case "node":
            return _toggle(lab, tuple(map(int, value)))
        case "tree-key":
            return _tree_key(lab, value)
        case "compare":
            return lab._replace(run=lab.run + 1, is_comparing=True, results=())
        case "cancel":
            return lab._replace(is_comparing=False)
        case "compared":
            return lab._replace(
                compares_own_position=value == "own", is_comparing=False, results=()
            )
        case "branching" | "depth":
            return _reshape(lab, action, value.strip())
    position = _chosen_position(lab.position, action, value, game)
    check_for_lab(position)
    return _restart(lab._replace(follows_game=position is game), position, lab.algorithm)


def _chosen_position(position: Position, action: str, value: str, game: Position) -> Position:
    match action:
        case "preset" if value == "game":
            return game
        case "preset":
            return PRESETS.get(value, position)
        case "square":
            return position.place(int(value))
        case "typed":
            return Position.parse(value, position.rules)
        case "misere":
            return Position.parse(str(position), "misere" if value else "classic")
        case "take-back" if position.last_square is not None:
            if len(position.history) == position.ply:
                return Position.parse(str(position)[:-1], position.rules)
            kept = ~(1 << position.last_square)
            return Position(
                position.rules, position.x & kept, position.o & kept, None, position.history[:-1]
            )
        case "clear":
            return Position(position.rules)
    return position


def _progress(lab: Lab, progress: Progress) -> Lab:
    match progress:
        case Moved(lab.tape, step) if lab.motion != "paused":
            return _seek(lab, step)
        case Compared(lab.run, results) if lab.is_comparing:
            plain = results[0]
            if plain.seconds > 0.1:
                lab = lab._replace(nodes_a_second=plain.nodes / plain.seconds)
            is_done = len(results) == len(COMPARED) and results[-1].winner
            return lab._replace(results=results, is_comparing=not is_done)
        case Timed(nodes_a_second):
            return lab._replace(nodes_a_second=nodes_a_second)
    return lab


def _restart(lab: Lab, position: Position, algorithm: str) -> Lab:
    moved = lab._replace(position=position)
    if moved.compared_position != lab.compared_position:
        moved = moved._replace(is_comparing=False, results=())
    tape = Tape(position, algorithm)
    return _seek(
        moved._replace(algorithm=algorithm, tape=tape, motion="paused", error="", link=""), 0
    )


def _seek(lab: Lab, step: int) -> Lab:
    step = lab.tape.reach(step)
    motion = "paused" if lab.tape.is_last(step) else lab.motion
    return lab._replace(step=step, motion=motion, selected=None, folded=frozenset(), remark="")


def _toggle(lab: Lab, path: Path) -> Lab:
    was_unfolded = any(node.is_unfolded for node in outline(lab) if node.path == path)
    folded = lab.folded | {path} if was_unfolded else lab.folded - {path}
    return lab._replace(selected=path, folded=folded, motion="paused")


def _tree_key(lab: Lab, key: str) -> Lab:
    """The keys of the WAI-ARIA tree pattern."""
    shown = outline(lab)
    paths = [node.path for node in shown]
    current = lab.tape[lab.step].path if lab.selected is None else lab.selected
    index = paths.index(current) if current in paths else 0
    node = shown[index]
    if key in ("Enter", " ", "ArrowLeft" if node.is_unfolded else "ArrowRight"):
        return _toggle(lab, node.path)
    target = {
        "ArrowDown": paths[min(index + 1, len(paths) - 1)],
        "ArrowRight": paths[min(index + 1, len(paths) - 1)],
        "ArrowUp": paths[max(index - 1, 0)],
        "ArrowLeft": node.path[:-1],
        "Home": (),
        "End": paths[-1],
    }.get(key, node.path)
    # Merely moving about must not unfold anything.
    folded = frozenset(node.path for node in shown if not node.is_unfolded)
    return lab._replace(selected=target, folded=folded, motion="paused")


def _reshape(lab: Lab, name: str, text: str) -> Lab:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_SHAPE):
        return lab._replace(bad_fields=lab.bad_fields | {name})
    _, branching, depth = lab.shape
    branching, depth = (int(text), depth) if name == "branching" else (branching, int(text))
    shape = lab.shape._replace(branching=branching, depth=depth)
    return lab._replace(shape=shape, bad_fields=lab.bad_fields - {name})
