"""The one next step that a result suggests. Each rests on what was counted."""

from ttt.game.notation import count_moves, count_of
from ttt.grading.questions import Topic, has_questions
from ttt.referee.faults import FaultError
from ttt.referee.margin import verdict
from ttt.ui.bot import words
from ttt.ui.bot.model import Model
from ttt.ui.bot.runs import Marks, Match, Run

LENGTHS = (12, 20, 100)  # A match of fewer than twelve games can never show a lead.
_NEXT_RIVAL = {"random": "easy", "easy": "medium", "medium": "hard", "hard": "best"}
_WITHIN_REACH = 4  # The Minimax example looks so many moves ahead, where they are few.


def next_step(model: Model, run: Run) -> str:
    """Return the step for a run that has ended, or nothing."""
    if run.marks:
        return _after_grade(run.marks)
    match = run.activity
    if not (isinstance(match, Match) and match.standing and run.progress == "done"):
        return ""
    shown = verdict(match.standing.score, match.standing.margin)
    if shown == "stronger":
        if isinstance(match.opponent, str) and match.opponent in _NEXT_RIVAL:
            return f"Run a match against {words.opponents(run.rules)[_NEXT_RIVAL[match.opponent]]}."
        return "Save this version, and enter it in a tournament."
    same = (each for each in model.runs if (each.code, each.rules) == (run.code, run.rules))
    marks = next((each.marks for each in same if each.marks), None)
    if not marks and has_questions(run.rules):
        return "Grade it. A grade has no luck in it, and shows which positions it gets wrong."
    if shown == "unclear" and match.length < LENGTHS[-1]:
        return f"Play {LENGTHS[-1]} games, for a smaller margin."
    if marks and marks.misses:
        return _after_grade(marks)
    if match.standing.losses:
        return "Open a game that it lost, to see its decisive move."
    return "It lost no game. Save this version, and enter it in a tournament."


def _after_grade(marks: Marks) -> str:
    missed = {topic: asked - right for topic, (right, asked) in marks.by_topic.items()}
    if faults := [miss.given for miss in marks.misses if isinstance(miss.given, FaultError)]:
        count = count_of(len(faults), "position")
        return f"Mend its error, since it gave no move in {count}. {words.cause(faults[0])}"
    if wins := missed.get(Topic.WIN):
        return (
            f"Take a win when there is one: it missed {wins:,}. "
            "A move wins if position.play(move).outcome is your own side."
        )
    if blocks := missed.get(Topic.BLOCK):
        return (
            f"Stop the other side from winning at once: it missed {count_of(blocks, 'block')}. "
            "The example Win or block shows how."
        )
    depths = [miss.question.depth for miss in marks.misses if miss.question.depth]
    if near := sum(depth <= _WITHIN_REACH for depth in depths):
        return (
            f"Look ahead: a search of {count_moves(_WITHIN_REACH)} settles {near:,} of its misses. "
            "The example Minimax shows how."
        )
    if (quiet := len(marks.misses) - len(depths)) > len(depths):
        return (
            f"Judge positions better: {quiet:,} of its {len(marks.misses):,} misses are quiet "
            "ones, which no short search settles."
        )
    if depths:
        return (
            f"Look further: a search of {count_moves(min(depths))} settles "
            f"{depths.count(min(depths)):,} of its misses."
        )
    return "It missed nothing here. Run a match against a strong opponent."
