"""Messages, and how a typed action is written on an element and read back at the DOM's edge.

An action is a member of an `Enum`, or a `message` if it carries values. A screen lists its
actions in one union.
"""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import starmap
from typing import Any, Literal, TypeVar, dataclass_transform, get_args, get_origin

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def message(kind: type[T]) -> type[T]:
    """A frozen dataclass, made on first use: all of them at once would slow the page's start."""

    def make(self: T, *values: object, **named: object) -> None:
        del kind.__init__
        dataclass(frozen=True, repr=False)(kind).__init__(self, *values, **named)

    kind.__doc__ = kind.__doc__ or kind.__name__
    kind.__repr__ = lambda self: f"{kind.__name__}({vars(self)})"  # type: ignore[method-assign]
    kind.__init__ = make  # type: ignore[method-assign, assignment]
    return kind


def written(action: Any) -> dict[str, str]:
    """For an action's class, the control itself supplies the values."""
    if isinstance(action, Enum | type):
        return {"data_action": _name(action)}
    (value,) = vars(action).values()
    text = " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return {"data_action": _name(type(action)), "data_value": text}


def decode(actions: object, name: str, *values: str) -> Any:
    """The action of this name in the union `actions`. Any other name is a bug, and raises."""
    kind = by_name(actions)[name]
    if isinstance(kind, Enum):
        return kind
    return kind(*starmap(_read, zip(kind.__annotations__.values(), values, strict=True)))


@cache
def by_name(actions: object) -> dict[str, Any]:
    members: list[Any] = []
    for kind in get_args(actions) or (actions,):
        members += kind if isinstance(kind, type) and issubclass(kind, Enum) else [kind]
    return {_name(member): member for member in members}


def _name(kind: Enum | type) -> str:
    if isinstance(kind, Enum):
        return kind.name.lower().replace("_", "-")
    return _hyphenated(kind.__name__)


@cache
def _hyphenated(name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", name).lower()


def _read(kind: Any, text: str) -> object:
    if get_origin(kind) is Literal:
        return {option: option for option in get_args(kind)}[text]
    if get_origin(kind) is tuple:
        return tuple(map(int, text.split()))
    return kind(text)
