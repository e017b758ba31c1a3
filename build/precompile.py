"""Runs inside Pyodide. Compiles `/job/app` in place, and into `/job/stdlib` the modules of the
standard library that the app, PyScript and Pyodide import. The page gets no others.

`/job/whole` is the package as a person's bot gets it. There, docstrings are kept for `help`.
"""

import ast
import asyncio
import importlib
import marshal
import sys
import traceback
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipimport import zipimporter

JOB = Path("/job")
ONLY_FOR_THIS_SCRIPT = ("pathlib", "glob", "fnmatch")
SHOWN_AS_SOURCE = ("ttt/examples/", "ttt/lessons/starts/")
UNCHECKED_HASH = b"\x01\x00\x00\x00" + bytes(8)  # a .pyc header that holds no timestamp


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, which would spend seconds on the expressions."""
    yield node
    for field in ("body", "orelse", "handlers", "finalbody", "cases"):
        for child in getattr(node, field, ()):
            yield from statements(child)


def without_signatures(tree: ast.Module) -> ast.Module:
    """Nothing reads ours, and each would be a code object."""
    for node in statements(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            for part in ast.iter_child_nodes(node.args):
                if isinstance(part, ast.arg):
                    part.annotation = None
    return tree


def write_bytecode(source: str | ast.Module, name: str, folder: Path, optimize: int) -> None:
    if isinstance(source, ast.Module) and name.startswith("ttt/"):
        source = without_signatures(source)
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    target = folder / f"{name}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))


def import_what_it_needs(tree: ast.Module) -> None:
    for node in statements(tree):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        for name in names:
            if name.partition(".")[0] in (*sys.stdlib_module_names, "pyodide"):
                importlib.import_module(name)


def import_what_is_imported_late() -> None:
    asyncio.ensure_future(asyncio.sleep(0)).cancel()
    try:
        raise RuntimeError
    except RuntimeError as error:
        traceback.format_exception(error)


def main() -> None:
    for path in sorted((JOB / "app").rglob("*.py")):
        tree = ast.parse(path.read_bytes())
        import_what_it_needs(tree)
        write_bytecode(tree, str(path.relative_to(JOB / "app")), JOB / "app", optimize=2)
    for path in sorted((JOB / "whole").rglob("*.py")):
        name = str(path.relative_to(JOB / "whole"))
        if not name.startswith(SHOWN_AS_SOURCE) or path.stem == "__init__":
            write_bytecode(ast.parse(path.read_bytes()), name, JOB / "whole", optimize=0)
    import_what_is_imported_late()
    for module in list(sys.modules.values()):
        loader = getattr(module, "__loader__", None)
        is_used = not getattr(module, "__name__", "").startswith(ONLY_FOR_THIS_SCRIPT)
        if is_used and isinstance(loader, zipimporter) and module.__file__:
            name = module.__file__.removeprefix(f"{loader.archive}/")
            source = loader.get_data(module.__file__).decode()
            # Pyodide reads its own docstrings as it starts.
            optimize = 0 if name.startswith(("pyodide", "_pyodide")) else 2
            write_bytecode(source, name, JOB / "stdlib", optimize)


main()
