"""Imports run one way, and the engine needs only the standard library."""

import ast
import sys
from graphlib import TopologicalSorter
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src"
LAYERS = [
    "markup",
    "game",
    "bitboards",
    "search",
    "players",
    "analysis",
    "puzzles",
    "ui",
    "web",
    "library",
    "coach",
    "bots",
    "__init__",
    "cli",
    "__main__",
]
BROWSER = {"js", "pyodide", "pyscript"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


MODULES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts): set(imports(path))
    for path in SOURCE.rglob("*.py")
}


def layer(name):
    part = [*name.split("."), ""][1]
    return LAYERS.index(part if part in LAYERS else "__init__")


def test_each_layer_imports_only_those_below_it():
    for module, names in MODULES.items():
        for name in names:
            package = name.partition(".")[0]
            if package == "ttt":
                assert layer(name) <= layer(module), (module, name)
            elif package in BROWSER:
                assert module.startswith("ttt.web."), (module, name)
            else:
                assert package in sys.stdlib_module_names, (module, name)


def test_screens_know_neither_the_shell_nor_each_other():
    for module, names in MODULES.items():
        if module.startswith(("ttt.ui.", "ttt.web.")):
            own = "shell" if module.startswith("ttt.web.") else module.split(".")[2]
            used = {name.split(".")[2] for name in names if name.startswith("ttt.ui.")}
            assert used <= {"parts", own}, module


def test_there_are_no_cycles():
    graph = {
        module: {
            part for name in names for part in (name, name.rpartition(".")[0]) if part in MODULES
        }
        for module, names in MODULES.items()
    }
    assert set(TopologicalSorter(graph).static_order()) == set(MODULES)


def test_the_page_starts_without_the_lab_the_coach_or_the_larger_searches():
    started, waiting = set(), ["ttt.web.main", "ttt.ui.play.screen"]
    while waiting:
        started.add(module := waiting.pop())
        tree = ast.parse((SOURCE / f"{module.replace('.', '/')}.py").read_text(encoding="utf-8"))
        for node in tree.body:
            if isinstance(node, ast.ImportFrom):
                names = {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
                waiting += (names & MODULES.keys()) - started
    assert "ttt.players.five_rules" in started
    late = (
        "ttt.ui.lab",
        "ttt.analysis",
        "ttt.search.exact",
        "ttt.search.minimax",
        "ttt.search.monte_carlo",
    )
    assert [module for module in started if module.startswith(late)] == []
