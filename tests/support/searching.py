"""Holds the claims about a search to what that search must have seen, in any game."""


class SearchChecker:
    """For a checker that has `before`, `at`, `rival` and `is_solvable`.

    A search may leave out moves that look poor, so only a short loss is sure to have been seen.
    """

    SURE_SIGHT = 4

    def any_quick_pick(self):
        return True  # it says nothing of the board

    def any_sampled(self, games, began, percent):
        return 0 < began <= games and 0 <= percent <= 100

    def any_drew_bead(self, beads, total):
        """A learner that knows nothing has as many beads for each distinct move."""
        return beads == len(self.before.moves) // 2 and total // beads <= len(self.before.moves)

    def any_best_value(self, moves):
        return 0 < moves <= len(self.before.moves)

    def any_only_move(self):
        return self.before.moves == [self.at]

    def any_looked_ahead(self, depth):
        """It looked no further than the game goes, and had no loss in sight."""
        is_lost = self.before.loses_within(self.at, min(depth, self.SURE_SIGHT))
        return depth <= self.before.left and not is_lost

    any_estimate = any_looked_ahead

    def any_no_way_out(self):
        """The move does lose, and if it loses soon, then so does every other."""
        if self.is_solvable and self.before.value_of(self.at)[0] != self.rival:
            return False
        game, others = self.before, self.before.moves[:: 1 + len(self.before.moves) // 30]
        soon = (
            plies for plies in range(1, self.SURE_SIGHT + 1) if game.loses_within(self.at, plies)
        )
        plies = next(soon, None)
        return plies is None or all(game.loses_within(at, plies) for at in others)
