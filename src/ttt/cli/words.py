"""The command's output for people."""

from typing import TypeAlias

from ttt import Analysis, Choice, MoveValue, Position, Review, Solution
from ttt.analysis.counts import Stats
from ttt.game.notation import count_moves, count_of
from ttt.library.solve import CountedSolution, CountedValue
from ttt.puzzles.catalogue import Puzzle

Answer: TypeAlias = Solution | Analysis | Choice | Review

_MORE_TIME = "A longer --time may settle it."


def about(position: Position, result: Answer) -> str:
    if isinstance(result, Review):
        advice = [] if result.is_complete else ["The search was cut short: try a longer --time."]
        text = "\n\n".join([result.summary, *result.remarks, *advice])
    elif position.outcome:
        text = ending(position)
    elif isinstance(result, Choice):
        text = f"{position.turn} plays {result.move}. {result.reason}"
        position = position.play(result.move or "")
    elif isinstance(result, Solution):
        text = _about_solution(position, result)
    else:
        rows = [f"{move:>4}  {_value(value)}" for move, value in result.moves.items()]
        if any(value.winner == "unknown" for value in result.moves.values()):
            rows.append(_MORE_TIME)
        text = "\n".join([f"{position.turn} to move. With best play after each move:", *rows])
    return f"{position.board()}\n\n{text}"


def ending(position: Position) -> str:
    result = "a draw" if position.outcome == "draw" else f"{position.outcome} has won"
    if position.lead:
        result += f" by {count_of(abs(position.lead), position.rules.counts)}"
    return f"The game is over: {result}."


def about_stats(stats: Stats) -> str:
    rows = [
        ("Games", stats["games"]),
        ("  won by X", stats["x_wins"]),
        ("  won by O", stats["o_wins"]),
        ("  drawn", stats["draws"]),
        *((f"  of {length} moves", games) for length, games in stats["games_by_length"].items()),
        ("  up to symmetry", stats["games_up_to_symmetry"]),
        ("Positions", stats["positions"]),
        ("  up to symmetry", stats["positions_up_to_symmetry"]),
        ("Finished boards", stats["finished_boards"]),
        ("  up to symmetry", stats["finished_boards_up_to_symmetry"]),
        ("Nodes of the game tree", stats["tree_nodes"]),
    ]
    return "\n".join(f"{label:<24}{count:>8,}" for label, count in rows)


def _about_solution(position: Position, solution: Solution) -> str:
    effort = f"({solution.nodes:,} nodes, {solution.seconds:.3f} s)"
    if solution.winner == "unknown":
        return f"{position.turn} to move. The winner is unknown {effort}. {_MORE_TIME}"
    value = _value(solution)
    advice = "No move is proven yet." if solution.move_is_guess else f"Play {solution.move}."
    return f"{position.turn} to move. With best play: {value}. {advice} {effort}"


def _value(value: MoveValue | Solution) -> str:
    if value.winner in ("draw", "unknown"):
        return value.winner
    if isinstance(value, CountedValue | CountedSolution) and value.discs:
        return f"{value.winner} wins by {abs(value.discs)} discs"
    return f"{value.winner} wins" + (f" in {count_moves(value.plies)}" if value.plies else "")


def about_puzzle(puzzle: Puzzle) -> str:
    goal = f"{puzzle.position.turn} to {puzzle.aim(puzzle.plies)}"
    where = f"after {puzzle.moves}: {puzzle.solution}" + " (retired)" * (not puzzle.is_offered)
    return f"{puzzle.id:>3}  {puzzle.game:<8}  {puzzle.grade:<6}  {goal} {where}"
