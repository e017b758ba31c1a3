"""Everything the game screen knows, as one immutable value."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from ttt.game.position import Mark, Outcome, Position
from ttt.game.rules import CLASSIC, Rules, Square
from ttt.players.claims import Reason
from ttt.ui.play.actions import OpenGame
from ttt.ui.play.choices import BY_LINK, FRIENDS

if TYPE_CHECKING:  # these are loaded on first use
    from ttt.analysis.findings import Finding, Hint, Review
    from ttt.search.values import Value


RUN = 3  # like results in a row, after which it is time for a change


class Pairing(NamedTuple):
    """What a score belongs to."""

    rules: Rules = CLASSIC
    opponent: str = "medium"
    side: Mark = "X"


class Turn(NamedTuple):
    """A position of the game, and the computer's reason if its move led there."""

    position: Position
    reason: Reason = ()


class Proof(NamedTuple):
    """A forced win that Show me can play out."""

    position: Position  # the one on show, or one move on
    winner: Outcome
    known: tuple[tuple[Position, Square], ...] = ()  # winning moves that are proven already
    is_shortest: bool = False


class Aside(NamedTuple):
    """The real game, kept whole while the board shows a trial of other moves or a winning line."""

    turns: tuple[Turn, ...]
    shown: int
    start: int  # where the trial or the line begins
    side: Mark  # the person's, in a trial
    proof: Proof | None = None  # of a winning line


class Moment(NamedTuple):
    """What belongs to the position on show, and goes when that changes."""

    remark: str = ""  # takes the place of the last moves in the status
    is_repeat: bool = False  # flips as a remark is made again, so that it is also heard again
    preview: Square | None = None  # a square that awaits a second tap
    wants_hint: bool = False
    hint: Hint | None = None
    proof: Proof | None = None  # of a win that the coach has just spoken of
    awaits_line: bool = False  # Next was pressed before the line's next move was known
    awaits_review: bool = False  # to go straight to the move that it blames
    values: tuple[tuple[Square, Value], ...] = ()
    games: tuple[int, ...] = ()  # how many continue to a win for X, for O, and to a draw
    link: str = ""  # shown when the clipboard refused it


class Opening(NamedTuple):
    """Of a game from elsewhere."""

    error: str = ""
    is_reading: bool = False  # a file
    waiting: OpenGame | None = None  # asked for meanwhile


class Model(NamedTuple):
    pairing: Pairing = Pairing()
    turns: tuple[Turn, ...] = (Turn(Position()),)
    shown: int = 0  # an index into `turns`: the later ones can be redone
    aside: Aside | None = None
    epoch: int = 0  # grows when the position changes, so that late answers are recognised
    moment: Moment = Moment()
    cursor: Square = 0  # the square that Tab reaches

    banked: tuple[int, int, int] = (0, 0, 0)  # earlier games: X wins, O wins, draws
    earlier: tuple[Outcome, ...] = ()  # the last few of them, in order
    point: Outcome | None = None  # this game's, kept apart so that it can count only once
    has_played: bool = False  # a game that only came from a link scores nothing
    is_own: bool = False  # the person has moved on this page, in this game or an earlier one
    settled: int = 0  # moves that came or went by link, which a distant friend has seen
    is_sent: bool = False  # the game as it now stands

    shows_values: bool = False
    shows_numbers: bool = False
    is_reviewing: bool = False
    review: Review | None = None  # of the real game as it now stands
    left_at: int | None = None  # where closing the review returns to, if not to the last move
    is_wide: bool = False
    board_error: str = ""  # why a board of the person's own was refused
    opening: Opening = Opening()
    displaced: Model | None = None  # by a choice, until the person plays on without it

    @property
    def position(self) -> Position:
        return self.turns[self.shown].position

    @property
    def game_end(self) -> Position:
        """The last position of the real game."""
        return (self.aside or self).turns[-1].position

    @property
    def is_whole(self) -> bool:
        """Whether the game has all its moves, and did not begin from a diagram."""
        return not self.turns[0].position.ply

    @property
    def line(self) -> Proof | None:
        """The winning line that is on the board."""
        return self.aside.proof if self.aside else None

    @property
    def is_latest(self) -> bool:
        return self.shown == len(self.turns) - 1

    @property
    def is_studying(self) -> bool:
        """Whether the board is one to look at, on which a move by either side begins a trial."""
        is_settled = self.is_by_link and self.shown < self.settled
        return bool(self.line) or is_settled or (self.is_guarded and not self.is_latest)

    @property
    def is_by_link(self) -> bool:
        """Whether the board holds the real game with a distant friend."""
        return self.pairing.opponent == BY_LINK and not self.aside

    @property
    def is_friends_turn(self) -> bool:
        position = self.position
        is_live = self.is_by_link and not (position.outcome or self.is_studying)
        return is_live and position.turn != self.pairing.side

    @property
    def has_unsent_move(self) -> bool:
        return self.is_by_link and self.shown > self.settled

    @property
    def is_others_turn(self) -> bool:
        return self.is_computers_turn or self.is_friends_turn

    @property
    def is_guarded(self) -> bool:
        """Whether the real game is under review, where nothing may take its moves back."""
        return self.is_reviewing and not self.aside

    @property
    def is_computers_turn(self) -> bool:
        position = self.position
        return not (position.outcome or self.is_studying) and self.is_computer(position.turn)

    @property
    def is_thinking(self) -> bool:
        return self.is_computers_turn and self.is_latest

    @property
    def score(self) -> tuple[int, int, int]:
        x_wins, o_wins, draws = self.banked
        point = self.point
        return x_wins + (point == "X"), o_wins + (point == "O"), draws + (point == "draw")

    @property
    def results(self) -> tuple[Outcome, ...]:
        return (*self.earlier, self.point)[-RUN:] if self.point else self.earlier

    @property
    def holds_play(self) -> bool:
        return self.is_own and (self.game_end.ply > 0 or any(self.score))

    @property
    def finding(self) -> Finding | None:
        """What the review says of the move that the game went on with from the position on show."""
        return self.review.finding_at(self.position) if self.review and not self.line else None

    @property
    def turning_point(self) -> int | None:
        """The index of the position before the move that the review has most to say about."""
        review = self.review
        return (
            (review.key or review.findings[0]).position.ply if review and review.findings else None
        )

    @property
    def undo_target(self) -> int | None:
        earlier = range(self.settled if self.is_by_link else 0, self.shown)
        return next(filter(self._is_persons_turn, reversed(earlier)), None)

    @property
    def redo_target(self) -> int | None:
        later = range(self.shown + 1, len(self.turns))
        return next(filter(self._is_persons_turn, later), later[-1] if later else None)

    def is_computer(self, mark: Mark) -> bool:
        side = (self.aside or self.pairing).side
        return self.pairing.opponent not in FRIENDS and not self.line and mark != side

    def saying(self, remark: str) -> Model:
        return self.now(remark=remark)

    def now(self, **changes: Any) -> Model:
        return self._replace(moment=self.moment._replace(**changes))

    def _is_persons_turn(self, index: int) -> bool:
        return not self.is_computer(self.turns[index].position.turn)
