"""The steps of the course under Learn, and the way on from the screen of each."""

from functools import cache
from typing import NamedTuple

from ttt.markup import Element, element
from ttt.ui.parts.widgets import help_link

TOPIC = "learn"
_TREE = "tree=((6,9,7),(4,8,1),(10,5,12))&predict=on"


class Step(NamedTuple):
    title: str
    links: dict[str, str]  # Each has its label.
    marks: tuple[str, ...]  # A screen belongs to the step if its own link begins with one of these.


STEPS = {
    "rules": Step(
        "Rules",
        {
            "Play the five rules": "game=classic&opponent=medium",
            "Write a first bot": "lesson=first-bot",
        },
        ("lesson=first-bot",),
    ),
    "search": Step(
        "Search",
        {
            "Watch a search": "lab=depth-first&moves=152374",
            "Practise on a tree": f"lab=minimax&{_TREE}",
            "Write minimax": "lesson=minimax",
        },
        ("lab=depth-first", "lab=minimax&tree", "lesson=minimax"),
    ),
    "pruning": Step(
        "Pruning",
        {
            "Watch it prune": "lab=alpha-beta&moves=152374",
            "Practise the cuts": f"lab=alpha-beta&{_TREE}",
            "Write alpha-beta": "lesson=alpha-beta",
        },
        ("lab=alpha-beta", "lesson=alpha-beta", "sheets"),
    ),
    "guessing": Step(
        "Guessing",
        {
            "Watch it guess": "lab=minimax&game=connect4&moves=4453&depth=2",
            "Play Hard": "game=connect4&opponent=hard",
            "Write a guess": "lesson=evaluate",
        },
        ("lab=minimax", "lesson=evaluate"),
    ),
    "chance": Step(
        "Chance",
        {
            "Watch it sample": "lab=mcts&moves=159",
            "Play Monte Carlo": "game=connect4&opponent=mcts",
            "Write a playout": "lesson=playout",
        },
        ("lab=mcts", "lesson=playout"),
    ),
    "learning": Step(
        "Learning",
        {"Train a machine": "learner=beads", "Play the Learner": "game=classic&opponent=learner"},
        ("learner",),
    ),
    "bot": Step("Your own bot", {"Grade and improve a bot": "bot=&game=connect4"}, ("bot",)),
    "tournament": Step(
        "A tournament", {"Hold a tournament": "tournament=new&game=connect4"}, ("tournament",)
    ),
}


def step_marked_by(link: str) -> str:
    """Return the name of the step to which a screen with this link belongs, or nothing."""
    return next((name for name, step in STEPS.items() if link.startswith(step.marks)), "")


def step_with(link: str) -> str:
    """Return the name of the step that has just this link, or nothing."""
    return next((name for name, step in STEPS.items() if link in step.links.values()), "")


@cache
def way_on(name: str) -> Element:
    if not name:
        return element("nav.course", id="course", hidden=True)
    names, step = list(STEPS), STEPS[name]
    number, onward = names.index(name) + 1, []
    for following in (STEPS[each] for each in names[number : number + 1]):
        first = next(iter(following.links.values()))
        onward.append(element("a.next", f"Next step: {following.title}", href=f"#{first}"))
    return element(
        "nav.course",
        help_link(TOPIC, f"Learn, step {number} of {len(names)}: {step.title}"),
        *(element("a", label, href=f"#{link}") for label, link in step.links.items()),
        *onward,
        id="course",
        aria_label="The course",
    )
