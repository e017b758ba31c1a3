"""The one way in which modules are loaded late: one to a slice, so that the page never stalls.

Code that needs such a module imports it inside the function, once a job has brought it in.
"""

from collections.abc import Generator, Iterable
from importlib import import_module

from ttt.game.position import Position
from ttt.game.rules import Rules

_SEARCHES = (
    *("search.survey", "bitboards.columns", "search.evaluation.five_in_a_row", "search.minimax"),
    *("search.exact.book", "search.exact.solver", "search.forcing", "search.monte_carlo"),
    *("players.best", "analysis.wording"),
)


def loading(modules: Iterable[str]) -> Generator[None, None, None]:
    for name in modules:
        yield None
        import_module(name)


def loading_searches(rules: Rules) -> Generator[None, None, None]:
    """And their tables for this board."""
    yield from loading(f"ttt.{name}" for name in _SEARCHES)
    from ttt.bitboards.lines import lines_of
    from ttt.search.exact import book
    from ttt.search.minimax import evaluation_for

    for prepare in (lines_of, evaluation_for, lambda rules: book.winner(Position(rules))):
        yield None
        prepare(rules)
    yield None
