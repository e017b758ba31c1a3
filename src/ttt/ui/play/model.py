"""Everything the game screen knows, as one immutable value."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from ttt.game.position import Mark, Outcome, Position
from ttt.game.rules import CLASSIC, Rules, Square
from ttt.ui.play.choices import HUMAN

if TYPE_CHECKING:  # these are loaded on first use
    from ttt.analysis.hints import Hint
    from ttt.analysis.review import Mistake, Review
    from ttt.search.values import Value


class Pairing(NamedTuple):
    """What a score belongs to."""

    rules: Rules = CLASSIC
    opponent: str = "medium"
    side: Mark = "X"

    def is_computer(self, mark: Mark) -> bool:
        return self.opponent != HUMAN and mark != self.side


class Turn(NamedTuple):
    """A position of the game, and the computer's reason if its move led there."""

    position: Position
    reason: str = ""


class Moment(NamedTuple):
    """What belongs to the position on show, and goes when that changes."""

    remark: str = ""  # takes the place of the last moves in the status
    preview: Square | None = None  # a square that awaits a second tap
    wants_hint: bool = False
    hint: Hint | None = None
    values: tuple[tuple[Square, Value], ...] = ()
    games: tuple[int, ...] = ()  # how many continue to a win for X, for O, and to a draw
    link: str = ""  # shown when the clipboard refused it


class Model(NamedTuple):
    pairing: Pairing = Pairing()
    turns: tuple[Turn, ...] = (Turn(Position()),)
    shown: int = 0  # an index into `turns`: the later ones can be redone
    epoch: int = 0  # grows when the position changes, so that late answers are recognised
    moment: Moment = Moment()
    cursor: Square = 0  # the square that Tab reaches

    banked: tuple[int, int, int] = (0, 0, 0)  # earlier games: X wins, O wins, draws
    point: Outcome | None = None  # this game's, kept apart so that it can count only once
    has_played: bool = False  # a game that only came from a link scores nothing
    is_own: bool = False  # the person has moved on this page, in this game or an earlier one

    shows_values: bool = False
    review: Review | None = None
    wants_review: bool = False
    board_error: str = ""  # why a board of the person's own was refused

    @property
    def position(self) -> Position:
        return self.turns[self.shown].position

    @property
    def is_latest(self) -> bool:
        return self.shown == len(self.turns) - 1

    @property
    def is_computers_turn(self) -> bool:
        return not self.position.outcome and self.pairing.is_computer(self.position.turn)

    @property
    def is_thinking(self) -> bool:
        return self.is_computers_turn and self.is_latest

    @property
    def score(self) -> tuple[int, int, int]:
        x_wins, o_wins, draws = self.banked
        point = self.point
        return x_wins + (point == "X"), o_wins + (point == "O"), draws + (point == "draw")

    @property
    def holds_play(self) -> bool:
        return self.is_own and (len(self.turns) > 1 or any(self.score))

    @property
    def mistake(self) -> Mistake | None:
        """What the review holds against the move that was played from the position on show."""
        mistakes = self.review.mistakes if self.review else ()
        return next((mistake for mistake in mistakes if mistake.ply == self.shown), None)

    @property
    def undo_target(self) -> int | None:
        return next(filter(self._is_persons_turn, reversed(range(self.shown))), None)

    @property
    def redo_target(self) -> int | None:
        later = range(self.shown + 1, len(self.turns))
        return next(filter(self._is_persons_turn, later), later[-1] if later else None)

    def saying(self, remark: str) -> Model:
        return self.now(remark=remark)

    def now(self, **changes: Any) -> Model:
        return self._replace(moment=self.moment._replace(**changes))

    def _is_persons_turn(self, index: int) -> bool:
        return not self.pairing.is_computer(self.turns[index].position.turn)
