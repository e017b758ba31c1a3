"""What every mode gives the screen: the moves on the board, and the words and buttons by it."""

from typing import NamedTuple

from ttt.game.look import look_of
from ttt.game.position import Outcome, Position
from ttt.game.rules import Square
from ttt.markup import Element
from ttt.ui.parts import names
from ttt.ui.play.game import HUMAN, Pairing, Turn


class Proof(NamedTuple):
    """A forced win that Show me can play out."""

    position: Position  # the one on show, or one move on
    winner: Outcome
    known: tuple[tuple[Position, Square], ...] = ()  # winning moves that are proven already
    is_shortest: bool = False


class Panel(NamedTuple):
    headline: str
    detail: str = ""
    unseen: str = ""  # for a screen reader: what the board shows to others
    caption: str = ""  # between Previous and Next. Without it, there are none
    buttons: tuple[Element, ...] = ()
    summary: tuple[Element, ...] = ()


class Shown(NamedTuple):
    pairing: Pairing
    turns: tuple[Turn, ...]
    at: int
    is_in_play: bool = False  # the game goes on from here. Otherwise it is only looked at

    @property
    def position(self) -> Position:
        return self.turns[self.at].position

    @property
    def is_latest(self) -> bool:
        return self.at == len(self.turns) - 1

    @property
    def waits_for(self) -> str:
        """On a board that is only looked at, the person may try a move for either side."""
        is_going_on = self.is_in_play and not self.position.outcome
        return self.pairing.player(self.position.turn) if is_going_on else "person"

    @property
    def mover(self) -> str:
        return names.side(self.pairing.rules, self.position.turn)

    @property
    def caption(self) -> str:
        return f"{self.at} of {len(self.turns) - 1}"

    def turn_before(self, earliest: int = 0) -> int | None:
        """The index at which the person was last to move."""
        return next(filter(self._is_persons, reversed(range(earliest, self.at))), None)

    def turn_after(self) -> int | None:
        later = range(self.at + 1, len(self.turns))
        return next(filter(self._is_persons, later), later[-1] if later else None)

    def result(self, close: str = ".") -> str:
        """Return how the game ended, or nothing. `close` ends the sentence that names a winner."""
        outcome = self.position.outcome
        if outcome == "draw":
            return "It's a draw."
        return f"{names.side(self.pairing.rules, outcome)} wins{close}" if outcome else ""

    def last_move(self) -> tuple[str, str]:
        """The side that made it, and its square."""
        position, rules = self.position, self.pairing.rules
        return names.side(rules, position.last_mover), names.move(rules, position.history[-1])

    def looking(self, headline: str) -> Panel:
        """The words for a board that is only looked at."""
        detail = "The start of the game."
        if self.at:
            detail = "Move {}: {} played {}.".format(self.at, *self.last_move())
        return Panel(self.result() or headline, f"{detail} {names.news(self.position)}".strip())

    def playing(self, your_turn: str) -> Panel:
        """The words for a game that goes on, or has just ended."""
        position = self.position
        if self.waits_for == "computer":
            your_turn = "The computer is thinking"
        elif self.pairing.opponent == HUMAN:
            your_turn = f"{self.mover}'s turn"
        news = [names.news(self.turns[at].position) for at in self.latest_moves]
        if (shape := look_of(position.rules).fatal_shape) and position.completed_lines:
            news.append(f"{self._who(self.at)} made {shape}, and {shape} loses.")
        return Panel(self.result() or your_turn, " ".join(filter(None, news)), self._narration())

    def directing(self, detail: str) -> str:
        """Return the detail of the status, with where the person's next move must go."""
        if self.waits_for != "person":
            return detail
        lead = "Play" if self.is_in_play else f"{self.mover} is to play"
        return names.with_direction(self.position, detail, lead)

    @property
    def latest_moves(self) -> range:
        """The last move and the replies to it, since a reply may cut a screen reader short."""
        first = self.at
        while first > 1 and (self.turns[first].by == "computer" or self._follows_a_pass(first)):
            first -= 1
        return range(first, self.at + 1)

    def _follows_a_pass(self, index: int) -> bool:
        """Return whether somebody else made this move and the one before, unseen by the person."""
        earlier, later = self.turns[index - 1 : index + 1]
        is_same_side = earlier.position.last_mover == later.position.last_mover
        return is_same_side and later.by == "somebody else"

    def _narration(self) -> str:
        position, (rules, opponent, side) = self.position, self.pairing
        if not self.at:
            start = "The board is set up." if position.ply else "A new game."
            return start if opponent == HUMAN else f"You are {names.side(rules, side)}."
        told = []
        for index in self.latest_moves:
            after = self.turns[index].position
            square = names.move(rules, after.history[-1])
            told.append(f"{self._who(index)} played {square}{names.effect(after)}.")
        return " ".join([*told, names.ending(position)]).strip()

    def _who(self, index: int) -> str:
        turn, (rules, opponent, side) = self.turns[index], self.pairing
        mark = turn.position.last_mover
        is_you = turn.by == "person" and opponent != HUMAN and mark == side
        return "You" if is_you else names.side(rules, mark)

    def _is_persons(self, index: int) -> bool:
        return self.pairing.player(self.turns[index].position.turn) != "computer"
