"""The one place where claims and reviews become sentences, with the caller's names for things."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ttt.analysis.findings import Appraisal, Finding
from ttt.game.notation import capital, count_moves, count_of, listed
from ttt.game.position import Mark, Outcome, other
from ttt.game.rules import Square
from ttt.players.claims import Claim, Kind, Reason, has


class Names(NamedTuple):
    """What the caller calls each move and the two sides."""

    move: Callable[[Square], str]
    x: str = "X"
    o: str = "O"

    def side(self, mark: Outcome) -> str:
        return self.x if mark == "X" else self.o


_COUNTS = ("no", "one", "two", "three", "four")
_LISTED = 6  # One sentence lists at most this many moves.


def reason(claims: Reason, mover: Mark, names: Names, subject: str = "It") -> str:
    """Return claims about a move of `mover`'s as sentences. The first calls the move `subject`."""
    first = [_sentence(claim, mover, names, subject) for claim in claims[:1]]
    return " ".join([*first, *(_sentence(claim, mover, names, "It") for claim in claims[1:])])


def _sentence(claim: Claim, mover: Mark, names: Names, subject: str) -> str:
    """Return the sentence of a claim's kind, with its blanks filled in."""
    number = claim.numbers[0] if claim.numbers else 0
    sentence: str = claim.kind.value
    return sentence.format(
        *claim.numbers,
        me=names.side(mover),
        rival=names.side(other(mover)),
        first=names.x,
        second=names.o,
        ahead=f" about {number} moves ahead" if number > 1 else "",
        square="" if claim.square is None else names.move(claim.square),
        it=subject,
        name=claim.kind.name_for(number),
        count=_COUNTS[number] if number < len(_COUNTS) else number,
        s="" if number == 1 else "s",
        within=f" within {count_moves(number)}" if number else "",
    )


def standing(winner: Outcome | None, names: Names, margin: str = "") -> str:
    """Return a sentence on what is proven about an unfinished position."""
    if not winner:
        return "The result is not proven."
    if winner == "draw":
        return "Best play from here draws."
    return f"{names.side(winner)} can force a win{margin}."


def margin_at(review: Appraisal, index: int) -> str:
    """Return words such as " by 6 discs", if a position's exact lead is proven."""
    lead = review.leads[index] if review.leads else None
    return f" by {count_of(abs(lead), review.game[0].rules.counts)}" if lead else ""


def before(finding: Finding, names: Names) -> str:
    """Return how the game stood before a move.

    It is in the past tense, because the remark beside it tells what came next.
    """
    when = f"Before move {finding.number}"
    if not finding.before:
        return when
    if finding.before == "draw":
        return f"{when}: a draw"
    return f"{when}: {names.side(finding.before)} was winning"


def heading(finding: Finding, names: Names) -> str:
    return f"Move {finding.number}: {names.side(finding.side)} played {names.move(finding.square)}"


def cost(finding: Finding) -> str:
    """Return the words that complete "This move …", which say what the move cost."""
    if finding.verdict == "mistake":
        if finding.after == "draw":
            return "gave away the win"
        return "gave away the draw" if finding.before == "draw" else "turned a win into a loss"
    if finding.verdict == "costly":
        return f"cost {count_of(finding.drop, finding.position.rules.counts)}"
    return {
        "doubtful": "looks like a mistake",
        "lost": "is proven to lose",
        "hasty": "made the loss quicker",
        "slow": "passed over a win",
    }[finding.verdict]


def remark(finding: Finding, names: Names) -> str:
    """Return all that there is to say about one move, without its heading."""
    is_plain = finding.verdict == "slow"  # Its fault already says what it cost.
    parts = [_lost_since(finding, names) if finding.verdict == "hasty" else ""]
    parts.append("" if is_plain else f"This {cost(finding)}.")
    parts.append(_change(finding, names))
    parts.append(reason(finding.faults, finding.side, names))
    better = [names.move(square) for square in finding.better]
    if finding.verdict == "lost":
        parts.append(_not_refuted(better))
    elif better and finding.verdict == "hasty":
        parts.append(f"{_first_word(better[0])} would have held out longer.")
    elif better and not has(finding.faults, Kind.MISSES_WIN):
        lead = "Perhaps better" if finding.verdict == "doubtful" else "Better"
        parts.append(f"{lead}: {_some(better, 4, 'or')}.")
        subject = "It" if len(better) == 1 else _first_word(better[0])
        parts.append(reason(finding.why_better, finding.side, names, subject))
    return " ".join(filter(None, parts))


def simply(finding: Finding, names: Names) -> str:
    """Return the one thing to tell a small child about a move."""
    me, rival = names.side(finding.side), names.side(other(finding.side))
    for claim in finding.faults:
        if sentence := claim.kind.simply():
            marks = claim.lines[0].bit_count() - 1 if claim.lines else 0
            count = _COUNTS[marks] if marks < len(_COUNTS) else marks
            return sentence.format(me=me, rival=rival, count=count)
    if finding.verdict == "hasty":
        return f"{rival} was already winning here."
    if finding.verdict in ("mistake", "lost") and finding.after == other(finding.side):
        return f"After this move, {rival} had a way to win."
    if finding.verdict == "doubtful":
        return "This may be where it went wrong."
    return f"{me} had a better move here."


def _change(finding: Finding, names: Names) -> str:
    """Return a sentence on the mover's figures before and after a move, if there are any."""
    if not finding.figures:
        return ""
    if finding.verdict == "doubtful":
        change = "from {}% to {}%".format(*finding.figures)
        return f"By an estimate, not a proof, {names.side(finding.side)}'s chances fell {change}."
    unit = finding.position.rules.counts
    was, now = (
        f"a {'win' if lead > 0 else 'loss'} by {count_of(abs(lead), unit)}" if lead else "a draw"
        for lead in finding.figures
    )
    return f"Best play went from {was} to {now}."


def _lost_since(finding: Finding, names: Names) -> str:
    """Return a sentence on how long the other side had been winning before this move."""
    winner = names.side(other(finding.side))
    if finding.since:
        return f"{winner} had been winning since move {finding.since}."
    return f"{winner} was winning from the start."


def _not_refuted(moves: list[str]) -> str:
    """Return a sentence on the moves that may have saved the game."""
    if moves:
        return f"Other moves are not proven to lose: {_some(moves, 4, 'and')}."
    return "Whether another move could have saved the game is not proven."


def in_full(finding: Finding, names: Names) -> str:
    """Return the heading of a finding, followed by its remark."""
    return f"{heading(finding, names)}. {remark(finding, names)}"


def answer(review: Appraisal, names: Names) -> tuple[str, str]:
    """Return the first sentence of a review's answer, and the rest with what it leaves open."""
    if not any(review.winners):
        return "No move so far can be judged.", ""
    lead, *rest = _summary(review, names)
    return lead, " ".join(filter(None, [*rest, _unproven(review)]))


def _summary(review: Appraisal, names: Names) -> list[str]:
    """Return the sentences that answer "why did I lose?", or say how well the game was played."""
    winners, key = review.winners[review.given :], review.key
    winner = winners[-1]
    mistakes = [str(finding.number) for finding in review.findings if finding.verdict == "mistake"]
    if key and key.verdict == "lost":
        return _first_loss(review, key, names)
    if key and key.verdict == "mistake":
        played = f"{names.side(key.side)} played {names.move(key.square)}"
        return [f"Move {key.number} was the turning point: {played}, which {cost(key)}."]
    if key and key.verdict == "doubtful":
        slip = f"{names.side(key.side)}'s largest slip"
        return [f"By an estimate, {slip} was move {key.number}, {names.move(key.square)}."]
    if winner in ("X", "O") and winners[0] == winner and not mistakes:
        start = f"{names.side(winner)} was winning from the start."
        if key:
            hastened = f"Move {key.number}, {names.move(key.square)}, {cost(key)}."
            return [start, hastened, reason(key.faults, key.side, names)]
        helpless = f"No move of {names.side(other(winner))}'s could have changed that."
        return [start] if None in winners else [start, helpless]
    if mistakes:
        which = f"{'Moves' if len(mistakes) > 1 else 'Move'} {_some(mistakes, _LISTED, 'and')}"
        now = standing(winner, names) if winner and not review.game[-1].outcome else ""
        return [f"{which} changed the result.", now]
    if None in winners:
        return ["No move is proven to have changed the result."]
    is_flawless = review.game[-1].outcome and not review.findings
    return ["No move changed the result.", "Well played!" if is_flawless else ""]


def _first_loss(review: Appraisal, key: Finding, names: Names) -> list[str]:
    """Return the sentences for a loss that is proven only from some move on."""
    first = review.game[review.winners.index(key.after, review.given + 1)]
    said = (
        f"The first position proven lost for {names.side(key.side)} is after move {first.ply}, "
        f"{names.move(first.history[-1])}."
    )
    again = f"It is proven again after move {key.number}, {names.move(key.square)}."
    later = (
        position
        for position in review.game
        if position.ply > key.number and position.last_mover != key.side
    )
    attack = [names.move(position.history[-1]) for position in later]
    is_kept_up = attack and None not in review.winners[key.number :]
    return [
        said,
        "" if first.ply == key.number else again,
        reason(key.faults, key.side, names),
        f"The attack followed: {_some(attack, _LISTED, 'and')}." if is_kept_up else "",
    ]


def _unproven(review: Appraisal) -> str:
    """Return a sentence on the moves that cannot be judged, or nothing if there are none.

    A move cannot be judged if the position on either side of it is unproven.
    """
    runs: list[list[int]] = []  # Each run lists the numbers of consecutive moves.
    for index, position in enumerate(review.game[review.given + 1 :], review.given + 1):
        if None in review.winners[index - 1 : index + 1]:
            if runs and runs[-1][-1] == position.ply - 1:
                runs[-1].append(position.ply)
            else:
                runs.append([position.ply])
    spans = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    noun = "move" if sum(map(len, runs)) == 1 else "moves"
    return (
        f"Whether {noun} {_some(spans, _LISTED, 'and')} changed the result is not proven."
        if runs
        else ""
    )


def _first_word(move: str) -> str:
    """Return a move's name as it begins a sentence.

    A square keeps its small letter, since I7 would be read as 17.
    """
    return move if move[1:].isdigit() else capital(move)


def _some(items: Sequence[str], most: int, joiner: str) -> str:
    """Return the items as a list in a sentence, with "others" in place of any beyond `most`."""
    return (
        listed(items, joiner) if len(items) <= most else listed([*items[:most], "others"], joiner)
    )
