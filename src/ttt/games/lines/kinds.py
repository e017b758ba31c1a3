"""The kinds of claim that k in a row makes, each with its promise and its sentence.

A *threat* is a square on which a side could complete a line at once. With gravity, a threat *waits*
while the cell under it is empty. In Gomoku, an *open three* can become four with both ends free.
"""

from ttt.players.claims import ClaimKind

FIVE_RULES = (
    "complete a line of its own",
    "block the other side's line",
    "take the centre",
    "take a free corner",
    "take whatever is left",
)


class LineKind(ClaimKind):
    """The claims about a move. The comment above each says what it promises of that move."""

    # It completes a line.
    WINS = "{it} completes a line and wins."
    # It takes a threat of the rival's.
    BLOCKS = "{it} blocks a line that {rival} could complete."
    # It leaves `numbers[0]` threats, two or more, and the rival none.
    FORKS = "{it} makes a fork: {count} ways to win, and {rival} can stop only one."
    # It does both of those.
    BLOCKS_AND_FORKS = (
        "{it} blocks, and makes a fork: {count} ways to win, and {rival} can stop only one."
    )
    # The rival could have forked, and now cannot.
    PREVENTS_FORK = "{it} prevents a fork: two threats at once by {rival}."
    # The same holds once the blocks that it forces have been played.
    DISPELS_FORK = "{it} prevents a fork by making a threat that {rival} must block."
    # It leaves a threat, and the rival none.
    THREATENS = "{it} makes a threat that {rival} must block."
    # There are other moves, and each of them leaves the rival a threat.
    ONLY_SAFE_MOVE = "Every other column hands {rival} a win."
    # It lies on an open line that holds a mark of the mover's.
    BUILDS = "{it} adds to a line of its own."
    # No legal move does that.
    NOTHING_TO_BUILD = "{it} had no line to add to, and picked a free square."
    # It lies on `numbers[0]` unblocked lines that the mover has turns enough to fill.
    ON_OPEN_LINES = "{it} lies on {count} line{s} still open to {me}."
    # The rival's one threat, at `square`, is still there.
    LEAVES_THREAT = "{it} left {square} unblocked."
    # With gravity, it gives the rival a threat at `square`.
    OPENS_WIN = "{it} went into a poisoned column: {rival} can complete a line on top of it."
    # The rival can now fork at `square`.
    ALLOWS_FORK = "{it} left {rival} a fork at {square}: two threats at once."
    # It follows rule number `numbers[0]` of the five.
    RULE = "Rule {0}: {name}."

    # In misère, every reply to it completes a line.
    TRAPS = "{it} wins: every move left to {rival} completes a line."
    # In misère it completes no line, though another move would.
    AVOIDS_LINE = "{it} avoids completing a line."
    # In misère, every move completes a line.
    ONLY_LINES_LEFT = "Every move left completes a line."
    # In misère it completes a line, though another move would not.
    COMPLETES_LINE = "{it} completed a line when it did not have to."
    # In misère, it is the move that adds least to its own lines and completes none.
    KEEPS_APART = "{it} completes no line, and was picked to keep its marks apart."

    # It makes a threat that waits at `square`, on the odd row `numbers[0]`.
    ODD_THREAT = "{it} makes an odd threat: {square}, row {0}. Odd rows favour {first}."
    # It does so on an even row. Both are said only where the rows are even in number.
    EVEN_THREAT = "{it} makes an even threat: {square}, row {0}. Even rows favour {second}."
    # It makes `square` and the cell above it both threats of the mover's.
    STACKS_THREATS = "{it} makes stacked threats in {square}, one above the other."
    # It makes a threat that waits right above `square`, which is playable.
    POISONS_COLUMN = "{it} makes {square} a poisoned column: if {rival} plays there, {me} wins."
    # It is not `square`, which is playable and right under a threat of the rival's.
    SHUNS_COLUMN = "{it} keeps out of {square}, a poisoned column where {rival} would win."
    # It uncovers the mover's threat at `square`, and the rival can block there safely.
    SPOILS_THREAT = "{it} spoiled a poisoned column: {rival} can now block on top of it."

    # It makes one threat, and leaves the rival none.
    FOUR = "{it} makes a four, which {rival} must block."
    # It makes one open three, and leaves neither side a threat.
    OPEN_THREE = "{it} makes an open three."
    # It does so in more than one direction.
    TWO_THREES = "{it} makes a double three: open threes that cross."
    # It makes a four, and an open three in another direction.
    FOUR_THREE = "{it} makes a four-three: a four and an open three together."
    # The rival had an open three, and now has neither that nor a threat.
    BLOCKS_THREE = "{it} blocks an open three."
    # The rival's open three is still there, and the mover has no threat.
    LEAVES_THREE = "{it} left {rival} an open three."

    def simply(self) -> str:
        return {
            LineKind.LEAVES_THREAT: "{rival} had {count} in a line here.",
            LineKind.ALLOWS_FORK: "This move let {rival} make two ways to win.",
            LineKind.OPENS_WIN: "This move let {rival} win on top of it.",
            LineKind.COMPLETES_LINE: "This move made a line, and a line loses.",
        }.get(self, "")

    def name_for(self, number: int) -> str:
        return FIVE_RULES[number - 1] if self is LineKind.RULE else ""
