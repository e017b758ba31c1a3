"""Fills `runtime/` with what the browser runs: PyScript, Pyodide, and the game as bytecode
and as a recording.

This needs Node. A package that was built with Node carries the result, and any other makes it on
first use. The build hook runs this file too, so it imports the standard library alone.
"""

import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
RECIPE = (
    "package.json",
    "package-lock.json",
    "precompile.mjs",
    "precompile.py",
    *(f"editor/{name}" for name in ("bundle.mjs", "editor.js", "worker.js")),
)
IS_CHECKOUT = (PACKAGE.parent / "precompile.mjs").exists()
_IS_CARRIED = not IS_CHECKOUT and (PACKAGE / "runtime" / "stamp").exists()

# Where Node works. An installed package's own folder may be read-only.
if IS_CHECKOUT:
    BUILD, _SOURCE = PACKAGE.parent, PACKAGE.parents[1] / "src"
else:
    BUILD = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "ttt-site")
    _SOURCE = PACKAGE.parent
RUNTIME = (PACKAGE if IS_CHECKOUT or _IS_CARRIED else BUILD) / "runtime"

_MODULES = BUILD / "node_modules"
_LOCK = BUILD / "package-lock.json"
_NOT_FOR_BROWSERS = ("bots", "cli", "__main__.py")
# These come with the editor for bots. Its zip is also the whole library of the bot's own Python.
_ONLY_FOR_BOTS = (
    *("library/", "referee/", "grading/", "lessons/", "examples/", "worker.py"),
    *("ui/running/", "ui/bot/", "ui/tournament/", "web/editor/"),
)
_REAL_FOR_BOTS = (  # in place of their stand-ins
    *("_colorize.py", "html/entities.py", "ipaddress.py", "logging/__init__.py", "socket.py"),
    *("concurrent/futures/__init__.py", "concurrent/futures/_base.py"),
)
_NOT_BUNDLED = ("pyodide", "ws", "@types/emscripten")
_KEPT_AS_SOURCE = "depth_first.py"  # the search lab shows it
# Source packs to half the size of bytecode. Few people open this, and it compiles in idle time.
_LEFT_AS_SOURCE = "ttt/ui/learner"

# Pyodide, asyncio and PyScript import these for features that the page never uses. With all they
# import in turn, they are much of the standard library that it would otherwise download.
_UNUSED = """
__all__ = ()
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    def left_out(*args, **kwargs):
        raise ImportError(f"{__name__} is left out of this site: see vendor.py")
    return left_out
"""
# The help's Notices page tells visitors of these changes.
_STAND_INS = {
    **dict.fromkeys(("html/entities.py", "ipaddress.py", "socket.py", "subprocess.py"), _UNUSED),
    **{
        f"asyncio/{name}.py": _UNUSED
        for name in ("base_events", "sslproto", "streams", "subprocess")
    },
    "concurrent/futures/__init__.py": _UNUSED,
    "logging/__init__.py": "DEBUG = 10" + _UNUSED,
    "_colorize.py": (
        "class Plain:\n"
        "    def __getattr__(self, name): return self if name == 'traceback' else ''\n"
        "def get_theme(**_): return Plain()\n"
        "def can_colorize(**_): return False\n"
    ),
    "asyncio/unix_events.py": (
        "from asyncio.events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy"
        + _UNUSED
    ),
    # Start-up makes little garbage, and looking for it takes time. The game turns this back on.
    "sitecustomize.py": "import gc; gc.disable()",
    "ssl.py": "raise ImportError('ssl is left out of this site: see vendor.py')",
    "pyodide/_package_loader.py": (
        "import site\n"
        "class Folder:\n"
        "    def __init__(self, path): self.__str__ = lambda: path\n"
        "SITE_PACKAGES, DSO_DIR = Folder(site.getsitepackages()[0]), Folder('/usr/lib')\n"
        "def init_loaded_packages(): pass\n" + _UNUSED
    ),
}


class SiteError(Exception):
    """A problem that the person building the site can put right."""


def refresh() -> None:
    """Bring `runtime/` up to date with the source."""
    if _IS_CARRIED:
        return
    if not IS_CHECKOUT:
        (BUILD / "editor").mkdir(parents=True, exist_ok=True)
        for name in RECIPE:
            shutil.copyfile(PACKAGE / "recipe" / name, BUILD / name)
    scripts = (*(BUILD / name for name in RECIPE), PACKAGE / "vendor.py", PACKAGE / "recording.py")
    stamp = _digest([*scripts, *_game_files()])
    if _is_stamped(RUNTIME, stamp):
        return
    shutil.rmtree(RUNTIME, ignore_errors=True)  # first, so that no package carries a stale one
    install_packages()
    RUNTIME.mkdir()
    pyscript = _MODULES / "@pyscript" / "core"
    for pattern in ("core.js", "core-*.js", "error-*.js"):
        for path in (pyscript / "dist").glob(pattern):
            shutil.copyfile(path, RUNTIME / path.name)
    (RUNTIME / "licences.json").write_text(json.dumps(_licences()))
    homes = {"CodeMirror": _home("@codemirror/view"), "Lezer": _home("@lezer/common")}
    (RUNTIME / "homes.json").write_text(json.dumps(homes))
    shutil.copyfile(_LOCK, RUNTIME / _LOCK.name)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"):
        shutil.copyfile(_MODULES / "pyodide" / name, RUNTIME / name)
    _run("node", "editor/bundle.mjs", str(RUNTIME))
    _precompile(pyscript / "src" / "stdlib" / "pyscript")
    # In a process of its own, since the build hook runs where the game is not installed.
    record = [sys.executable, "-P", str(PACKAGE / "recording.py"), str(RUNTIME / "recording.json")]
    subprocess.run(record, env={**os.environ, "PYTHONPATH": str(_SOURCE)}, check=True)
    (RUNTIME / "stamp").write_text(stamp)


def install_packages() -> None:
    if not _is_stamped(_MODULES, _digest([_LOCK])):
        _run("npm", "ci", "--ignore-scripts", "--include=dev")
        (_MODULES / "stamp").write_text(_digest([_LOCK]))


def _licences() -> list[tuple[str, str, object, str]]:
    """The name, licence, author and licence text, if any, of each package that is bundled."""
    found = []
    for folder, locked in json.loads(_LOCK.read_bytes())["packages"].items():
        name = folder.rpartition("node_modules/")[2]
        if name and not locked.get("dev") and name not in _NOT_BUNDLED:
            author = json.loads((BUILD / folder / "package.json").read_bytes()).get("author")
            text = "".join(path.read_text("utf-8") for path in (BUILD / folder).glob("LICEN*"))
            found.append((f"{name} {locked['version']}", locked["license"], author, text))
    return found


def _home(package: str) -> str:
    """Return the page of the group that holds a package's source and those of its siblings."""
    about = json.loads((_MODULES / package / "package.json").read_bytes())
    return str(about["repository"]["url"]).removeprefix("git+").rpartition("/")[0]


def _game_files() -> list[Path]:
    package = _SOURCE / "ttt"
    return sorted(
        path
        for path in package.rglob("*")
        if path.suffix in (".py", ".book", ".txt", ".weights")
        and path.relative_to(package).parts[0] not in _NOT_FOR_BROWSERS
    )


def _precompile(pyscript: Path) -> None:
    with tempfile.TemporaryDirectory() as job:
        app, whole = Path(job, "app"), Path(job, "whole")
        shutil.copytree(pyscript, app / "pyscript")
        for path in _game_files():
            name = path.relative_to(_SOURCE / "ttt").as_posix()
            is_of_page = name.startswith(("ui/", "web/")) and path.name != "__init__.py"
            folders = [app] if is_of_page else [app, whole]
            for folder in [whole] if name.startswith(_ONLY_FOR_BOTS) else folders:
                target = folder / path.relative_to(_SOURCE)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, target)
        # The library's front door imports every search; the page loads them on first use.
        (app / "ttt" / "__init__.py").write_bytes(b"")
        with (
            zipfile.ZipFile(_MODULES / "pyodide" / "python_stdlib.zip") as stock,
            zipfile.ZipFile(Path(job, "python_stdlib.zip"), "w") as lean,
        ):
            for name in sorted({*stock.namelist(), *_STAND_INS}):
                lean.writestr(name, _STAND_INS.get(name) or stock.read(name))
            stock.extractall(whole, _REAL_FOR_BOTS)
        _run("node", "precompile.mjs", job)
        for path in list(app.rglob("*.py")):
            if path.parent == app / _LEFT_AS_SOURCE:
                path.with_suffix(".pyc").unlink()
            elif path.name != _KEPT_AS_SOURCE:
                path.unlink()
        _zip(app, RUNTIME / "app.zip")
        _zip(Path(job, "stdlib"), RUNTIME / "stdlib.zip")
        _zip_for_bots(Path(job))


def _zip_for_bots(job: Path) -> None:
    """All of the standard library and of the engine. What is imported at the start is compiled."""
    with zipfile.ZipFile(job / "python_stdlib.zip") as lean:
        files = {name: lean.read(name) for name in lean.namelist() if not name.endswith("/")}
    for folder in (job / "stdlib", job / "whole"):
        for path in folder.rglob("*.*"):
            files[path.relative_to(folder).as_posix()] = path.read_bytes()
    with zipfile.ZipFile(RUNTIME / "editor.zip", "w") as archive:
        for name in sorted(name for name in files if f"{name}c" not in files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)


def _zip(folder: Path, target: Path) -> None:
    """An uncompressed zip inside a compressed one: the whole packs tighter than its files do, and
    the browser inflates it faster than Python would. Entries get the fixed date 1980.
    """
    inner = io.BytesIO()
    with zipfile.ZipFile(inner, "w") as archive:
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            archive.writestr(
                zipfile.ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes()
            )
    with zipfile.ZipFile(target, "w") as archive:
        archive.writestr(zipfile.ZipInfo(target.name), inner.getvalue(), zipfile.ZIP_DEFLATED, 9)


def _run(tool: str, *arguments: str) -> None:
    program = shutil.which(tool)
    if not program:
        raise SiteError(f"{tool} is missing: install Node 20 or later to build the site")
    done = subprocess.run([program, *arguments], cwd=BUILD, capture_output=True, text=True)
    if done.returncode:
        raise SiteError(f"{tool} {arguments[0]} failed:\n{done.stderr[-2000:]}")


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update("/".join(path.parts[-2:]).encode() + path.read_bytes())
    return digest.hexdigest()


def _is_stamped(folder: Path, stamp: str) -> bool:
    return (folder / "stamp").exists() and (folder / "stamp").read_text() == stamp
