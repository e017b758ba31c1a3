"""Imports run one way, and the engine needs only the standard library."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import ttt
from ttt_site import vendor

SOURCE = Path(__file__).parents[1] / "src"
LAYERS = [
    "markup",
    "game",
    "meter",
    "textbook",
    "bitboards",
    "search",
    "players",
    "ultimate",
    "analysis",
    "puzzles",
    "ui",
    "web",
    "library",
    "__init__",
    "examples",
    "worker",
    "bots",
    "tournament",
    "cli",
    "__main__",
]
BROWSER = {"js", "pyodide", "pyscript"}


def imports(path):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    if path == SOURCE / "ttt/game/variant.py":  # it names types from above, and never loads them
        tree.body = [node for node in tree.body if "if TYPE_CHECKING" not in ast.unparse(node)]
    for node in ast.walk(tree):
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


def test_only_the_catalogue_names_a_game_with_rules_of_its_own():
    for module, names in MODULES.items():
        if not module.startswith("ttt.ultimate."):
            assert not any(name.startswith("ttt.ultimate") for name in names), module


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
        "ttt.textbook",
        "ttt.analysis",
        "ttt.ultimate",
        "ttt.search.exact",
        "ttt.search.minimax",
        "ttt.search.monte_carlo",
    )
    assert [module for module in started if module.startswith(late)] == []


def test_a_first_solve_imports_nothing_more_and_every_name_leads_to_its_file():
    code = (
        "import sys, ttt; before = set(sys.modules); ttt.solve(ttt.Position.parse(''));"
        "assert before == set(sys.modules), set(sys.modules) - before;"
        "assert 'ttt.search.minimax' not in before; from ttt import *"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
    for name in ("solve", "choose", "hint", "review", "match", "minimax", "mcts", "State"):
        assert getattr(ttt, name).__module__.endswith(name.lower())


def test_the_whole_library_runs_in_the_browsers_python():
    python = (
        "import sys; sys.dont_write_bytecode = True; sys.path.append('/src'); from ttt import *;"
        "print(match(lambda at: mcts(at, 9).move, lambda at: minimax(at, 1).move, games=2).games)"
    )
    script = (
        "const pyodide = await (await import('pyodide')).loadPyodide();"
        f"pyodide.mountNodeFS('/src', {str(SOURCE)!r}); pyodide.runPython({python!r});"
    )
    command = ["node", "--input-type=module", "--eval", script]
    assert (
        subprocess.check_output(command, cwd=vendor.BUILD, text=True).count("Position.parse") == 2
    )
