"""The searches are imported on first use, a piece at a time."""

from collections.abc import Generator
from importlib import import_module

from ttt.game.position import Position
from ttt.game.rules import Rules

_HEAVY_MODULES = (
    *("search.survey", "bitboards.columns", "search.evaluation.five_in_a_row", "search.minimax"),
    *("search.exact.book", "search.exact.solver", "search.forcing", "search.monte_carlo"),
    *("players.best", "analysis.wording"),
)


def loading_searches(rules: Rules) -> Generator[None, None, None]:
    """Done all at once, the first use of the searches would stall the page."""
    for name in _HEAVY_MODULES:
        yield None
        import_module(f"ttt.{name}")
    from ttt.bitboards.lines import lines_of
    from ttt.search.exact import book
    from ttt.search.minimax import evaluation_for

    yield None
    lines_of(rules)
    yield None
    evaluation_for(rules)
    yield None
    book.winner(Position(rules))
    yield None
