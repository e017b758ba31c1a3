"""Other moves than the game's: the person's own trial, and a winning line that the coach shows.

The real game stands still meanwhile, and `back` is the mode to return to.
"""

from dataclasses import replace
from typing import TypeAlias

from ttt.game.position import Mark, Position
from ttt.ui.parts import names
from ttt.ui.parts.actions import message
from ttt.ui.parts.widgets import button
from ttt.ui.play.actions import Study
from ttt.ui.play.game import BY_LINK, HUMAN, Game, Pairing, Turn
from ttt.ui.play.modes.live import Live, Replay
from ttt.ui.play.modes.review import Review
from ttt.ui.play.modes.shown import Panel, Proof, Shown

OfGame: TypeAlias = Live | Replay | Review

_BACK = (button("Back to the game", Study.BACK_TO_GAME),)


@message
class Trial:
    back: OfGame
    turns: tuple[Turn, ...]
    at: int
    side: Mark  # the person's

    def shown(self, game: Game) -> Shown:
        rules, opponent, _ = game.pairing
        pairing = Pairing(rules, HUMAN if opponent == BY_LINK else opponent, self.side)
        return Shown(pairing, self.turns, self.at, is_in_play=self.at == len(self.turns) - 1)

    def go(self, game: Game, index: int) -> "Trial":
        return replace(self, at=index)

    def adding(self, turn: Turn) -> "Trial":
        return replace(self, turns=(*self.turns, turn), at=len(self.turns))

    def panel(self, game: Game) -> Panel:
        shown = self.shown(game)
        if shown.is_in_play:
            panel = shown.playing(f"Your turn, as {shown.mover}")
        else:
            panel = shown.looking(f"{shown.mover}'s turn")
        return panel._replace(caption="Trying moves", buttons=_BACK)


@message
class WinningLine:
    back: OfGame
    turns: tuple[Turn, ...]  # as many as are known so far
    at: int
    fork: int  # where it leaves the moves that were on show
    proof: Proof

    @property
    def is_awaited(self) -> bool:
        """Whether Next has been pressed for a move that is not known yet."""
        return self.at == len(self.turns)

    @property
    def is_complete(self) -> bool:
        return self.turns[-1].position.outcome is not None

    def shown(self, game: Game) -> Shown:
        return Shown(game.pairing, self.turns, self.at - self.is_awaited)

    def go(self, game: Game, index: int) -> "WinningLine":
        return replace(self, at=index)

    def grown(self, positions: tuple[Position, ...]) -> "WinningLine":
        known = self.turns[-1].position.ply
        new = (Turn(position, "coach") for position in positions if position.ply > known)
        return replace(self, turns=(*self.turns, *new))

    def panel(self, game: Game) -> Panel:
        shown, proof = self.shown(game), self.proof
        claim = f"{names.side(game.pairing.rules, proof.winner)} can force a win."
        is_on_line = shown.position.ply >= proof.position.ply
        panel = shown.looking(claim if is_on_line else f"{shown.mover}'s turn")
        if self.is_awaited:
            panel = panel._replace(detail="Working out the next move…")
        elif self.at > self.fork:
            step = "{}. {} plays {}.".format(self.at - self.fork, *shown.last_move())
            panel = panel._replace(detail=f"{step} {names.news(shown.position)}".strip())
        return panel._replace(caption="Winning line", buttons=_BACK)


Variation: TypeAlias = Trial | WinningLine
Mode: TypeAlias = OfGame | Variation
