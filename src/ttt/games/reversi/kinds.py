"""The kinds of claim that Reversi makes."""

from ttt.players.claims import ClaimKind


class DiscKind(ClaimKind):
    """What a move does, each with the sentence that says so."""

    # Its square is a corner.
    TAKES_CORNER = "{it} takes a corner, which can never be turned."
    # The rival is to move and can take the corner `square`. Some other move would not allow that.
    GIVES_CORNER = "{it} lets {rival} take the corner at {square}."
    # The rival is to move and has just `numbers[0]` moves. Some other move would leave more.
    LEAVES_FEW = "{it} leaves {rival} only {count} move{s}."
    # The game goes on, and the rival has no move.
    FORCES_PASS = "{it} leaves {rival} no move, so {me} plays again."

    # With best play from here the mover wins by `numbers[0]` discs, and this move keeps that.
    WINS_BY = "Best play wins by {0} discs."
    # With best play from here the mover loses by `numbers[0]` discs, and this move by no more.
    LOSES_BY = "Best play loses by {0} discs."
    # Every move loses, as a search saw that did not count by how much.
    SAW_ALL_LOSE = "The search saw every move lose."
