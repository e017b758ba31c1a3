"""The kinds of claim that Ultimate makes. Where one names a board, `numbers[0]` is that board."""

from ttt.game.rules import SQUARE_NAMES
from ttt.players.claims import ClaimKind


class BoardKind(ClaimKind):
    """What a move does to the small boards, each with the sentence that says so."""

    # It completes a line of boards.
    WINS = "{it} completes a line and wins."
    # It wins that board, and not the game.
    TAKES_BOARD = "{it} wins the {name} board."
    # It takes a square on which the rival could have won that board.
    BLOCKS_BOARD = "{it} blocks a line of {rival}'s in the {name} board."
    # It makes a new square on which the mover could win that board.
    THREATENS_BOARD = "{it} threatens to win the {name} board."
    # The rival must reply in that board, and cannot win it at once.
    SENDS_TO = "{it} sends {rival} to the {name} board."
    # The rival must reply in that board, and can win it at `square`.
    OFFERS_BOARD = "{it} sends {rival} to the {name} board, which {rival} can win at {square}."
    # The rival may reply in several boards, and can win none at once.
    FREES = "{it} gives {rival} a free choice of board."
    # The rival may reply in several boards, and can win that one at `square`.
    FREES_TO_WIN_BOARD = "{it} gives {rival} a free choice, and a board to win at {square}."

    def name_for(self, number: int) -> str:
        return SQUARE_NAMES[number]
