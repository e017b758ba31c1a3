"""The one way from a tap, a key or a typed move to a move, or to a remark that says why not."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, TypeAlias, assert_never

from ttt.game.errors import GameError, IllegalMoveError
from ttt.game.look import look_of
from ttt.game.notation import capital, move_format
from ttt.game.position import Position
from ttt.game.rules import Rules, Square
from ttt.markup import Element, element
from ttt.ui.parts import names
from ttt.ui.parts.actions import message, written
from ttt.ui.parts.effects import ON_SHOW, ClearField, Effect, Focus, Reveal, Share, Shared
from ttt.ui.parts.widgets import button, link_box

NAVIGATION = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End")
KEYS = "N and P go to the next and the previous legal move, and L lists them."
FOCUS_BOARD = Focus(f'{ON_SHOW} .board [tabindex="0"]')
SHOW_STATUS = Reveal(f"{ON_SHOW} .status")

_TYPED_MOVE = f"{ON_SHOW} [data-action=typed-move] input"
_LINK_BOX = f"{ON_SHOW} [readonly]"


class KeyPress(NamedTuple):
    """A key that is not for a field."""

    key: str
    ctrl: bool = False
    square: Square | None = None  # if one has the focus
    target: str = ""  # the id of what has the focus
    is_on_button: bool = False  # or on something else that Space presses, reached by keyboard

    @property
    def steps(self) -> int:
        """Forward or back in a lesson. A presenter's remote sends the paging keys."""
        if self.ctrl or (self.key == " " and self.is_on_button):
            return 0
        return (self.key in ("ArrowRight", "PageDown", " ")) - (self.key in ("ArrowLeft", "PageUp"))


@message
class Tap:
    square: Square
    by_touch: bool = False


@message
class Digit:
    """A key pressed on the board."""

    key: str


@message
class TypedMove:
    text: str


@message
class Point:
    """Move the keyboard's place on the board."""

    square: Square


@message
class Jump:
    """Move the keyboard's place from this square to the next legal one, or to the previous."""

    square: Square
    is_forward: bool


class Request(Enum):
    DESCRIBE = auto()
    LIST_MOVES = auto()
    COPY_AGAIN = auto()


Attempt: TypeAlias = Tap | Digit | TypedMove
BoardEvent: TypeAlias = Attempt | Point | Jump | Request | Shared


class BoardInput(NamedTuple):
    """The person's place on a board, and the page's last answer to them."""

    cursor: Square = 0  # the square that Tab reaches
    preview: Square | None = None  # a square that awaits a second tap, while the remark says so
    remark: str = ""  # takes the place of the last moves in the status
    is_repeat: bool = False  # flips as a remark is made again, so that it is also heard again
    unsent: Shared | None = None  # a link to copy by hand

    def saying(self, remark: str) -> "BoardInput":
        is_repeat = bool(remark) and remark == self.remark and not self.is_repeat
        return self._replace(remark=remark, is_repeat=is_repeat, preview=None)

    def cleared(self, remark: str = "") -> "BoardInput":
        """For another position."""
        return self.saying(remark)._replace(unsent=None)

    def ready_for(self, position: Position) -> "BoardInput":
        """Return this with the keyboard's place in the part of the board where a move must go."""
        keypad = _keypad(position, self.cursor)
        if not keypad or self.cursor in keypad:
            return self
        return self._replace(cursor=keypad[len(keypad) // 2])


class Answer(NamedTuple):
    input: BoardInput
    effects: list[Effect]
    square: Square | None = None  # the move that the screen should now make


def handle(state: BoardInput, event: BoardEvent, position: Position, refusal: str) -> Answer:
    """`refusal` is the screen's reason, if it has one, why no move can be made now."""
    match event:
        case Tap(square):
            return _attempt(state._replace(cursor=square), event, position, refusal)
        case Digit(key):
            keypad = _keypad(position, state.cursor)
            attempt = Tap(keypad[int(key) - 1]) if keypad and int(key) else event
            return _attempt(state, attempt, position, refusal)._replace(effects=[SHOW_STATUS])
        case TypedMove():
            answer = _attempt(state, event, position, refusal)
            if answer.square is None:  # selected, so that the next try replaces it
                return answer._replace(effects=[Focus(_TYPED_MOVE), SHOW_STATUS])
            reveal = Reveal(f"{ON_SHOW} .board, {_TYPED_MOVE}")
            return answer._replace(effects=[ClearField(_TYPED_MOVE), reveal])
        case Point(square):
            return Answer(state._replace(cursor=square), [FOCUS_BOARD])
        case Jump(square, is_forward):
            if not (legal := position.legal_squares):
                return Answer(state.saying(names.legal_moves(position)), [])
            way, size = 1 if is_forward else -1, position.rules.size
            nearest = min(legal, key=lambda each: (way * (each - square) - 1) % size)
            return Answer(state._replace(cursor=nearest), [FOCUS_BOARD])
        case Request.LIST_MOVES:
            return Answer(state.saying(names.legal_moves(position)), [SHOW_STATUS])
        case Request.DESCRIBE:
            return Answer(state.saying(names.describe(position)), [SHOW_STATUS])
        case Request.COPY_AGAIN:
            asked = state.unsent and state.unsent.asked
            return Answer(state, [Share(asked.fragment, asked.words)] if asked else [])
        case Shared():
            return _told(state, event)
        case _:
            assert_never(event)


def after(position: Position, attempt: Attempt) -> Position:
    """The position to which an attempt leads. Raises a `GameError` in the page's own words."""
    rules, look = position.rules, look_of(position.rules)
    if isinstance(attempt, Tap):
        is_taken = position.mark_at(attempt.square) and attempt.square not in position.legal_squares
        if is_taken and not look.has_falling_pieces and not look.where(position):
            raise GameError(f"that square is taken: {look.place(attempt.square)}")
        return position.place(position.aimed_at(attempt.square))
    text = look.as_notation(attempt.key if isinstance(attempt, Digit) else attempt.text)
    try:
        return position.play(text)
    except IllegalMoveError as error:  # any other error says how a move is written
        if rules.digit_names == "column" and text[:1].isalpha():
            raise GameError(*error.args, f". Type a column from 1 to {rules.width}") from None
        raise


def on_key(rules: Rules, press: KeyPress) -> Point | Jump | Digit | Request | None:
    """The keys of the WAI-ARIA grid pattern, whose arrows stop at the edges, and the digits."""
    key, ctrl = press.key, press.ctrl
    if press.square is None:
        return None
    if look_of(rules).has_few_legal_squares and key.lower() in ("n", "p", "l") and not ctrl:
        return Request.LIST_MOVES if key.lower() == "l" else Jump(press.square, key.lower() == "n")
    if key not in NAVIGATION:
        is_digit = len(key) == 1 and key.isdecimal() and not ctrl
        has_digits = rules.digit_names or look_of(rules).has_keypad
        return Digit(key) if is_digit and has_digits else None
    row, column = divmod(press.square, rules.width)
    last_row, last_column = rules.height - 1, rules.width - 1
    row, column = {
        "ArrowUp": (max(row - 1, 0), column),
        "ArrowDown": (min(row + 1, last_row), column),
        "ArrowLeft": (row, max(column - 1, 0)),
        "ArrowRight": (row, min(column + 1, last_column)),
        "Home": (0 if ctrl else row, 0),
        "End": (last_row if ctrl else row, last_column),
    }[key]
    return Point(row * rules.width + column)


@lru_cache(maxsize=2)
def typing(rules: Rules, prefix: str = "") -> tuple[Element, Element]:
    """The field for a move, in its two regions: by a board of small squares, or under More."""
    parts = move_field(rules, prefix)
    near, far = (parts, ()) if look_of(rules).is_dense else ((), parts)
    return (
        element("div.stack", *near, id=f"{prefix}typing", hidden=not near),
        element("div.stack", *far, id=f"{prefix}more-typing", hidden=not far),
    )


def move_field(rules: Rules, prefix: str) -> tuple[Element, ...]:
    name, about = f"{prefix}typed-move", f"{prefix}move-format"
    plain = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
    field = element(
        "input",
        id=name,
        type="text",
        placeholder="Type a move",
        aria_label="Your move",
        aria_describedby=about,
        enterkeyhint="go",
        **plain,
    )
    listing = None
    if look_of(rules).has_few_legal_squares:
        listing = button("List the legal moves", Request.LIST_MOVES)
    return (
        element("form.entry", field, element("button", "Play move"), **written(TypedMove)),
        element("p.note", f"{capital(move_format(rules))}.", id=about),
        element("div.buttons", button("Describe the board", Request.DESCRIBE), listing),
    )


def unsent_link(state: BoardInput, prefix: str = "") -> Element:
    unsent = state.unsent
    box = link_box(f"{prefix}link-text", unsent.text) if unsent else None
    is_worth_a_try = unsent and unsent.how == "cancelled"
    again = button("Copy it", Request.COPY_AGAIN) if is_worth_a_try else None
    return element("div.unsent", box, again, id=f"{prefix}unsent", hidden=not unsent)


def _keypad(position: Position, cursor: Square) -> tuple[Square, ...]:
    return () if position.outcome else look_of(position.rules).keypad(position, cursor)


def _attempt(state: BoardInput, attempt: Attempt, position: Position, refusal: str) -> Answer:
    if refusal:
        return Answer(state.saying(refusal), [])
    try:
        square = after(position, attempt).history[-1]
    except GameError as error:
        return Answer(state.saying(names.sentence(error)), [])
    is_by_touch = isinstance(attempt, Tap) and attempt.by_touch
    if is_by_touch and look_of(position.rules).is_dense and state.preview != square:
        remark = f"Tap {names.place(position.rules, square)} again to play it."
        if outlook := look_of(position.rules).outlooks(position).get(square):
            remark += f" It {outlook[1]}."
        return Answer(state.saying(remark)._replace(preview=square), [])
    return Answer(state, [], square)


def _told(state: BoardInput, report: Shared) -> Answer:
    """Some sheets have no Copy, or nothing at all, so the link is shown unless it has left."""
    match report.how:
        case "shared" | "copied":
            return Answer(state.cleared(report.confirmation), [SHOW_STATUS])
        case "cancelled":
            state = state.saying("Not sent. You can copy the link instead.")
            return Answer(state._replace(unsent=report), [Reveal(_LINK_BOX)])
        case "refused":
            state = state.saying("Copy the link from the box.")
            return Answer(state._replace(unsent=report), [Focus(_LINK_BOX)])
