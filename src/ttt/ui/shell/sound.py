"""The tones for a move, a drop and each ending."""

from ttt.game.look import look_of
from ttt.game.position import Position
from ttt.ui.parts.effects import Sound, Tone
from ttt.ui.parts.screen import Ending

_MOVES = {"X": 523, "O": 392}  # in hertz
_ENDINGS: dict[Ending, tuple[int, ...]] = {
    "win": (523, 659, 784, 1047),
    "draw": (440, 440),
    "loss": (392, 330, 262),
}
_STEP_SECONDS = 0.13
SWITCHED_ON = Sound((Tone(0, 0.12, _MOVES["X"], _MOVES["X"]),))


def of_move(before: Position, after: Position, ending: Ending | None) -> list[Sound]:
    """None, unless `after` is one move on."""
    if not after.history or after.ply != before.ply + 1 or after.undo() != before:
        return []
    pitch = _MOVES[before.turn]
    # A disc's tone falls as it does.
    is_drop = look_of(after.rules).has_falling_pieces
    move = Tone(0, 0.25, pitch, pitch // 3) if is_drop else Tone(0, 0.12, pitch, pitch)
    notes = enumerate(_ENDINGS[ending] if ending else (), 2)
    return [Sound((move, *(Tone(at * _STEP_SECONDS, 0.3, note, note) for at, note in notes)))]
