"""A game: who plays it, its moves, and where it came from."""

from typing import Literal, NamedTuple, TypeAlias

from ttt.game.catalogue import DEFAULT
from ttt.game.position import Mark, Outcome, Position, other, positions_up_to
from ttt.game.rules import Rules
from ttt.players import adaptive
from ttt.players.adaptive import LOWEST, Level
from ttt.players.catalogue import OPPONENTS, Card
from ttt.players.claims import Reason
from ttt.ui.parts.actions import message
from ttt.ui.parts.effects import NamedGame
from ttt.ui.parts.screen import write_link

HUMAN, BY_LINK = "human", "link"
FRIENDS = {
    HUMAN: Card("A friend", "Two players, one device."),
    BY_LINK: Card("A friend, by link", "Take turns by sending each other a link."),
}


class Pairing(NamedTuple):
    """What a score belongs to."""

    rules: Rules = Rules.parse(DEFAULT)
    opponent: str = "medium"
    side: Mark = "X"

    @property
    def card(self) -> Card:
        return FRIENDS.get(self.opponent) or OPPONENTS[self.opponent].card(self.rules)

    @property
    def can_swap(self) -> bool:
        """Whether the score follows the players when they change sides."""
        return self.opponent in (HUMAN, adaptive.NAME)

    @property
    def for_score(self) -> "Pairing":
        return self._replace(side="X") if self.can_swap else self

    def playable(self) -> "Pairing":
        """Return this pairing, or else the usual opponent if this one cannot play the game."""
        is_able = self.opponent in FRIENDS or OPPONENTS[self.opponent].plays(self.rules)
        return self if is_able else self._replace(opponent=Pairing().opponent)

    def player(self, mark: Mark) -> Literal["person", "computer", "friend"]:
        if mark == self.side or self.opponent == HUMAN:
            return "person"
        return "friend" if self.opponent == BY_LINK else "computer"

    def link(self, position: Position) -> str:
        moves = {"moves": position} if position.ply else {}
        return write_link(game=self.rules.name, **moves, opponent=self.opponent, side=self.side)


class Turn(NamedTuple):
    """A position, and who made the move that led there."""

    position: Position
    by: Literal["person", "computer", "coach", "somebody else"] = "somebody else"
    reason: Reason = ()  # the computer's


@message
class PlayedHere:
    pass


@message
class Opened:
    """Its first moves came from a link or a record."""

    given: int = 0  # of those, the ones that set it up, as a puzzle's do
    named: NamedGame | None = None


@message
class WithFriend:
    """Every move travels as a link, which holds the whole game and names its reader's side."""

    link: str = ""  # the one that was received
    received: int = 0  # moves that it came with
    sent: int | None = None  # moves that it had when its link last left


Origin: TypeAlias = PlayedHere | Opened | WithFriend


@message
class Swapped:
    """Of two people at one device, the second has X."""


# What differs between the games of one score. Only the adaptive opponent has a level.
Terms: TypeAlias = Level | Swapped | None


class Game(NamedTuple):
    number: int  # never used twice
    pairing: Pairing
    origin: Origin
    turns: tuple[Turn, ...]
    undone: tuple[Turn, ...] = ()  # for Redo
    terms: Terms = None

    @property
    def position(self) -> Position:
        return self.turns[-1].position

    @property
    def last(self) -> int:
        return len(self.turns) - 1

    @property
    def level(self) -> int:
        return self.terms.number if isinstance(self.terms, Level) else LOWEST

    def unswapped(self, outcome: Outcome) -> Outcome:
        """A score counts as if the first person always had X. This converts, either way."""
        is_swapped = self.terms == Swapped() or (
            self.pairing.opponent == adaptive.NAME and self.pairing.side == "O"
        )
        return other(outcome) if is_swapped and outcome != "draw" else outcome

    @property
    def is_whole(self) -> bool:
        """Whether it has all its moves, and did not begin from a diagram."""
        return not self.turns[0].position.ply

    @property
    def given(self) -> int:
        """The number of first moves that only set the game up, and that a review leaves alone."""
        most = self.origin.given if isinstance(self.origin, Opened) else 0
        played = (at for at, turn in enumerate(self.turns[1:]) if turn.by != "somebody else")
        return min(most, next(played, self.last))

    @property
    def is_own(self) -> bool:
        """Whether the person has moved in it."""
        return any(turn.by == "person" for turn in self.turns + self.undone)

    @property
    def named(self) -> NamedGame | None:
        """The bots whose game it is, until the person makes a move of their own in it."""
        return self.origin.named if isinstance(self.origin, Opened) and not self.is_own else None

    @property
    def is_from_elsewhere(self) -> bool:
        origin = self.origin
        if isinstance(origin, WithFriend):
            return bool(origin.link or origin.received or not self.is_whole)
        return isinstance(origin, Opened)

    @property
    def scores(self) -> bool:
        """A game by link has no score, since each link may open a new tab."""
        is_played_here = not isinstance(self.origin, WithFriend)
        return is_played_here and self.position.outcome is not None and self.is_own

    @property
    def settled(self) -> int:
        """The moves that a distant friend has seen. They cannot be taken back."""
        origin = self.origin
        return max(origin.received, origin.sent or 0) if isinstance(origin, WithFriend) else 0

    @property
    def can_send(self) -> bool:
        """After the person's own move, or to invite a friend who goes first."""
        return self.pairing.player(self.position.turn) == "friend"

    @property
    def has_unsent_move(self) -> bool:
        return self.can_send and self.last > self.settled

    @property
    def friends_link(self) -> str:
        return self.pairing._replace(side=other(self.pairing.side)).link(self.position)

    def continues(self, earlier: "Game") -> bool:
        moves, same_players = earlier.position.history, self.pairing == earlier.pairing
        return same_players and self.position.history[: len(moves)] == moves

    def with_players(self, pairing: Pairing) -> "Game":
        """The same moves, for others to play on from."""
        is_same_friend = pairing.opponent == self.pairing.opponent == BY_LINK
        origin = self.origin if is_same_friend else _origin(pairing, self.position, "", self.given)
        return self._replace(pairing=pairing, origin=origin)


def new_game(
    number: int, pairing: Pairing, start: Position | None = None, link: str = "", given: int = 0
) -> Game:
    start = start or Position(pairing.rules)
    turns = tuple(map(Turn, positions_up_to(start)))
    return Game(number, pairing, _origin(pairing, start, link, given), turns)


def _origin(pairing: Pairing, start: Position, link: str, given: int) -> Origin:
    if pairing.opponent == BY_LINK:
        return WithFriend(link, len(start.history))
    return Opened(given) if start.ply else PlayedHere()
