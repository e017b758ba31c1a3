"""The runtime as the one-file copy carries it, for `embedded.js`."""

import base64
import gzip
from functools import lru_cache

from ttt_site.assets import Asset

NAME = "tic-tac-toe.html"
# PyScript wants a web address for start.js. The import map answers it, so nothing is fetched.
INTERPRETER = "https://copy.invalid/start"


def embedded(runtime: dict[str, Asset]) -> dict[str, str]:
    """Each file in text, by its role, or a module by its name.

    A module made from a blob has no folder, so they import each other by bare names.
    """
    modules = [asset.name for asset in runtime.values() if asset.name.endswith(".js")]
    packed = {}
    for role, (name, data) in runtime.items():
        for module in modules if name in modules else ():
            data = data.replace(f'"./{module}"'.encode(), f'"{module}"'.encode())
        packed[INTERPRETER if role == "start" else name if name in modules else role] = _pack(data)
    return packed


@lru_cache(maxsize=16)
def _pack(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()
