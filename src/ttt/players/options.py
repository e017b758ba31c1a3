"""What a player answers with."""

from typing import NamedTuple


class Options(NamedTuple):
    """Every square a simple player might pick, each as likely, so that tests can try them all."""

    squares: list[int]
    reason: str


class Decision(NamedTuple):
    """The square a player picked, and why, in a sentence a child can follow."""

    square: int
    reason: str
