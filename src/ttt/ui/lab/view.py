"""The lab's regions of the page."""

from ttt.game.catalogue import GAMES as CATALOGUE
from ttt.game.look import look_of
from ttt.markup import Element, element
from ttt.ui.lab import explanation, figures, tree
from ttt.ui.lab.explanation import detail, key
from ttt.ui.lab.model import MAX_COUNT, PRESETS, SPEEDS, Lab
from ttt.ui.lab.plan import ALGORITHMS, GAMES, ORDERS, SETTINGS
from ttt.ui.lab.update import (
    ChooseAlgorithm,
    ChooseDepth,
    ChooseExploration,
    ChooseOrder,
    ChoosePreset,
    ChooseRules,
    ChooseSpeed,
    Edit,
    Press,
    SetPruning,
)
from ttt.ui.lab.words import sentence
from ttt.ui.parts import names
from ttt.ui.parts.actions import written
from ttt.ui.parts.widgets import button, flag, link_box, select, switch, tab


def view(lab: Lab) -> list[Element]:
    return [
        *(_choices(lab), _sentence(lab), tree.tree(lab), _controls(lab)),
        *(detail(lab), _algorithm(lab), _orders(lab), _set_up(lab), _messages(lab), key(lab)),
        *(figures.comparison(lab), figures.shape_fields(lab), figures.scale(lab)),
    ]


def _choices(lab: Lab) -> Element:
    plan = lab.plan
    tabs = (
        tab(entry.title, entry.difference, ChooseAlgorithm(name), is_chosen=entry is plan.entry)
        for name, entry in ALGORITHMS.items()
    )
    known = {**PRESETS, "game": lab.game}
    chosen = next((name for name, preset in known.items() if preset == lab.position), "own")
    presets = {name: name for name in PRESETS}
    presets |= {"game": "Your game in progress"} if lab.game else {}
    presets |= {"own": "Your own"} if chosen == "own" else {}
    settings = [select(ChoosePreset, presets, chosen, aria_label="Position")]
    if plan.has_horizon:
        depths = {depth: f"Depth {depth}" for depth in SETTINGS["depth"][1]}
        settings.append(select(ChooseDepth, depths, str(plan.depth), aria_label="Depth"))
    if "prune" in plan.entry.settings:
        settings.append(switch("Prune", SetPruning, plan.prunes))
    if "c" in plan.entry.settings:
        constants = {each: f"Explore: c = {each}" for each in SETTINGS["c"][1]}
        constant = f"{plan.exploration:g}"
        settings.append(select(ChooseExploration, constants, constant, aria_label="Exploration"))
    return element(
        "div",
        element("div.tabs", *tabs, role="group", aria_label="Algorithm"),
        element("div.settings", *settings),
        element("a", "Exercises", href="#tree=", data_action="show-screen", data_value="trees"),
        id="lab-choices",
    )


def _sentence(lab: Lab) -> Element:
    # Faster than this, a screen reader would fall ever further behind.
    is_slow = lab.motion == "paused" or (lab.motion, lab.speed) == ("playing", "Slow")
    return element("p", sentence(lab), id="lab-sentence", aria_live="polite" if is_slow else "off")


def _controls(lab: Lab) -> Element:
    counted = "Simulations" if lab.plan.samples else "Nodes"
    shape = look_of(lab.position.rules).fatal_shape
    rule = f"{lab.position.rules.entry.title}: {shape} loses · " if shape else ""
    count = f"{rule}Step {lab.step + 1:,} · {counted}: {lab.frame.nodes:,}"
    return element(
        "div.toolbar",
        button("Back", Press.BACK, enabled=lab.step > 0),
        button("Step", Press.STEP, enabled=not lab.is_at_end, id="lab-step", data_primary=True),
        button("Play" if lab.motion == "paused" else "Pause", Press.PLAY),
        button("To the end", Press.RUSH, enabled=not lab.is_at_end),
        button("Restart", Press.RESTART),
        element("p.note", count, id="lab-count"),
        id="lab-controls",
    )


def _algorithm(lab: Lab) -> Element:
    speeds = select(ChooseSpeed, {speed: speed for speed in SPEEDS}, lab.speed, aria_label="Speed")
    return element(
        "section.card.stack",
        element("h2.unseen", "The algorithm"),
        explanation.pseudocode(lab),
        element("div.pace", element("p.note", "Space or → steps, and ← goes back."), speeds),
        id="lab-algorithm",
    )


def _orders(lab: Lab) -> Element:
    figures = [f"{count:,}" if count < MAX_COUNT else f"{MAX_COUNT:,}+" for count in lab.counts]
    figures += ["…"] * (len(ORDERS) - len(figures))
    choices = (
        element(
            "button",
            element("span", label),
            element("strong", figure),
            element("span", "nodes"),
            type="button",
            **written(ChooseOrder(order)),
            aria_pressed=flag(order == lab.plan.order) or "false",
        )
        for (order, label), figure in zip(ORDERS.items(), figures, strict=True)
    )
    note = (
        "Moves are sorted by a quick count of open lines. A good one early lets it prune more."
        if lab.plan.is_pruning
        else "Without pruning it visits every position, whatever the order."
    )
    return element(
        "section.card.stack",
        element("h2", "Move order"),
        element("div.tabs.orders", *choices, role="group", aria_label="Move order"),
        element("p.note", note),
        id="lab-orders",
        hidden=not lab.plan.is_ordered,
    )


def _set_up(lab: Lab) -> Element:
    position, rules = lab.position, lab.position.rules
    targets = (
        element(
            "button",
            type="button",
            data_square=square,
            aria_label=names.move(rules, square)
            if look_of(rules).has_falling_pieces
            else names.with_content(rules, square, position.mark_at(square)),
            aria_disabled=flag(bool(position.mark_at(square))),
        )
        for square in rules.moves.values()
    )
    pad = element("div", *targets, role="group", aria_label="Tap to add a move")
    games = {name: CATALOGUE[name].title for name in GAMES}
    return element(
        "div.set-up",
        select(ChooseRules, games, rules.name, aria_label="Rules"),
        element("div.pad", tree.picture(position), pad, data_columns=rules.width),
        element(
            "div.buttons",
            button("Take back", Edit.TAKE_BACK, enabled=bool(position.history)),
            button("Clear", Edit.CLEAR),
        ),
        id="lab-set-up",
    )


def _messages(lab: Lab) -> Element:
    return element(
        "div",
        element("p.note", lab.confirmation, aria_live="polite"),
        link_box("lab-link-text", lab.link) if lab.link else None,
        element("p.error", lab.error, role="alert") if lab.error else None,
        id="lab-messages",
    )
