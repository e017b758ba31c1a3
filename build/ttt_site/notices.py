"""Everything of others' that the site bundles, and the licence texts that must travel with it."""

import json
from pathlib import Path
from typing import NamedTuple

from ttt_site.vendor import RUNTIME


class Part(NamedTuple):
    name: str
    licence: str  # an SPDX expression, which `pyproject.toml` must include
    repository: str  # the address of its source
    text: str = ""  # a file of `site/licences`, unless an npm package brings its own
    holder: str = ""  # where that text names none


_CPYTHON = "PSF-2.0 AND 0BSD AND BSD-2-Clause AND BSD-3-Clause AND MIT AND Unicode-3.0 AND Zlib"
_GITHUB = "https://github.com/"
_PARTS = (
    Part("PyScript", "Apache-2.0", _GITHUB + "pyscript/pyscript"),
    Part("Pyodide", "MPL-2.0", _GITHUB + "pyodide/pyodide", "mpl-2.0"),
    Part("hiwire", "MPL-2.0", _GITHUB + "pyodide/hiwire", "mpl-2.0"),
    Part(
        "error-stack-parser and stackframe",
        "MIT",
        _GITHUB + "stacktracejs/error-stack-parser",
        "mit",
        "2017 Eric Wendelin and other contributors",
    ),
    Part("CPython", _CPYTHON, _GITHUB + "python/cpython", "cpython"),
    Part(
        "HACL*",
        "MIT",
        _GITHUB + "hacl-star/hacl-star",
        "mit",
        "2016-2022 INRIA, CMU and Microsoft Corporation; 2022-2023 HACL* Contributors",
    ),
    Part("bzip2", "bzip2-1.0.6", _GITHUB + "libarchive/bzip2", "bzip2"),
    Part("Zstandard", "BSD-3-Clause", _GITHUB + "facebook/zstd", "zstd"),
    Part("Emscripten", "MIT", _GITHUB + "emscripten-core/emscripten", "emscripten"),
    Part("MiniLZ4", "MIT", _GITHUB + "emscripten-core/emscripten", "mit", "2012 Pierre Curto"),
    Part("musl", "MIT", _GITHUB + "emscripten-core/emscripten", "musl"),
    Part(
        "LLVM's runtime libraries",
        "Apache-2.0 WITH LLVM-exception",
        _GITHUB + "llvm/llvm-project",
        "llvm",
    ),
)


def parts() -> list[Part]:
    """Return every part that the notices name. The editor's say themselves where they live."""
    homes = json.loads((RUNTIME / "homes.json").read_bytes())
    editor = (Part(name, "MIT", address) for name, address in homes.items())
    return [_PARTS[0], *editor, *_PARTS[1:]]


def all_texts(folder: Path) -> bytes:
    """One entry for each part, and for each npm package within PyScript or the editor."""

    def standard(name: str, holder: str) -> str:
        text = (folder / f"{name}.txt").read_text(encoding="utf-8")
        return f"Copyright (c) {holder}\n\n{text}" if holder else text

    entries = [
        (f"{part.name} ({part.licence})", standard(part.text, part.holder))
        for part in _PARTS
        if part.text
    ]
    for name, licence, author, text in json.loads((RUNTIME / "licences.json").read_bytes()):
        entries.append((f"{name} ({licence})", text or standard(licence.lower(), author)))
    whole = "\n".join(f"{'#' * 72}\n{heading}\n\n{text.strip()}\n" for heading, text in entries)
    return whole.encode("utf-8-sig")  # a static host names no encoding for a text file
