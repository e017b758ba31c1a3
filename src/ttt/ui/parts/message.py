"""The decorator for actions, reports and effects."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def message(kind: type[T]) -> type[T]:
    """A frozen dataclass. Generating its docstring and repr would double its cost at start-up."""
    kind.__doc__ = kind.__doc__ or kind.__name__
    kind.__repr__ = lambda self: f"{kind.__name__}({vars(self)})"  # type: ignore[method-assign]
    return dataclass(frozen=True, repr=False)(kind)
