"""Move values: which squares get one, what is written on them, the key, and the games from here."""

from ttt.game import art
from ttt.game.look import look_of
from ttt.game.notation import count_moves, count_of
from ttt.game.position import Mark, other
from ttt.game.rules import Rules, Square
from ttt.markup import Element, drawing, element
from ttt.search.values import Estimate, Proven, Value, lean
from ttt.ui.parts import names
from ttt.ui.parts.board import Label
from ttt.ui.play.game import HUMAN
from ttt.ui.play.model import Model, Values

_FEW = 12  # squares that can be marked on a large board without hiding the ones that matter
_PROMISING = 6


def labels(model: Model) -> dict[Square, Label]:
    mover, rules, pairing = model.position.turn, model.position.rules, model.shown.pairing
    is_persons = pairing.opponent != HUMAN and mover == pairing.side
    whose = "" if is_persons else f" for {names.side(rules, mover)}"
    marked, _ = _marked(model)
    return {square: _label(marked[square], mover, rules, whose) for square in marked}


def _is_tiny(rules: Rules) -> bool:
    """Return whether the squares have room for no more than a letter and a number."""
    return look_of(rules).style == "stones" or art.span(rules) > 7


def key(model: Model) -> Element:
    """Return the note that explains those kinds of label which are on the board."""
    marked, about_the_rest = _marked(model)
    rules, turn = model.position.rules, model.position.turn
    mover = names.side(rules, turn)
    text = f"Values for {mover}: how the game ends if {mover} plays there and nobody slips."
    parts = [text, about_the_rest]
    proofs = [value for value in marked.values() if isinstance(value, Proven)]
    if any(proof.lead for proof in proofs):
        parts.append(f"A win (+) or a loss (−) is by exactly so many {rules.counts}s.")
        proofs = [proof for proof in proofs if not proof.lead]
    letters = {turn: "W is a win", "draw": "D is a draw", other(turn): "L is a loss"}
    used = [letters[winner] for winner in letters if any(at.winner == winner for at in proofs)]
    if used and _is_tiny(rules):
        parts.append(f"{', '.join(used)}.")
    if any(proof.plies and proof.winner != "draw" for proof in proofs):
        parts.append("The number counts both sides' moves.")
    outlooks = {value.outlook for value in marked.values() if isinstance(value, Estimate)}
    if "unknown" in outlooks:
        parts.append("A question mark alone means that the result is unknown.")
    if outlooks - {"unknown"}:
        parts.append(f"A question mark is only an estimate of {mover}'s chances, in percent.")
    return element("p.note", *names.coloured(rules, " ".join(filter(None, parts))), id="value-key")


def games(model: Model) -> Element | None:
    if not ((found := _found(model)) and found.games):
        return None
    rules, total = model.position.rules, sum(found.games)
    (x_wins, o_wins, draws), (x, o) = found.games, names.sides(rules)
    bars, left = [], 0.0
    for name, count in ((x, x_wins), ("draw", draws), (o, o_wins)):
        width = 300 * count / total
        bars.append(
            element("rect", x=f"{left:.1f}", width=f"{width:.1f}", height=12, data_tint=name)
        )
        left += width
    summary = (
        f"Possible games from here: {total:,}. "
        f"{x} wins {x_wins:,}, draws {draws:,}, {o} wins {o_wins:,}."
    )
    bar = drawing("split", 300, 12, *bars)
    return element("div.stack", bar, element("p.note", *names.coloured(rules, summary), id="split"))


def _found(model: Model) -> Values | None:
    return model.values if model.values and model.values.position == model.position else None


def _values(model: Model) -> dict[Square, Value]:
    """Return the values on show. No estimate may stand against a hint that looked further."""
    values, hint = model.values_on_show, model.moment.hint
    if hint and hint != "wanted":
        from ttt.analysis.hints import agreeing

        _, values = agreeing(hint, model.position, values)
    return values


def _marked(model: Model) -> tuple[dict[Square, Value], str]:
    """The values worth writing on the board, and what is true of the squares without one."""
    position, values = model.position, _values(model)
    if look_of(position.rules).style != "stones" or not values:
        return values, ""
    sign = 1 if position.turn == "X" else -1

    def merit(square: Square) -> tuple[float, int]:
        value = values[square]
        plies = value.plies if isinstance(value, Proven) and value.plies else position.rules.size
        return sign * lean(value), -plies

    hinted = getattr(model.moment.hint, "square", None)
    ranked = sorted(values, key=lambda square: (merit(square), square == hinted), reverse=True)
    alive = [square for square in ranked if merit(square)[0] > -1]
    if wins := [square for square in ranked if merit(square)[0] == 1]:
        fastest = [square for square in wins if merit(square) == merit(wins[0])]
        marked, note = fastest[:_FEW], "Only the fastest proven wins are marked."
    elif len(values) < len(position.legal_squares) or len(alive) > _FEW:
        ringed = model.finding.better if model.finding else ()
        likeliest = sorted(alive, key=lambda square: square not in ringed)
        marked, note = likeliest[:_PROMISING], "Only the most promising squares are marked."
    elif not alive:
        marked, note = [], "Every move is proven to lose."
    else:
        marked, note = alive, "Every other square is proven to lose." * (alive != ranked)
    return {square: values[square] for square in marked}, note


def _label(value: Value, mover: Mark, rules: Rules, whose: str) -> Label:
    is_tiny = _is_tiny(rules)
    if isinstance(value, Estimate) and value.outlook == "unknown":
        return Label("estimate", ("?",), "result unknown")
    if isinstance(value, Estimate):
        chance = value.chance_of(mover)
        text = f"{chance}?" if is_tiny else f"{chance}%?"
        return Label("estimate", (text,), f"estimated at {chance}%{whose}")
    if value.winner == "draw":
        return Label("draw", ("D" if is_tiny else "Draw",), "draw")
    kind = "win" if value.winner == mover else "loss"
    if value.lead:
        text = f"{'+' if kind == 'win' else '−'}{abs(value.lead)}"
        return Label(kind, (text,), f"{kind} by {count_of(abs(value.lead), rules.counts)}{whose}")
    if value.plies is None:
        return Label(kind, (kind[0].upper() if is_tiny else kind.capitalize(),), kind + whose)
    words = f"{kind.capitalize()} ", f"in {value.plies}"
    lines = (f"{kind[0].upper()}{value.plies}",) if is_tiny else words
    return Label(kind, lines, f"{kind} in {count_moves(value.plies)}{whose}")
