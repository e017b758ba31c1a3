"""`view(model)`: every region of the page that can change, each with an `id`."""

from ttt.game.notation import move_format
from ttt.game.position import Mark
from ttt.ui import places
from ttt.ui.choices import GAME_TEXTS, HUMAN, opponents
from ttt.ui.markup import Element, element, select
from ttt.ui.model import Model
from ttt.ui.views import art
from ttt.ui.views.board import board
from ttt.ui.views.coach import coach
from ttt.ui.views.status import status

_RESETS = "Switching resets the score."


def view(model: Model) -> list[Element]:
    alert = element("p", model.alert, id="alert", role="alert")
    if model.lab and model.is_lab_open:
        from ttt.ui.lab.view import view as lab_view

        return [alert, *lab_view(model.lab, model.position)]
    text = GAME_TEXTS[model.pairing.game]
    return [
        alert,
        element("h1", text.title, id="title"),
        element("p.note", text.rule, id="rule"),
        _opponent(model),
        board(model),
        status(model),
        _score(model),
        _more_games(model),
        element(
            "p.note", f"{places.capital(move_format(model.position.rules))}.", id="move-format"
        ),
        coach(model),
    ]


def title(model: Model) -> str:
    name = "Search lab" if model.is_lab_open else GAME_TEXTS[model.pairing.game].title
    site = GAME_TEXTS["classic"].title
    return site if name == site else f"{name} · {site}"


def _choice(action: str, label: str, options: dict[str, str], chosen: str, about: str) -> Element:
    return element(
        "div.choice",
        element("label", label, for_=action),
        select(action, options, chosen, aria_describedby=f"{action}-about"),
        element("p.note", f"{about} ", element("span.resets", _RESETS), id=f"{action}-about"),
        id=f"{action}-choice",
    )


def _opponent(model: Model) -> Element:
    game, chosen, _ = model.pairing
    offered = opponents(game, chosen)
    labels = {name: opponent.label for name, opponent in offered.items()}
    return _choice("opponent", "Opponent", labels, chosen, offered[chosen].about)


def _more_games(model: Model) -> Element:
    game, opponent, side = model.pairing
    titles = {name: text.title for name, text in GAME_TEXTS.items()}
    about_side = "You move first." if side == "X" else "The computer moves first."
    if opponent == HUMAN:
        about_side = "Between friends, X moves first."
    return element(
        "div.stack",
        _choice("game", "Game", titles, game, GAME_TEXTS[game].about),
        _choice("side", "Play as", {"X": "X", "O": "O"}, side, about_side),
        id="choices",
    )


def _score(model: Model) -> Element:
    position, pairing = model.position, model.pairing

    def side(mark: Mark, wins: int) -> Element:
        owner = "Computer" if pairing.is_computer(mark) else "You"
        if pairing.opponent == HUMAN:
            owner = f"Player {mark}"
        token = element("span.token", art.MARK, data_token=mark)
        return element(
            "div",
            element("dt", token, element("span.unseen", f"{mark} wins: "), owner),
            element("dd", str(wins), data_score=mark.lower()),
            data_side=mark,
            data_active=(position.outcome or position.turn) == mark,
        )

    x_wins, o_wins, draws = model.score
    return element(
        "dl.score",
        side("X", x_wins),
        element(
            "div",
            element("dt", "Draws"),
            element("dd", str(draws), data_score="draw"),
            data_active=position.outcome == "draw",
        ),
        side("O", o_wins),
        id="score",
        data_style=art.style_of(position.rules),
    )
