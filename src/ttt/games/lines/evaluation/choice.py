"""Which evaluation suits a board."""

from ttt.games.filling.evaluation import Evaluation
from ttt.games.lines.bitboards.shapes import LINE
from ttt.games.lines.evaluation.five_in_a_row import FiveInARowEvaluation
from ttt.games.lines.evaluation.gravity import GravityEvaluation
from ttt.games.lines.evaluation.misere import MisereEvaluation
from ttt.games.lines.evaluation.placement import PlacementEvaluation
from ttt.games.lines.rules import LineRules


def evaluation_for(rules: LineRules) -> Evaluation:
    """Return the strongest evaluation that there is for these rules."""
    if rules.line == LINE and rules.is_open_board:
        return FiveInARowEvaluation(rules)
    return plain_evaluation_for(rules)


def plain_evaluation_for(rules: LineRules) -> Evaluation:
    """Return the evaluation that goes by open lines, and knows no shapes."""
    if rules.misere:
        return MisereEvaluation(rules)
    return GravityEvaluation(rules) if rules.gravity else PlacementEvaluation(rules)
