"""Everything the puzzles screen knows, as one immutable value."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias

from ttt.game.position import Mark, Outcome, Position
from ttt.game.rules import Square
from ttt.puzzles.catalogue import Puzzle, daily, puzzles
from ttt.ui.parts.board_input import BoardInput
from ttt.ui.parts.screen import write_link

ANY = "any"
_SHUFFLE = 7919  # mixes the games, in the same order for everyone

Phase: TypeAlias = Literal["solving", "judging", "wrong", "solved", "showing", "shown"]


class Stage(NamedTuple):
    """A position that the person has reached without a slip, and a right move in it."""

    position: Position
    key: Square


class Moment(NamedTuple):
    """What belongs to the position on show, and goes when that changes."""

    position: Position
    phase: Phase = "solving"
    hints: int = 0  # the first says what to look for, and the second where
    winner: Outcome | None = None  # of best play after a refutation
    is_fresh: bool = True  # until the person leaves and returns


class Attempts(NamedTuple):
    """How it has gone with one puzzle during this visit."""

    slips: int = 0
    hints: int = 0
    is_played_out: bool = False  # as a game, where the coach gives the answer away
    # Attempts that await the judge. One that is taken back meanwhile still counts, if it is wrong.
    unjudged: tuple[Position, ...] = ()
    # Whichever came first: solving one after its solution was shown does not count.
    end: Literal["solved", "revealed"] | None = None


class Filter(NamedTuple):
    game: str = ANY
    grade: str = ANY
    idea: str = ANY


class Model(NamedTuple):
    puzzle: Puzzle
    turns: tuple[Stage, ...]
    moment: Moment
    input: BoardInput

    records: Mapping[str, Attempts] = {}
    choice: Filter = Filter()
    today: int = 0
    wants_daily: bool = False  # until the shell has told the date

    @property
    def position(self) -> Position:
        return self.moment.position

    @property
    def start(self) -> Position:
        return self.turns[0].position

    @property
    def side(self) -> Mark:
        return self.start.turn

    @property
    def plies_left(self) -> int:
        return self.puzzle.plies - (self.position.ply - self.start.ply)

    @property
    def game_link(self) -> str:
        """A link that plays on from the position on show, or from the start if that has ended."""
        position = self.start if self.position.outcome else self.position
        return write_link(
            game=self.puzzle.game,
            moves=position,
            opponent="best",
            side=self.side,
            given=str(self.start.ply),
        )

    @property
    def is_daily(self) -> bool:
        return self.puzzle == daily(self.today)

    @property
    def has_result(self) -> bool:
        return self.moment.phase == "solved" and self.record.end == "solved"

    @property
    def record(self) -> Attempts:
        return self.records.get(self.puzzle.id, Attempts())

    @property
    def solved(self) -> set[str]:
        return {name for name, record in self.records.items() if record.end == "solved"}

    @property
    def link(self) -> str:
        return write_link(puzzle=self.puzzle.id)

    def noting(self, **changes: Any) -> "Model":
        """A record stands once the puzzle has been solved or revealed."""
        return self if self.record.end else self._with_record(self.record._replace(**changes))

    def judged(self, attempt: Position, *, is_wrong: bool) -> "Model":
        """Return the model with a verdict counted, if the attempt came before the puzzle's end."""
        record = self.record
        if attempt not in record.unjudged:
            return self
        waiting = tuple(each for each in record.unjudged if each != attempt)
        return self._with_record(record._replace(slips=record.slips + is_wrong, unjudged=waiting))

    def _with_record(self, record: Attempts) -> "Model":
        return self._replace(records={**self.records, self.puzzle.id: record})

    def now(self, **changes: Any) -> "Model":
        return self._replace(moment=self.moment._replace(**changes))

    def saying(self, remark: str) -> "Model":
        return self._replace(input=self.input.saying(remark))

    def at(self, position: Position, phase: Phase) -> "Model":
        state = self.input.ready_for(position) if phase == "solving" else self.input
        return self._replace(moment=Moment(position, phase), input=state.cleared())


def begin(puzzle: Puzzle, last: Model | None = None) -> Model:
    position = puzzle.position
    turn = Stage(position, position.play(puzzle.solution).history[-1])
    fresh = Model(puzzle, (turn,), Moment(position), BoardInput(position.rules.central_first[0]))
    kept = last._replace(puzzle=puzzle, turns=fresh.turns, input=fresh.input) if last else fresh
    return kept._replace(wants_daily=False).at(position, "solving")


def start() -> Model:
    return begin(daily(0))._replace(wants_daily=True)


@cache
def chosen(choice: Filter) -> list[Puzzle]:
    if choice == Filter():
        return [each for each in puzzles().values() if each.is_offered]
    name, value = next(field for field in choice._asdict().items() if field[1] != ANY)
    return [at for at in chosen(choice._replace(**{name: ANY})) if getattr(at, name) == value]


def following(model: Model) -> Puzzle:
    """The next of those chosen, passing over the solved ones while there are others."""
    count, here, solved = len(puzzles()), int(model.puzzle.id), model.solved
    return min(
        chosen(model.choice),
        key=lambda each: (each.id in solved, ((int(each.id) - here) * _SHUFFLE - 1) % count),
    )
