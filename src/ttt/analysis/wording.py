"""The one place where reasons and reviews become sentences, with the caller's names for things."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ttt.analysis.findings import Finding, Review
from ttt.game.notation import capital, count_moves, listed
from ttt.game.position import Mark, Outcome, other
from ttt.game.rules import SQUARE_NAMES, Square
from ttt.players.claims import Claim, Kind, Reason, has


class Names(NamedTuple):
    move: Callable[[Square], str]
    x: str = "X"
    o: str = "O"

    def side(self, mark: Outcome) -> str:
        return self.x if mark == "X" else self.o


FIVE_RULES = (
    "complete a line of its own",
    "block the other side's line",
    "take the centre",
    "take a free corner",
    "take whatever is left",
)
_COUNTS = ("no", "one", "two", "three", "four")
_LISTED = 6  # moves in one sentence
_SENTENCES = {
    Kind.WINS: "It completes a line and wins.",
    Kind.TRAPS: "It wins: every move left to {rival} completes a line.",
    Kind.BLOCKS: "It blocks a line that {rival} could complete.",
    Kind.FORKS: "It makes a fork: {count} ways to win, and {rival} can stop only one.",
    Kind.PREVENTS_FORK: "It prevents a fork: two threats at once by {rival}.",
    Kind.DISPELS_FORK: "It prevents a fork by making a threat that {rival} must block.",
    Kind.THREATENS: "It makes a threat that {rival} must block.",
    Kind.AVOIDS_LINE: "It avoids completing a line.",
    Kind.ONLY_LINES_LEFT: "Every move left completes a line.",
    Kind.ONLY_SAFE_MOVE: "Every other column hands {rival} a win.",
    Kind.BUILDS: "It adds to a line of its own.",
    Kind.NOTHING_TO_BUILD: "It had no line to add to, and picked a free square.",
    Kind.ON_OPEN_LINES: "It lies on {count} line{s} still open to {me}.",
    Kind.ODD_THREAT: "It makes an odd threat: {square}, row {0}. Odd rows favour {first}.",
    Kind.EVEN_THREAT: "It makes an even threat: {square}, row {0}. Even rows favour {second}.",
    Kind.STACKS_THREATS: "It makes stacked threats in {square}, one above the other.",
    Kind.POISONS_COLUMN: "It makes {square} a poisoned column: if {rival} plays there, {me} wins.",
    Kind.SHUNS_COLUMN: "It keeps out of {square}, a poisoned column where {rival} would win.",
    Kind.SPOILS_THREAT: "It spoiled a poisoned column: {rival} can now block on top of it.",
    Kind.FOUR: "It makes a four, which {rival} must block.",
    Kind.OPEN_THREE: "It makes an open three.",
    Kind.TWO_THREES: "It makes a double three: open threes that cross.",
    Kind.FOUR_THREE: "It makes a four-three: a four and an open three together.",
    Kind.BLOCKS_THREE: "It blocks an open three.",
    Kind.LEAVES_THREE: "It left {rival} an open three.",
    Kind.TAKES_BOARD: "It wins the {board} board.",
    Kind.BLOCKS_BOARD: "It blocks a line of {rival}'s in the {board} board.",
    Kind.THREATENS_BOARD: "It threatens to win the {board} board.",
    Kind.SENDS_TO: "It sends {rival} to the {board} board.",
    Kind.OFFERS_BOARD: "It sends {rival} to the {board} board, which {rival} can win at {square}.",
    Kind.FREES: "It gives {rival} a free choice of board.",
    Kind.FREES_TO_WIN_BOARD: "It gives {rival} a free choice, and a board to win at {square}.",
    Kind.OFFERS_GAME: "It lets {rival} win the game at {square}.",
    Kind.FORCES_WIN: "{me} can force a win from here{within}.",
    Kind.KEEPS_DRAW: "It keeps at least a draw for {me}.",
    Kind.ONLY_DRAW: "It is the only move that holds the draw.",
    Kind.ALL_LOSE: "{rival} can force a win whatever {me} does.",
    Kind.HOLDS_LONGEST: "No move holds out longer.",
    Kind.NOT_REFUTED: "The review tried to prove that it loses, and could not.",
    Kind.NONE_BETTER: "Looking ahead, no other move was better.",
    Kind.MISSES_WIN: "It missed a win at {square}.",
    Kind.LEAVES_THREAT: "It left {square} unblocked.",
    Kind.OPENS_WIN: "It went into a poisoned column: {rival} can complete a line on top of it.",
    Kind.ALLOWS_FORK: "It left {rival} a fork at {square}: two threats at once.",
    Kind.COMPLETES_LINE: "It completed a line when it did not have to.",
    Kind.ALLOWS_WIN: "After it, {rival} can force a win.",
    Kind.RULE: "Rule {0}: {rule}.",
    Kind.QUICK_PICK: "It was a quick pick, without looking ahead.",
    Kind.KEEPS_APART: "It completes no line, and was picked to keep its marks apart.",
    Kind.ONLY_MOVE: "It is the only legal move.",
    Kind.LOOKED_AHEAD: "It was picked by looking about {0} moves ahead.",
    Kind.NO_WAY_OUT: "The search saw no way out, and this move held out longest.",
    Kind.ESTIMATE: "It looks best{ahead}, but that is an estimate, not a proof.",
    Kind.SAMPLED: "Of {0:,} random game{s}, {1:,} began with it, and scored {2}% for {me}.",
}


def reason(claims: Reason, mover: Mark, names: Names) -> str:
    """About a move that `mover` makes."""
    sentences = [_sentence(claim, mover, names) for claim in claims]
    if [claim.kind for claim in claims[:2]] == [Kind.BLOCKS, Kind.FORKS]:
        sentences[:2] = ["It blocks, and" + sentences[1].removeprefix("It")]
    return " ".join(sentences)


def _sentence(claim: Claim, mover: Mark, names: Names) -> str:
    number = claim.numbers[0] if claim.numbers else 0
    return _SENTENCES[claim.kind].format(
        *claim.numbers,
        me=names.side(mover),
        rival=names.side(other(mover)),
        first=names.x,
        second=names.o,
        ahead=f" about {number} moves ahead" if number > 1 else "",
        square="" if claim.square is None else names.move(claim.square),
        board=SQUARE_NAMES[number % 9],
        count=_COUNTS[number] if number < len(_COUNTS) else number,
        s="" if number == 1 else "s",
        within=f" within {count_moves(number)}" if number else "",
        rule=FIVE_RULES[number - 1] if claim.kind == Kind.RULE else "",
    )


def standing(winner: Outcome | None, names: Names) -> str:
    """What is proven about an unfinished position."""
    if not winner:
        return "The result is not proven."
    if winner == "draw":
        return "Best play from here draws."
    return f"{names.side(winner)} can force a win."


def before(finding: Finding, names: Names) -> str:
    """How the game stood, in the past tense because the remark beside it tells what came next."""
    when = f"Before move {finding.number}"
    if not finding.before:
        return when
    if finding.before == "draw":
        return f"{when}: a draw"
    return f"{when}: {names.side(finding.before)} was winning"


def heading(finding: Finding, names: Names) -> str:
    return f"Move {finding.number}: {names.side(finding.side)} played {names.move(finding.square)}"


def cost(finding: Finding) -> str:
    """Completes "This move …"."""
    if finding.verdict == "mistake":
        if finding.after == "draw":
            return "gave away the win"
        return "gave away the draw" if finding.before == "draw" else "turned a win into a loss"
    return {
        "lost": "is proven to lose",
        "hasty": "made the loss quicker",
        "slow": "passed over a win",
    }[finding.verdict]


def remark(finding: Finding, names: Names) -> str:
    """All that there is to say about one move."""
    is_plain = finding.verdict == "slow"  # its fault says the same
    parts = [_lost_since(finding, names) if finding.verdict == "hasty" else ""]
    parts.append("" if is_plain else f"This {cost(finding)}.")
    parts.append(reason(finding.faults, finding.side, names))
    better = [names.move(square) for square in finding.better]
    if finding.verdict == "lost":
        parts.append(_not_refuted(better))
    elif better and finding.verdict == "hasty":
        parts.append(f"{_first_word(better[0])} would have held out longer.")
    elif better and not has(finding.faults, Kind.MISSES_WIN):
        parts.append(f"Better: {_some(better, 4, 'or')}.")
        if why := reason(finding.why_better, finding.side, names):
            parts.append(
                why if len(better) == 1 else _first_word(better[0]) + why.removeprefix("It")
            )
    return " ".join(filter(None, parts))


def _lost_since(finding: Finding, names: Names) -> str:
    winner = names.side(other(finding.side))
    if finding.since:
        return f"{winner} had been winning since move {finding.since}."
    return f"{winner} was winning from the start."


def _not_refuted(moves: list[str]) -> str:
    if moves:
        return f"Other moves are not proven to lose: {_some(moves, 4, 'and')}."
    return "Whether another move could have saved the game is not proven."


def in_full(finding: Finding, names: Names) -> str:
    return f"{heading(finding, names)}. {remark(finding, names)}"


def answer(review: Review, names: Names) -> tuple[str, str]:
    """Return the first sentence of a review's answer, and the rest with what it leaves open."""
    if not any(review.winners):
        return "No move so far can be judged.", ""
    lead, *rest = _summary(review, names)
    return lead, " ".join(filter(None, [*rest, _unproven(review)]))


def _summary(review: Review, names: Names) -> list[str]:
    """Return the sentences that answer "why did I lose?", or say how well the game was played."""
    winners, key = review.winners[review.given :], review.key
    winner = winners[-1]
    mistakes = [str(each.number) for each in review.findings if each.verdict == "mistake"]
    if key and key.verdict == "lost":
        return _first_loss(review, key, names)
    if key and key.verdict == "mistake":
        played = f"{names.side(key.side)} played {names.move(key.square)}"
        return [f"Move {key.number} was the turning point: {played}, which {cost(key)}."]
    if winner in ("X", "O") and winners[0] == winner and not mistakes:
        start = f"{names.side(winner)} was winning from the start."
        if key:
            hastened = f"Move {key.number}, {names.move(key.square)}, {cost(key)}."
            return [start, hastened, reason(key.faults, key.side, names)]
        helpless = f"No move of {names.side(other(winner))}'s could have changed that."
        return [start] if None in winners else [start, helpless]
    if mistakes:
        which = f"{'Moves' if mistakes[1:] else 'Move'} {_some(mistakes, _LISTED, 'and')}"
        now = "" if review.game[-1].outcome else standing(winner, names)
        return [f"{which} changed the result.", now]
    if None in winners:
        return ["No move is proven to have changed the result."]
    is_flawless = review.game[-1].outcome and not review.findings
    return ["No move changed the result.", "Well played!" if is_flawless else ""]


def _first_loss(review: Review, key: Finding, names: Names) -> list[str]:
    """Return the sentences for a loss that is proven only from some move on."""
    first = review.game[review.winners.index(key.after, review.given + 1)]
    said = (
        f"The first position proven lost for {names.side(key.side)} is after move {first.ply}, "
        f"{names.move(first.history[-1])}."
    )
    again = f"It is proven again after move {key.number}, {names.move(key.square)}."
    later = (each for each in review.game if each.ply > key.number and each.turn == key.side)
    attack = [names.move(position.history[-1]) for position in later]
    is_kept_up = attack and None not in review.winners[key.number :]
    return [
        said,
        "" if first.ply == key.number else again,
        reason(key.faults, key.side, names),
        f"The attack followed: {_some(attack, _LISTED, 'and')}." if is_kept_up else "",
    ]


def _unproven(review: Review) -> str:
    """Which moves cannot be judged, because a position on either side of them is unproven."""
    runs: list[list[int]] = []
    for index, position in enumerate(review.game[review.given + 1 :], review.given + 1):
        if None in review.winners[index - 1 : index + 1]:
            if runs and runs[-1][1] == position.ply - 1:
                runs[-1][1] = position.ply
            else:
                runs.append([position.ply] * 2)
    spans = [str(first) if first == last else f"{first}–{last}" for first, last in runs]
    noun = "move" if len(runs) == 1 and runs[0][0] == runs[0][1] else "moves"
    return f"Whether {noun} {listed(spans)} changed the result is not proven." if runs else ""


def _first_word(move: str) -> str:
    """A square keeps its small letter: I7 would be read as 17."""
    return move if move[1:].isdigit() else capital(move)


def _some(items: Sequence[str], most: int, joiner: str) -> str:
    return (
        listed(items, joiner) if len(items) <= most else listed([*items[:most], "others"], joiner)
    )
