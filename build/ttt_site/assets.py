"""The files that the game page downloads. Each name holds a hash of its contents, so that a
browser can never mix the files of two deploys.
"""

import base64
import hashlib
import json
import zlib
from pathlib import PurePosixPath
from typing import NamedTuple

from jinja2 import Environment

from ttt_site.vendor import RUNTIME


class Asset(NamedTuple):
    name: str
    data: bytes

    @classmethod
    def hashed(cls, name: str, data: bytes) -> "Asset":
        plain = PurePosixPath(name)
        return cls(f"{plain.stem}.{hashlib.sha256(data).hexdigest()[:10]}{plain.suffix}", data)

    @property
    def path(self) -> str:
        return f"assets/{self.name}"

    def download(self) -> dict[str, str | int]:
        """What downloads.js needs to check it, and `sent` to weigh it in the progress bar."""
        return {
            "url": f"./{self.path}",
            "size": len(self.data),
            "integrity": integrity(self.data),
            "sent": len(zlib.compress(self.data, 1)),
        }


def integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def later(screens: str) -> dict[str, Asset]:
    """Return what only the screens that run people's code need. `screens` is their HTML."""
    names = {"editor": "editor.js", "worker": "worker.js", "library": "editor.zip"}
    made = {role: Asset.hashed(name, (RUNTIME / name).read_bytes()) for role, name in names.items()}
    return {**made, "screens": Asset.hashed("screens.txt", screens.encode())}


def runtime(templates: Environment, screens: str, later: dict[str, Asset]) -> dict[str, Asset]:
    """By the names that the start-up scripts use. `screens` is the HTML of all but the first."""
    assets = {
        role: Asset.hashed(name, (RUNTIME / source).read_bytes())
        for role, source, name in (
            ("wasm", "pyodide.asm.wasm", "pyodide.asm.wasm"),
            ("stdlib", "stdlib.zip", "stdlib.zip"),
            ("app", "app.zip", "app.zip"),
            # Not every host knows the ending .mjs.
            ("emscripten", "pyodide.asm.mjs", "pyodide.asm.js"),
            ("pyodide", "pyodide.mjs", "pyodide.js"),
            ("pyscript", "core.js", "core.js"),
        )
    }
    # PyScript's chunks import each other by names that already hold a hash.
    for path in sorted(RUNTIME.glob("*-*.js")):
        assets[path.stem] = Asset(path.name, path.read_bytes())
    start = templates.get_template("js/start.js").render(
        names={role: asset.name for role, asset in assets.items()},
        screens=json.dumps(screens),
        later={role: asset.download() for role, asset in later.items()},
        lock=json.dumps({"info": _pyodide_info(), "packages": {}}),
    )
    return {**assets, "start": Asset.hashed("start.js", start.encode())}


def versions() -> dict[str, str]:
    packages = json.loads((RUNTIME / "package-lock.json").read_bytes())["packages"]
    return {
        "pyscript": packages["node_modules/@pyscript/core"]["version"],
        "pyodide": packages["node_modules/pyodide"]["version"],
        "python": _pyodide_info()["python"],
    }


def _pyodide_info() -> dict[str, str]:
    info: dict[str, str] = json.loads((RUNTIME / "pyodide-lock.json").read_bytes())["info"]
    return info
