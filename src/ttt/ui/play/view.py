"""`view(model)`: every region of the game screen that can change, each with an `id`."""

from ttt.game.notation import capital, move_format
from ttt.game.position import Mark
from ttt.ui.parts import art
from ttt.ui.parts.markup import Element, element, select
from ttt.ui.play import choices
from ttt.ui.play.actions import ChooseGame, ChooseOpponent, ChooseSide
from ttt.ui.play.choices import HUMAN
from ttt.ui.play.model import Model
from ttt.ui.play.views.analysis import offers, stepper
from ttt.ui.play.views.board import game_board
from ttt.ui.play.views.coach import coach
from ttt.ui.play.views.status import status

_RESETS = "Switching resets the score."


def view(model: Model) -> list[Element]:
    rules = model.pairing.rules
    return [
        element("h1", choices.game_of(rules).title, id="title", tabindex=-1),
        element("p.note", choices.aim(rules), id="rule"),
        _opponent(model),
        game_board(model),
        stepper(model),
        status(model),
        offers(model),
        _score(model),
        _more_games(model),
        element("p.note.error", model.board_error, id="board-error", aria_live="polite"),
        element("p.note", f"{capital(move_format(rules))}.", id="move-format"),
        coach(model),
    ]


def _choice(
    name: str, label: str, action: type, options: dict[str, str], chosen: str, about: str
) -> Element:
    return element(
        "div.choice",
        element("label", label, for_=name),
        select(action, options, chosen, id=name, aria_describedby=f"{name}-about"),
        element("p.note", f"{about} ", element("span.resets", _RESETS), id=f"{name}-about"),
        id=f"{name}-choice",
    )


def _opponent(model: Model) -> Element:
    rules, chosen, _ = model.pairing
    offered = choices.opponents(rules, chosen)
    labels = {name: card.label for name, card in offered.items()}
    return _choice("opponent", "Opponent", ChooseOpponent, labels, chosen, offered[chosen].about)


def _more_games(model: Model) -> Element:
    rules, opponent, side = model.pairing
    about_game = choices.game_of(rules).about
    about_side = "You move first." if side == "X" else "The computer moves first."
    sides = _choice("side", "Play as", ChooseSide, {"X": "X", "O": "O"}, side, about_side)
    return element(
        "div.stack",
        _choice("game", "Game", ChooseGame, choices.games(rules), rules.name, about_game),
        None if opponent == HUMAN else sides,
        id="choices",
    )


def _score(model: Model) -> Element:
    position, pairing = model.position, model.pairing

    def side(mark: Mark, wins: int) -> Element:
        owner = "Computer" if mark != pairing.side else "You"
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
