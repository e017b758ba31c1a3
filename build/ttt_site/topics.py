"""The help: Markdown with computed figures and diagrams, for its own pages and the game's."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from jinja2 import Environment
from markdown_it import MarkdownIt
from markupsafe import Markup

from ttt import Position
from ttt.game import art, picture
from ttt.game.look import look_of
from ttt.game.position import other
from ttt.game.readers import links
from ttt.game.rules import SquareSet
from ttt.games.lines.kinds import LineKind
from ttt.games.lines.position import LinePosition
from ttt.games.lines.threats import threats
from ttt.markup import Element, element, to_html
from ttt.players.tactics import tactics_of
from ttt.ui.parts import names
from ttt.ui.parts.actions import written
from ttt.ui.parts.effects import Fetched
from ttt.ui.play.game import Pairing
from ttt.ui.shell import model
from ttt.ui.shell.course import STEPS
from ttt.ui.shell.routes import LATE, screen_for
from ttt.ui.shell.update import OpenLink, ShowHelp, ToScreen, Way, update
from ttt.ui.shell.waiting import Waiting

# None of these is needed for the first game.
_WITH_THE_GAME = (
    *("misere", "ultimate", "coach", "ideas", "gomoku-ideas", "puzzles", "reversi"),
    *("bots", "tournament", "lessons", "learner", "lab", "offline", "notices"),
)
_WITH_THE_EDITOR = ("improve",)  # It is mostly code to paste there.


class Topic(NamedTuple):
    name: str
    title: str
    summary: str
    html: Markup

    @property
    def comes_with(self) -> Literal["page", "game", "editor"]:
        """The download that brings it. Until that has come, its own page stands in."""
        if self.name in _WITH_THE_EDITOR:
            return "editor"
        return "game" if self.name in _WITH_THE_GAME else "page"


def read_topics(templates: Environment, folder: Path, *, in_game: bool) -> list[Topic]:
    """Each file is `<number>-<name>.md`: a heading, a one-sentence summary, and the rest."""
    writer = _Links(in_game)
    markdown = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "smartquotes"])
    topics = []
    for path in sorted(folder.glob("*.md"), key=lambda path: int(path.stem.partition("-")[0])):
        text = templates.get_template(f"{folder.name}/{path.name}").render(
            root=writer.root,
            diagrams=writer.diagrams,
            ideas=writer.ideas,
            link=writer.link,
            topic=writer.topic,
            outside=writer.outside,
            course=STEPS,
            level=3 if in_game else 2,
            needs_site=lambda fragment: screen_for(links.read(fragment)) in LATE,
        )
        heading, summary, _ = text.split("\n\n", 2)
        tokens = markdown.parse(text.removeprefix(heading))
        for token in tokens:
            if in_game and token.type.startswith("heading"):  # there, topics share one page
                token.tag = f"h{int(token.tag[1]) + 1}"
        html = Markup(markdown.renderer.render(tokens, markdown.options, {}))
        name, title = path.stem.partition("-")[2], heading.removeprefix("# ")
        topics.append(Topic(name, title, " ".join(summary.replace("*", "").split()), html))
    return topics


class _Links:
    def __init__(self, in_game: bool) -> None:
        self.root = "" if in_game else "../"

    def link(self, fragment: str, text: str) -> Markup:
        shell, _ = update(model.start(), OpenLink(fragment, Way.CLICKED))
        if isinstance(shell.model, Waiting):
            shell, _ = update(shell, ToScreen(shell.name, Fetched("whole")))
        assert not shell.alert, shell.alert  # a bad link stops the build
        return Markup(to_html(element("a", text, href=f"{self.root}#{fragment}")))

    def topic(self, name: str, text: str) -> Markup:
        href = f"{self.root}help/{name}.html"
        return Markup(to_html(element("a", text, href=href, **written(ShowHelp(name)))))

    def outside(self, url: str, text: str) -> Markup:
        # In a new tab, so that following it does not cost the game in progress.
        return Markup(to_html(element("a", text, href=url, target="_blank", rel="noopener")))

    def diagrams(self, *figures: tuple[str, str], game: str = "classic") -> Markup:
        is_fine = art.span(Position(game).rules) > 5
        drawn = (self._diagram(Position.parse(moves, game), caption) for moves, caption in figures)
        return Markup(to_html(element("div.diagrams", *drawn, data_fine=is_fine)))

    def ideas(self, *figures: tuple[str, str, str], game: str) -> Markup:
        """The engine must see the named idea in the last move, and draws the lines of it."""
        drawn = []
        for moves, kind, caption in figures:
            position = Position.parse(moves, game)
            (idea,) = tactics_of(position.rules).with_ideas(
                position.undo(), position.history[-1], ()
            )
            assert idea.kind == LineKind[kind], (moves, idea)
            image = picture.drawn(position, names.describe(position), idea.lines)
            drawn.append(self._figure(position, image, caption))
        return Markup(to_html(element("div.diagrams.ideas", *drawn, data_fine=True)))

    def _diagram(self, position: Position, caption: str) -> Element:
        shown: Iterable[SquareSet] = ()
        if isinstance(position, LinePosition) and position.blocking_squares:
            shown = threats(position, other(position.turn)).values()
        look, label = look_of(position.rules), names.describe(position)
        image = (look.picture if look.style == "marks" else picture.drawn)(position, label, shown)
        return self._figure(position, image, caption)

    def _figure(self, position: Position, image: Element, caption: str) -> Element:
        # The reader is always X, as on a first visit. If it is O's turn, the computer replies.
        fragment = Pairing(position.rules).link(position)
        opener = element("a", "Start a game here", href=f"{self.root}#{fragment}")
        words = element("figcaption", f"{caption} ", None if position.outcome else opener)
        return element("figure", image, words)
