"""A game that bots have played: who had each side, and the ways back to the editor's bot."""

from ttt.game.position import Mark
from ttt.markup import Element, element
from ttt.ui.parts import names
from ttt.ui.parts.effects import AskBot, Effect, ListGames, NamedGame, Visit
from ttt.ui.parts.widgets import button
from ttt.ui.play.actions import ToBot
from ttt.ui.play.game import HUMAN, Opened, Pairing
from ttt.ui.play.model import Model
from ttt.ui.play.modes.live import Replay
from ttt.ui.play.modes.review import Review
from ttt.ui.play.modes.shown import Panel
from ttt.ui.play.modes.variations import Variation


def opening(model: Model, named: NamedGame) -> Model:
    """Review a game of the editor's bot, and replay any other from the end of its opening."""
    model = model.opening_page(Pairing(named.end.rules, HUMAN), named.end)
    game = model.game._replace(origin=Opened(named.given, named))
    model = model._replace(page=model.page._replace(game=game))
    if named.bot:
        return model.showing(
            Review(game.last, blames=None if named.winner == named.bot else named.bot)
        )
    return model.showing(Replay(0).go(game, named.given))


def to_the_bot(model: Model, press: ToBot) -> list[Effect]:
    shown = model.shown
    if not model.game.named or (press == ToBot.ASK_BOT and shown.position.outcome):
        return []
    played = None
    if not (shown.is_latest or isinstance(model.mode, Variation)):
        played = shown.turns[shown.at + 1].position.last_square
    return [Visit("bot", AskBot(shown.position, played) if press == ToBot.ASK_BOT else ListGames())]


def player(named: NamedGame, side: Mark) -> str:
    """Return a side with its player, such as "Red (Your bot)"."""
    return f"{names.side(named.end.rules, side)} ({named.names[side == 'O']})"


def line_up(named: NamedGame) -> Element:
    """Return the region that stands in place of the choices of opponent and side."""
    first, second = (
        element("strong", element("span.unseen", f"{side}: "), name, data_side=side)
        for side, name in zip(names.sides(named.end.rules), named.names, strict=True)
    )
    return element("div", element("p.line-up", first, " against ", second), id="choices")


def panel(model: Model, usual: Panel) -> Panel:
    """Return a panel with the players' names, and with what was given or forfeited."""
    named, position = model.game.named, model.position
    if not named or isinstance(model.mode, Variation):
        return usual
    if position == named.end and named.winner in ("X", "O"):
        headline = f"{player(named, 'X' if named.winner == 'X' else 'O')} wins."
        usual = usual._replace(headline=headline)
    elif position == named.end and not named.winner:
        usual = usual._replace(headline="Both bots forfeit.")
    elif isinstance(model.mode, Replay):
        usual = usual._replace(headline=f"{player(named, position.turn)} to move")
    if position == named.end and named.forfeit:
        return usual._replace(detail=named.forfeit)
    if position.ply <= named.given and named.given:
        given = f"The first {named.given} moves were given, and are no bot's choice."
        return usual._replace(detail=f"{usual.detail} {given}")
    return usual


def ways_to_the_bot(model: Model) -> Element:
    named, buttons = model.game.named, []
    if named and named.bot:
        is_open = not model.position.outcome
        buttons.append(button("Try your bot here", ToBot.ASK_BOT, enabled=is_open))
        buttons.append(button("All its games", ToBot.LIST_GAMES))
    return element("div.buttons", *buttons, id="to-bot", hidden=not buttons)
