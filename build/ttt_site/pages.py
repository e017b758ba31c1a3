"""Makes the whole site, in memory."""

import re
from collections.abc import Iterable
from functools import partial
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from ttt import Position
from ttt.game.catalogue import GAMES
from ttt.game.look import look_of
from ttt.games.lines.rules import CLASSIC, MAX_SIDE, MIN_SIDE
from ttt.markup import to_html
from ttt.ui.shell.model import start
from ttt.ui.shell.routes import LATE, ROUTES
from ttt.ui.shell.view import title, view
from ttt_site import assets, facts, notices, one_file, pictures, vendor
from ttt_site.topics import read_topics

SOURCE = vendor.BUILD.parent / "site" if vendor.IS_CHECKOUT else vendor.PACKAGE / "site"

_DESCRIPTION = (
    "Play tic-tac-toe against the computer or a friend, try Ultimate, Connect Four and Gomoku, "
    "and watch how a computer thinks. No ads, no tracking."
)
_READING_STYLES = ("base", "prose")
_GAME_STYLES = (*_READING_STYLES, "page", "play", "board", "coach", "endings", "sizes")
_LATER_STYLES = ("pieces", "nested", "analysis")  # nothing shows them before Python runs
_CONFETTI = [3 * n * n % 97 for n in range(1, 41)]  # where each piece falls, in percent
_UNUSED_PLUGINS = (
    *("codemirror", "deprecations-manager", "donkey", "error"),
    *("py-editor", "py-game", "py-terminal"),
)


def make_site(url: str = "", home: str = "") -> dict[str, bytes]:
    """Return every file by its path.

    `url` is the site's public address, where that is known. Without it, `home` is the path to which
    the 404 page leads.
    """
    url = url and url.rstrip("/") + "/"
    vendor.refresh()
    templates = Environment(
        loader=FileSystemLoader([SOURCE / "templates", SOURCE]),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    licences = assets.Asset.hashed("licences.txt", notices.all_texts(SOURCE / "licences"))
    preview = assets.Asset.hashed("preview.png", (SOURCE / "images" / "preview.png").read_bytes())
    templates.filters["count"] = "{:,}".format
    templates.globals.update(
        facts.for_templates(),
        url=url,
        sides=range(MIN_SIDE, MAX_SIDE + 1),
        versions=assets.versions(),
        confetti=_CONFETTI,
        parts=notices.parts(),
        licences=licences.path,
        licence_texts=licences.data.decode("utf-8-sig"),
        preview=preview.path,
        copy=one_file.NAME,
        is_copy=False,
        icon="data:image/svg+xml," + quote(_read("images/icon.svg").strip(), safe="/=:"),
    )
    page, downloaded = _game_page(templates)
    files = {
        "index.html": page,
        **_help_pages(templates),
        "404.html": _page(
            templates,
            "404.html",
            _READING_STYLES,
            root="",
            home=url or home,
            title="No such page · Tic-tac-toe",
            description=_DESCRIPTION,
            picture=Markup(
                to_html(look_of(CLASSIC).picture(Position.parse("123546879"), "A drawn game"))
            ),
        ),
        ".nojekyll": b"",
        **{asset.path: asset.data for asset in (*downloaded, licences, preview)},
    }
    templates.globals.update(is_copy=True)
    return {**files, one_file.NAME: _game_page(templates)[0]}


def _game_page(templates: Environment) -> tuple[bytes, list[assets.Asset]]:
    """And its files, which the site's page downloads and the one-file copy holds."""
    is_copy = templates.globals["is_copy"]
    topics = read_topics(templates, SOURCE / "help", in_game=True)
    early = [name for name in ROUTES if name not in LATE]
    later_style = _style(templates, (*_LATER_STYLES, *_own_styles([*early, *GAMES])))
    editor_style = _style(templates, ("running", *_own_styles(LATE)))
    render = partial(templates.get_template("screens.html").render, topics=topics)
    downloads_of_game = ("game", "editor") if is_copy else ("game",)
    screens = render(style=Markup(later_style), screens=early, downloads=downloads_of_game)
    of_editor = render(style=Markup(editor_style), screens=LATE, downloads=("editor",))
    later = {} if is_copy else assets.later(of_editor)
    runtime = assets.runtime(templates, screens, later)
    downloads = {role: asset.download() for role, asset in runtime.items()}
    page = _page(
        templates,
        "index.html",
        _GAME_STYLES,
        later_styles=(later_style,) if is_copy else (later_style, editor_style),
        script=re.sub(
            r"(?m)^ *(//.*\n)?| // .*", "", templates.get_template("js/boot.js").render()
        ),
        embedded=one_file.embedded(runtime) if is_copy else {},
        recording=Markup((vendor.RUNTIME / "recording.json").read_text(encoding="utf-8")),
        root="",
        title=title(start()),
        description=_DESCRIPTION,
        regions={region.attributes["id"]: Markup(to_html(region)) for region in view(start())},
        pictures=Markup("".join(map(to_html, pictures.symbols()))),
        topics=topics,
        downloads=downloads,
        titles={name: game.title for name, game in GAMES.items()},
        config={
            "interpreter": one_file.INTERPRETER if is_copy else downloads["start"]["url"],
            "plugins": [f"!{name}" for name in _UNUSED_PLUGINS],
        },
    )
    return page, [*runtime.values(), *later.values()]


def _help_pages(templates: Environment) -> dict[str, bytes]:
    topics = read_topics(templates, SOURCE / "help", in_game=False)
    return {
        f"help/{topic.name if topic else 'index'}.html": _page(
            templates,
            "topic.html",
            _READING_STYLES,
            root="../",
            title=f"{topic.title if topic else 'Help'} · Tic-tac-toe",
            description=topic.summary if topic else "How to play, and how the computer does.",
            topic=topic,
            topics=topics,
        )
        for topic in (None, *topics)
    }


def _page(
    templates: Environment,
    name: str,
    styles: tuple[str, ...],
    script: str = "",
    later_styles: tuple[str, ...] = (),
    **values: object,
) -> bytes:
    # Style and script are inline, so that a page which arrives at all can say what went wrong.
    style = _style(templates, styles)
    allowed = " ".join(map(_allow, (style, *later_styles)))
    policy = ["default-src 'none'", f"style-src {allowed}", "img-src data:"]
    base, nonce = "'none'", assets.integrity(script.encode())
    if templates.globals["is_copy"]:  # its import map is made as it starts, and so has no hash
        policy += [f"script-src blob: 'wasm-unsafe-eval' 'nonce-{nonce}'"]
        base = "https: http:"
    elif script:
        policy += [f"script-src 'self' 'wasm-unsafe-eval' {_allow(script)}", "connect-src 'self'"]
        policy += ["worker-src blob:"]
    policy += [f"base-uri {base}", "form-action 'none'"]
    page = templates.get_template(name).render(
        style=Markup(style),
        script=Markup(script),
        nonce=nonce,
        policy=Markup("; ".join(policy)),
        **values,
    )
    return page.encode()


def _own_styles(names: Iterable[str]) -> list[str]:
    """Return those of these screens and games that have a style sheet."""
    return [name for name in names if (SOURCE / f"css/{name}.css").exists()]


def _style(templates: Environment, sheets: Iterable[str]) -> str:
    style = "".join(templates.get_template(f"css/{sheet}.css").render() for sheet in sheets)
    style = re.sub(r"/\*.*?\*/\s*", "", style, flags=re.DOTALL)
    return re.sub(r"\s*([{};])\s*|([:,]) ", r"\1\2", style)


def _allow(inline: str) -> str:
    return f"'{assets.integrity(inline.encode())}'"


def _read(name: str) -> str:
    return (SOURCE / name).read_text(encoding="utf-8")
