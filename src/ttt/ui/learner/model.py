"""The machines in training, and what the board shows of them."""

from typing import Literal, NamedTuple, TypeAlias

from ttt.game.catalogue import DEFAULT
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.players.learner import label_of
from ttt.textbook.beads import Beads
from ttt.textbook.learning import Machine
from ttt.textbook.values import Values
from ttt.ui.learner.training import Course, Played, Terms
from ttt.ui.parts.board_input import BoardInput

Method: TypeAlias = Literal["beads", "values"]


class Looking(NamedTuple):
    """The board shows the box of a position that the person has set up."""

    position: Position


class Walk(NamedTuple):
    """The board steps through one game, and then through what the machine learns from it."""

    played: Played
    before: Machine
    after: Course  # This takes the place of the course at the last step.
    step: int = 0

    @property
    def moves(self) -> int:
        return len(self.played.positions) - 1

    @property
    def paid(self) -> list[int]:
        """The indices of the moves that are rewarded, from the last to the first."""
        positions, own, _ = self.played
        if isinstance(self.before, Values):
            # A move changes the value of the position that it makes.
            return list(reversed(range(self.moves - 1)))
        return [index for index in reversed(own) if len(positions[index].legal_squares) > 1]

    @property
    def last(self) -> int:
        return self.moves + len(self.paid)


class Order(NamedTuple):
    """Work that is asked for: training up to so many games, or else a game to step through."""

    number: int
    until: int | None


class Model(NamedTuple):
    method: Method = "beads"
    rules: Rules = Rules.parse(DEFAULT)
    courses: tuple[Course, ...] = ()  # There is at most one for each method and game.
    forgotten: Course | None = None  # This is the last that Start afresh took away.
    terms: tuple[Terms, Terms] = Terms("medium", "X"), Terms("itself", "both")  # By method.
    length: int = 100
    order: Order | None = None
    orders: int = 0
    board: Looking | Walk | None = None
    input: BoardInput = BoardInput()

    @property
    def own_terms(self) -> Terms:
        return self.terms[self.method == "values"]

    @property
    def course(self) -> Course:
        fresh = Course(self.rules, _FRESH[self.method])
        return next((course for course in self.courses if _is_alike(course, fresh)), fresh)

    @property
    def position(self) -> Position:
        """The position on the board. In a walk, the step's move is made from there."""
        match self.board:
            case Looking(position):
                return position
            case Walk(played, step=step) as walk:
                return played.positions[
                    step if step <= walk.moves else walk.paid[step - walk.moves - 1]
                ]
        return Position(self.rules)

    def with_course(self, course: Course) -> "Model":
        others = (each for each in self.courses if not _is_alike(each, course))
        return self._replace(courses=(*others, course))

    def at_rest(self) -> "Model":
        """Return the model with no training under way, and no game half stepped through."""
        return self._replace(order=None, board=None, input=self.input.cleared())

    def ordering(self, until: int | None) -> "Model":
        board = self.board if isinstance(self.board, Looking) else None
        return self._replace(order=Order(self.orders, until), orders=self.orders + 1, board=board)


_FRESH: dict[Method, Machine] = {"beads": Beads(label_of), "values": Values(label_of)}


def _is_alike(one: Course, other: Course) -> bool:
    return one.rules == other.rules and type(one.machine) is type(other.machine)
