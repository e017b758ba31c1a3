"""The `ttt-site` command."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

import ttt
from ttt.cli.arguments import BAD_INPUT, INTERRUPTED, Parser
from ttt_site.output import write_site
from ttt_site.pages import make_site
from ttt_site.server import SiteServer
from ttt_site.vendor import SiteError


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        if options.command == "build":
            files = make_site(options.url)
            write_site(files, options.out)
            print(f"Wrote {len(files)} files to {options.out}")
        else:
            with SiteServer({}, options.port) as server:  # the port first: a busy one fails at once
                server.files = make_site(home=server.prefix)
                print(f"Play at {server.url} (Ctrl-C stops it)", flush=True)
                server.serve_forever()
    except (SiteError, OSError) as error:
        print(f"ttt-site: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 0 if options.command == "serve" else INTERRUPTED
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"needs a number from 0 to 65535, not {text!r}")
    return int(text)


def _url(text: str) -> str:
    """The site's folder, also when given one of its pages."""
    if not text:
        return ""
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise argparse.ArgumentTypeError(
            f"needs an address such as https://example.org/game/, not {text!r}"
        )
    folder = re.sub(r"[^/]*\.html?$", "", parts.path, flags=re.IGNORECASE)
    return f"{parts.scheme}://{parts.netloc}{folder}"


def _parser() -> Parser:
    parser = Parser(prog="ttt-site", description="Build or serve the tic-tac-toe site.")
    parser.add_argument("--version", action="version", version=f"ttt-site {ttt.__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    build = commands.add_parser("build", help="write the site to a folder")
    build.add_argument("--out", type=Path, default="_site", metavar="DIR", help="default: _site")
    build.add_argument(
        "--url",
        type=_url,
        default="",
        help="the site's address, for link previews and the 404 page",
    )
    serve = commands.add_parser("serve", help="build the site and serve it to this computer only")
    serve.add_argument(
        "--port", type=_port, default=8000, metavar="N", help="default: 8000; 0 picks a free one"
    )
    return parser
