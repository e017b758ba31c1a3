"""Holds a claim to what its kind promises, on a `Grid`."""

from support.grid import RIVAL, Grid
from support.searching import SearchChecker

_SOLVABLE = 9  # free squares; three more with gravity


class Checker(SearchChecker):
    """Each method is a kind of claim about one move. None means too large to tell."""

    def __init__(self, position, square):
        self.before, self.at = Grid.of(position), square
        self.after = self.before.put(square)
        self.me, self.rival = self.before.turn, self.after.turn
        self.others = [at for at in self.before.moves if at != square]
        self.is_line = self.before.completes(square, self.me)
        self.is_solvable = self.before.cells.count(".") <= _SOLVABLE + 3 * self.before.drops

    def holds(self, claim):
        name = claim.kind.name.lower()
        lines = [
            frozenset(at for at in range(line.bit_length()) if line >> at & 1)
            for line in claim.lines
        ]
        if not all(line in self.before.runs(min(line)) for line in lines):
            return False
        if hasattr(self, f"worth_{name}"):
            return getattr(self, f"worth_{name}")(*claim.numbers) if self.is_solvable else None
        if hasattr(self, f"misere_{name}"):
            return self.before.line_loses and bool(getattr(self, f"misere_{name}")(lines))
        if hasattr(self, f"any_{name}"):
            return bool(getattr(self, f"any_{name}")(*claim.numbers))
        named = () if claim.square is None else (claim.square,)
        return not self.before.line_loses and bool(
            getattr(self, name)(lines, *claim.numbers, *named)
        )

    def _all_lack(self, count, grid, side, lines):
        wanted = sorted(side * (grid.length - count) + "." * count)
        return all(sorted(grid.held(line)) == wanted for line in lines)

    def _presses(self, lines):
        is_safe = not self.is_line and not self.after.threats(self.rival)
        return (
            is_safe
            and self.after.threats(self.me)
            and self._all_lack(1, self.after, self.me, lines)
        )

    def wins(self, lines):
        return self.is_line and self._all_lack(0, self.after, self.me, lines)

    def blocks(self, lines):
        is_shown = self._all_lack(1, self.before, self.rival, lines)
        return self.at in self.before.threats(self.rival) and is_shown

    def forks(self, lines, count):
        return self._presses(lines) and len(self.after.threats(self.me)) == count == len(lines) > 1

    def blocks_and_forks(self, lines, count):
        return self.blocks([]) and self.forks(lines, count)

    def threatens(self, lines):
        return self._presses(lines)

    def prevents_fork(self, lines):
        is_safe = not self.after.threats(self.rival) and not self.after.forks(self.rival)
        is_theirs = all(self.me not in self.before.held(line) for line in lines)
        return self.before.forks(self.rival) and is_safe and is_theirs

    def dispels_fork(self, lines):
        grid = self.after
        while blocks := grid.threats(RIVAL[grid.turn]):
            if grid.threats(grid.turn) or len(blocks) > 1:
                return False
            grid = grid.put(blocks[0])
        is_gone = not grid.forks(self.rival) and not grid.threats(self.rival)
        return self.before.forks(self.rival) and self._presses(lines) and is_gone

    def only_safe_move(self, lines):
        hands_over = (self.before.put(at).threats(self.rival) for at in self.others)
        is_safe = not self.after.threats(self.rival)
        return self.before.drops and self.others and all(hands_over) and is_safe

    def _builds(self, at):
        held = map(self.before.held, self.before.runs(at))
        return any(self.me in marks and self.rival not in marks for marks in held)

    def builds(self, lines):
        return self._builds(self.at)

    def nothing_to_build(self, lines):
        return not any(map(self._builds, self.before.moves))

    def on_open_lines(self, lines, count):
        held = map(self.after.held, self.after.runs(self.at))
        turns = self.after.left // 2
        return 0 < count == sum(self.rival not in at and at.count(".") <= turns for at in held)

    def rule(self, lines, number):
        free = self.before.moves
        offers = [self.before.threats(self.me), self.before.threats(self.rival)]
        offers += [[at for at in free if at in kind] for kind in ([4], [0, 2, 6, 8], free)]
        return self.at in offers[number - 1] and not any(offers[: number - 1])

    def misses_win(self, lines, square):
        return not self.is_line and square in self.before.threats(self.me) and square in lines[0]

    def leaves_threat(self, lines, square):
        is_left = square in self.after.threats(self.rival) and not self.is_line
        return self.before.threats(self.rival) == [square] and is_left and square in lines[0]

    def opens_win(self, lines, square):
        is_on_top = self.before.drops and square == self.at - self.before.width
        return is_on_top and not self.is_line and square in self.after.threats(self.rival)

    def allows_fork(self, lines, square):
        forked = self.after.put(square)
        is_shown = len(lines) > 1 and self._all_lack(1, forked, self.rival, lines)
        return self.after.forks(self.rival, [square]) and not forked.threats(self.me) and is_shown

    def _waits(self, grid, at, side):
        return grid.cells[at] == "." and at not in grid.moves and grid.completes(at, side)

    def _row_threat(self, lines, row, square):
        grid, height = self.after, len(self.after.cells) // self.after.width
        is_new = self._waits(grid, square, self.me) and not self.before.completes(square, self.me)
        is_shown = square in lines[0] and self._all_lack(1, grid, self.me, lines)
        return is_new and is_shown and height % 2 == 0 and row == height - square // grid.width

    def odd_threat(self, lines, row, square):
        return row % 2 == 1 and self._row_threat(lines, row, square)

    def even_threat(self, lines, row, square):
        return row % 2 == 0 and self._row_threat(lines, row, square)

    def stacks_threats(self, lines, square):
        pair = square, square - self.after.width
        are_there = all(
            self.after.cells[at] == "." and self.after.completes(at, self.me) for at in pair
        )
        return are_there and not all(self.before.completes(at, self.me) for at in pair)

    def _is_poisoned(self, grid, square, side):
        """For `side`, which would not win there, and would lose on top."""
        above, played = square - grid.width, grid.put(square, side)
        is_playable = square in grid.moves and not grid.completes(square, side)
        return is_playable and above in played.threats(RIVAL[side])

    def poisons_column(self, lines, square):
        is_new = not self.before.completes(square - self.after.width, self.me)
        return is_new and self._is_poisoned(self.after, square, self.rival)

    def shuns_column(self, lines, square):
        return square != self.at and self._is_poisoned(self.before, square, self.me)

    def spoils_threat(self, lines, square):
        was_poisoned = self._waits(self.before, square, self.me) and square in self.after.moves
        return was_poisoned and not self.after.put(square).threats(self.me)

    def _rays(self, grid, side):
        """Each straight line across the board as its squares, and as text with `side` as `x`."""
        height = len(grid.cells) // grid.width
        places = {(y, x): y * grid.width + x for y in range(height) for x in range(grid.width)}
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
            for y, x in (at for at in places if (at[0] - down, at[1] - across) not in places):
                steps = ((y + down * n, x + across * n) for n in range(max(height, grid.width)))
                ray = [places[at] for at in steps if at in places]
                yield ray, "".join(grid.cells[at] for at in ray).replace(side, "x")

    def _threes(self, grid, side, through=None):
        """The rays with an open three, as the books list its shapes."""
        return [
            ray
            for ray, text in self._rays(grid, side)
            if any(
                text[at : at + 6] in ("..xxx.", ".xxx..", ".x.xx.", ".xx.x.")
                and through in (None, *ray[at : at + 6])
                for at in range(len(text))
            )
        ]

    def four(self, lines):
        return (
            self._presses(lines) and len(self.after.threats(self.me)) == 1 and self.at in lines[0]
        )

    def four_three(self, lines):
        across = (ray for ray in self._threes(self.after, self.me, self.at))
        return self.four(lines[:1]) and any(not lines[0] <= set(ray) for ray in across)

    def _makes_threes(self):
        is_calm = not self.after.threats(self.me) and not self.after.threats(self.rival)
        return is_calm * len(self._threes(self.after, self.me, self.at))

    def open_three(self, lines):
        return self._makes_threes() == 1

    def two_threes(self, lines):
        return self._makes_threes() > 1

    def blocks_three(self, lines):
        is_safe = not self._threes(self.after, self.rival) and not self.after.threats(self.rival)
        return self._threes(self.before, self.rival) and is_safe

    def leaves_three(self, lines):
        return self._threes(self.after, self.rival) and not self.after.threats(self.me)

    def misere_traps(self, lines):
        return not self.is_line and self.after.moves == self.after.threats(self.rival) != []

    def misere_avoids_line(self, lines):
        return not self.is_line and self.before.threats(self.me)

    def misere_only_lines_left(self, lines):
        return self.before.moves == self.before.threats(self.me)

    def misere_completes_line(self, lines):
        return self.is_line and self.before.moves != self.before.threats(self.me)

    def misere_keeps_apart(self, lines):
        return not self.is_line

    def worth_forces_win(self, within=999):
        winner, moves = self.before.value_of(self.at)
        return winner == self.me and moves <= within

    def worth_keeps_draw(self):
        return self.before.value_of(self.at)[0] != self.rival

    def worth_only_draw(self):
        rest = {self.before.value_of(at)[0] for at in self.others}
        return self.before.value_of(self.at)[0] == "draw" and rest == {self.rival}

    def worth_all_lose(self):
        return self.before.value[0] == self.rival

    def worth_allows_win(self):
        return self.before.value_of(self.at)[0] == self.rival

    def worth_none_better(self):
        return self.before.value_of(self.at) == self.before.value

    def worth_holds_longest(self):
        return self.worth_all_lose() and self.worth_none_better()
