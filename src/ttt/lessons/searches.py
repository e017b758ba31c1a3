"""The checks of minimax and of alpha-beta."""

from ttt.game.position import Position
from ttt.lessons import slips
from ttt.lessons.attempt import Attempt
from ttt.lessons.cases import cases
from ttt.lessons.verdict import Board, FailedError, Searched, Student
from ttt.textbook.number_tree import MOST_LEAVES, NumberTree, Path, leaves


def check_minimax(student: Student) -> str:
    count = _check(student, must_prune=False)
    return f"It gave the right value in all {count} cases."


def check_alpha_beta(student: Student) -> str:
    count = _check(student, must_prune=True)
    return f"It gave the right value, and missed no cut, in all {count} cases."


def _check(student: Student, *, must_prune: bool) -> int:
    """Return the number of cases. Raise a `FailedError` at the first that fails."""
    count = 0
    for case in cases():
        attempt, count = Attempt(case), count + 1
        try:
            attempt.run(student)
        except FailedError as error:
            raise _failure(attempt, error.verdict.reason, None, error.verdict.line) from None
        due, skipped = attempt.minimax(), attempt.skipped()
        if attempt.value != due:
            said = f"It returned {attempt.value:g}, but the value is {due:g}."
            slip = slips.of_value(student, attempt)
            if skipped is not None and not slip:
                slip = f"It never read the leaf {attempt.number(skipped):g}, which could matter."
            raise _failure(attempt, f"{said} {slip}", skipped)
        if skipped is not None:
            leaf = f"the leaf {attempt.number(skipped):g}"
            said = f"Its value is right only by luck: it never read {leaf}, which could matter."
            raise _failure(attempt, f"{said} {slips.of_value(student, attempt)}", skipped)
        for missed in attempt.needless() if must_prune else ():
            said = (
                f"Its value is right, but it need not have read the leaf "
                f"{attempt.number(missed.leaf):g}: by then alpha was {missed.alpha:g}, and beta "
                f"{missed.beta:g}."
            )
            raise _failure(attempt, f"{said} {slips.of_pruning(student, attempt)}", missed.leaf)
    return count


def _failure(
    attempt: Attempt, reason: str, culprit: Path | None, line: int | None = None
) -> FailedError:
    """Return a failure with its case. A tree that is too large to be drawn is left out."""
    root, searched = attempt.case.root, None
    board = Board(root.rules.name, str(root)) if isinstance(root, Position) else None
    if 1 < len(leaves(attempt.case.tree)) <= MOST_LEAVES:
        searched = Searched(
            str(NumberTree(attempt.reordered())),
            root.turn,
            tuple(map(attempt.place_of, attempt.read)),
            attempt.value if attempt.value == attempt.value else None,  # NaN is not itself.
            None if culprit is None else attempt.place_of(culprit),
        )
    elif not attempt.case.below(()):
        reason = f"{'The game was over' if root.outcome else 'The depth was 0'}. {reason}"
    return FailedError(reason.strip(), line, board=board, searched=searched)
