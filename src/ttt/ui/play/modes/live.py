"""The real game: at its last move, where it is played, or at an earlier one."""

from ttt.ui.parts import names
from ttt.ui.parts.actions import message
from ttt.ui.parts.widgets import button
from ttt.ui.play.actions import Study
from ttt.ui.play.game import Game, WithFriend
from ttt.ui.play.modes.shown import Panel, Shown


@message
class Live:
    def shown(self, game: Game) -> Shown:
        return Shown(game.pairing, game.turns, game.last, is_in_play=True)

    def go(self, game: Game, index: int) -> "Live | Replay":
        return Live() if index == game.last else Replay(index)

    def panel(self, game: Game) -> Panel:
        shown = self.shown(game)
        if not isinstance(game.origin, WithFriend):
            return shown.playing("Your turn")
        if game.can_send:
            is_unsent = game.has_unsent_move
            panel = shown.playing("Now send your move" if is_unsent else "Your friend's turn")
            advice = " Send your move, so that your friend sees it."
            return _adding(panel, "", advice * (is_unsent and bool(game.position.outcome)))
        panel = shown.playing(f"Your turn, as {shown.mover}")
        if not (game.last and game.origin.link) or game.turns[-1].by != "somebody else":
            return panel
        panel = panel._replace(unseen=names.ending(game.position))
        latest = (game.turns[index].position for index in shown.latest_moves)
        moves = [names.move(each.rules, each.history[-1]) + names.effect(each) for each in latest]
        return _adding(panel, f"Your friend played {', and then '.join(moves)}. ", "")


@message
class Replay:
    at: int

    def shown(self, game: Game) -> Shown:
        return Shown(game.pairing, game.turns, self.at)

    def go(self, game: Game, index: int) -> "Live | Replay":
        return Live().go(game, index)

    def panel(self, game: Game) -> Panel:
        shown = self.shown(game)
        onward = "Try again from here" if self.at < game.settled else "Play on from here"
        back = "To the last move" if game.named else "Back to the game"
        buttons = button(onward, Study.PLAY_ON), button(back, Study.BACK_TO_GAME)
        return shown.looking("An earlier move")._replace(caption=shown.caption, buttons=buttons)


def _adding(panel: Panel, before: str, after: str) -> Panel:
    return panel._replace(detail=f"{before}{panel.detail}{after}".strip())
