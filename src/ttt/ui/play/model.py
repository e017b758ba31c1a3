"""Everything the game screen knows, and every change to its games and scores."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import reduce
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ttt.game.position import Outcome, Position
from ttt.game.rules import Square
from ttt.players import adaptive
from ttt.players.adaptive import Level
from ttt.players.catalogue import LEARNER
from ttt.ui.parts.board_input import BoardInput
from ttt.ui.parts.screen import Ending
from ttt.ui.play.actions import OpenGame
from ttt.ui.play.game import HUMAN, Game, Pairing, PlayedHere, Swapped, Turn, WithFriend, new_game
from ttt.ui.play.modes.live import Live
from ttt.ui.play.modes.review import Review
from ttt.ui.play.modes.shown import Proof, Shown
from ttt.ui.play.modes.variations import Mode, OfGame, Variation, WinningLine
from ttt.ui.play.schooling import Pupil

if TYPE_CHECKING:  # these are loaded on first use
    from ttt.analysis import findings
    from ttt.analysis.findings import Advice
    from ttt.search.values import Value

_MOST_PAGES = 100  # beyond these, a game is kept only if the way back leads to it


class Page(NamedTuple):
    """A place for a game, which entries of the browser's history name by its key."""

    key: int
    game: Game
    mode: Mode


class Result(NamedTuple):
    """A point of some pairing's score."""

    game: int  # its number, so that no game can count twice
    pairing: Pairing
    outcome: Outcome


class Discarded(NamedTuple):
    """What one press has taken away. It is kept until the person moves."""

    page: Page
    results: tuple[Result, ...]  # those that were emptied, and the game's own
    has_score: bool  # whether any were emptied


class Moment(NamedTuple):
    """What belongs to the position on show, and goes when that changes."""

    hint: Advice | Literal["wanted"] | None = None
    advice: str = ""  # the coach's last answer
    proof: Proof | None = None  # of the win that it speaks of
    is_fresh: bool = False  # the last move has only just been made


class Values(NamedTuple):
    position: Position
    by_square: tuple[tuple[Square, Value], ...]
    games: tuple[int, ...]  # how many continue to a win for X, for O, and to a draw


class Reading(NamedTuple):
    """A file is on its way."""

    asked: OpenGame | None = None  # meanwhile


class Notice(NamedTuple):
    text: str = ""
    is_error: bool = False


class Model(NamedTuple):
    page: Page = Page(0, new_game(0, Pairing()), Live())
    others: tuple[Page, ...] = ()  # in the order in which the way back leads to them
    results: tuple[Result, ...] = ()
    discarded: tuple[Discarded, ...] = ()  # the latest first
    games_begun: int = 1
    pupils: tuple[Pupil, ...] = ()

    input: BoardInput = BoardInput()
    moment: Moment = Moment()
    values: Values | None = None
    shows_values: bool = False
    shows_numbers: bool = False
    board_error: str = ""  # why a board of the person's own was refused
    opening: Reading | Notice = Notice()  # of Open a game

    @property
    def game(self) -> Game:
        return self.page.game

    @property
    def mode(self) -> Mode:
        return self.page.mode

    @property
    def shown(self) -> Shown:
        return self.page.mode.shown(self.page.game)

    @property
    def position(self) -> Position:
        return self.shown.position

    @property
    def base(self) -> OfGame:
        """The mode of the real game, which a variation returns to."""
        mode = self.mode
        return mode.back if isinstance(mode, Variation) else mode

    @property
    def review(self) -> Review | None:
        return base if isinstance(base := self.base, Review) else None

    @property
    def is_brief(self) -> bool:
        """Whether the board shows why a game was lost, with one sentence."""
        return isinstance(self.mode, Review) and self.mode.is_brief

    @property
    def reviewed(self) -> findings.Appraisal | None:
        """What the review has found, less any ring that the move values have since refuted."""
        found = self.review.found if self.review else None
        if not (found and self.values):
            return found
        return found.knowing(self.values.position, dict(self.values.by_square))

    @property
    def finding(self) -> findings.Finding | None:
        """What the review says of the move that the game went on with from the position on show."""
        found = None if isinstance(self.mode, WinningLine) else self.reviewed
        return found.finding_at(self.position) if found else None

    @property
    def values_on_show(self) -> dict[Square, Value]:
        """The move values, in which the review's proofs take the place of estimates."""
        if not (self.shows_values and self.values and self.values.position == self.position):
            return {}
        values, found = dict(self.values.by_square), self.reviewed
        return found.settling(self.position, values) if found else values

    @property
    def is_advising(self) -> bool:
        return self.input.remark == self.moment.advice != ""

    @property
    def proof(self) -> Proof | None:
        """The forced win that the page is speaking of."""
        if isinstance(self.mode, WinningLine):
            return None
        if self.is_advising and self.moment.proof:
            return self.moment.proof
        return self.mode.proof() if isinstance(self.mode, Review) else None

    @property
    def ending(self) -> Ending | None:
        """Of a game in the score, or with a distant friend. At one device, somebody has won."""
        game, outcome = self.game, self.game.position.outcome
        if not outcome or not isinstance(self.mode, Live):
            return None
        if not (isinstance(game.origin, WithFriend) or self._own_result()):
            return None
        if outcome == "draw":
            return "draw"
        return "win" if game.pairing.opponent == HUMAN or outcome == game.pairing.side else "loss"

    @property
    def way_back(self) -> Page | None:
        if self.discarded:
            return self.discarded[0].page
        return next(filter(self._is_worth_a_return, self.others), None)

    @property
    def unsent(self) -> list[Page]:
        """The games with a move that a distant friend has yet to be sent."""
        pages = (self.page, *filter(self._is_worth_a_return, self.others))
        return [page for page in pages if page.game.has_unsent_move]

    @property
    def pupil(self) -> Pupil:
        """The learner of the game on show."""
        rules = self.game.pairing.rules
        return next((pupil for pupil in self.pupils if pupil.rules == rules), Pupil(rules))

    @property
    def shows_beads(self) -> bool:
        """Whether the move values are the learner's own. A review keeps to what is proven."""
        return self.shows_values and self.game.pairing.opponent == LEARNER and not self.review

    def with_pupil(self, pupil: Pupil) -> Model:
        others = (each for each in self.pupils if each.rules != pupil.rules)
        return self._replace(pupils=(*others, pupil))

    def outcomes(self, pairing: Pairing) -> list[Outcome]:
        pairing = pairing.for_score
        return [result.outcome for result in self.results if result.pairing == pairing]

    def next_level(self, pairing: Pairing) -> Level | None:
        """Of the adaptive opponent, in a game that began now."""
        if pairing.opponent != adaptive.NAME:
            return None
        return reduce(lambda at, result: at.after(result, "O"), self.outcomes(pairing), Level())

    def saying(self, remark: str) -> Model:
        return self._replace(input=self.input.saying(remark))

    def now(self, **changes: Any) -> Model:
        return self._replace(moment=self.moment._replace(**changes))

    def with_mode(self, mode: Mode) -> Model:
        """For a mode that shows the same position."""
        return self._replace(page=self.page._replace(mode=mode))

    def with_review(self, review: Review) -> Model:
        mode = self.mode
        return self.with_mode(replace(mode, back=review) if isinstance(mode, Variation) else review)

    def showing(self, mode: Mode, remark: str = "") -> Model:
        return self._turning_to(self.page._replace(mode=mode), remark)

    def going_to(self, index: int, remark: str = "") -> Model:
        return self.showing(self.mode.go(self.game, index), remark)

    def with_moves(
        self, turns: tuple[Turn, ...], undone: tuple[Turn, ...] = (), remark: str = ""
    ) -> Model:
        """The one place where a game gains or loses its point."""
        game = self.game._replace(turns=turns, undone=undone)
        results = self._results_without(game)
        if game.scores and game.position.outcome:
            outcome = game.unswapped(game.position.outcome)
            results += (Result(game.number, game.pairing.for_score, outcome),)
        return self._replace(results=results)._turning_to(Page(self.page.key, game, Live()), remark)

    def discarding(self, scores: Collection[Pairing] = ()) -> Model:
        """Empty these scores, and keep them and the game on show for the way back."""
        emptied = {pairing.for_score for pairing in scores}
        lost = tuple(result for result in self.results if result.pairing in emptied)
        game, latest = self.game, self.discarded[:1]
        is_kept_already = any(each.page.game.number == game.number for each in latest)
        if not lost and (is_kept_already or not (game.is_own or game.is_from_elsewhere)):
            return self
        discarded = Discarded(
            self.page, tuple(dict.fromkeys(lost + self._own_result())), bool(lost)
        )
        results = tuple(result for result in self.results if result.pairing not in emptied)
        return self._replace(results=results, discarded=(discarded, *self.discarded))

    def starting(self, pairing: Pairing, remark: str = "", *, swaps: bool = False) -> Model:
        """A new game, in place of the one on show. Two people keep their sides unless they swap."""
        was_swapped = self.game.terms == Swapped() and pairing == self.game.pairing
        terms = Swapped() if was_swapped != swaps else self.next_level(pairing)
        game = new_game(self.games_begun, pairing)._replace(terms=terms)
        page = Page(self.page.key, game, Live())
        return self._replace(games_begun=self.games_begun + 1)._turning_to(page, remark)

    def opening_page(
        self, pairing: Pairing, position: Position, link: str = "", given: int = 0
    ) -> Model:
        """A game from a link or a record, beside the one on show."""
        number, left = self.games_begun, (self.page, *self.others)
        others = left[:_MOST_PAGES] + tuple(filter(self._is_worth_a_return, left[_MOST_PAGES:]))
        model = self._replace(games_begun=number + 1, others=others, opening=Notice())
        game = new_game(number, pairing, position, link, given)
        game = game._replace(terms=self.next_level(pairing))
        return model._turning_to(Page(number, game, Live())).now(is_fresh=True)

    def resuming(self, key: int) -> Model:
        """With the game that Back or Forward has led to."""
        pages = (self.page, *self.others)
        page = next((page for page in pages if page.key == key), self.page)
        others = tuple(each for each in pages if each is not page)
        return self._replace(others=others, opening=Notice())._turning_to(page)

    def returning(self) -> Model:
        """By the way back. The game on show goes last, so that each has its turn."""
        if not (page := self.way_back):
            return self
        others = tuple(each for each in (*self.others, self.page) if each.key != page.key)
        model = self._replace(others=others)
        if self.discarded:
            restored = self._results_without(page.game) + self.discarded[0].results
            model = model._replace(results=restored, discarded=self.discarded[1:])
        return model._turning_to(page)

    def _turning_to(self, page: Page, remark: str = "") -> Model:
        state, rules = self.input.cleared(remark), page.game.pairing.rules
        if rules != self.game.pairing.rules:
            state = state._replace(cursor=rules.central_first[0] if rules.is_large else 0)
        if (shown := page.mode.shown(page.game)).waits_for == "person":
            state = state.ready_for(shown.position)
        model = self._replace(page=page, input=state, moment=Moment())
        is_learning = page.game.pairing.opponent == LEARNER
        return model.with_pupil(model.pupil.following(page.game)) if is_learning else model

    def _own_result(self) -> tuple[Result, ...]:
        return tuple(result for result in self.results if result.game == self.game.number)

    def _results_without(self, game: Game) -> tuple[Result, ...]:
        return tuple(result for result in self.results if result.game != game.number)

    def _is_worth_a_return(self, page: Page) -> bool:
        """A game that was only looked at is not. Its link or its record opens it again."""
        game = page.game
        if isinstance(game.origin, WithFriend):
            later = (each.game for each in (self.page, *self.others))
            is_answered = any(each.number > game.number and each.continues(game) for each in later)
            return (game.is_own or game.is_from_elsewhere) and not is_answered
        is_another_score = game.pairing != self.game.pairing and bool(self.outcomes(game.pairing))
        return game.is_own or (is_another_score and isinstance(game.origin, PlayedHere))
