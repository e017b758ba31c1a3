"""Checks of claimed wins that trust only the rules of the game."""

from ttt import Meter
from ttt.game.position import other
from ttt.game.rules import squares_in
from ttt.games.lines.forcing import Threats
from ttt.meter import finish


def gaps(rules, mine, theirs, missing):
    return [
        line & ~mine
        for line in rules.lines
        if not line & theirs and (line & ~mine).bit_count() == missing
    ]


def win_by_fours(rules, mine, theirs, depth=99, failed=None):
    """The first square of a win in which every move makes a four. It tries every order of them."""
    failed = set() if failed is None else failed
    if (mine, theirs) in failed:
        return None
    if fives := gaps(rules, mine, theirs, 1):
        return fives[0].bit_length() - 1
    dangers, pairs = set(gaps(rules, theirs, mine, 1)), gaps(rules, mine, theirs, 2)
    for square in {square for pair in pairs for square in squares_in(pair)} if depth else ():
        if dangers <= {1 << square}:
            blocks = {pair ^ 1 << square for pair in pairs if pair >> square & 1}
            if len(blocks) > 1:
                return square
            after = mine | 1 << square, theirs | blocks.pop()
            if win_by_fours(rules, *after, depth - 1, failed) is not None:
                return square
    failed.add((mine, theirs))
    return None


def has_win_by_fours(position):
    sides = position.marks(position.turn), position.marks(other(position.turn))
    return win_by_fours(position.rules, *sides) is not None


def replay(position):
    """Play the threat search's win out against every defence. Returns the positions met."""
    threats, attacker, won = Threats(position.rules, Meter()), position.turn, set()

    def attack(position):
        if position in won or position.completing_squares(attacker):
            return
        square = finish(threats.win(position))
        assert square is not None, position.moves
        after = position.place(square)
        assert not after.completing_squares(after.turn), after.moves
        # Against a four, any move but a block loses at once.
        for reply in after.completing_squares(attacker) or after.legal_squares:
            attack(after.place(reply))
        won.add(position)

    attack(position)
    return len(won)
