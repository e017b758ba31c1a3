"""Imports run one way, and the engine needs only the standard library."""

import ast
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import ttt
from ttt_site import vendor

SOURCE = Path(__file__).parents[1] / "src"
LAYERS = [
    *("markup", "meter", "game", "textbook", "search", "players", "analysis", "games", "puzzles"),
    *(
        "referee",
        "grading",
        "lessons",
        "ui",
        "web",
        "library",
        "__init__",
        "examples",
        "worker",
        "bots",
    ),
    *("cli", "__main__"),
]
BROWSER = {"js", "pyodide", "pyscript"}
TREES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in SOURCE.rglob("*.py")
}


def imports(tree):
    """Every import counts, also one that is made for a type or inside a function."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


MODULES = {module: set(imports(tree)) for module, tree in TREES.items()}
SHARED = [name for name in MODULES if not name.startswith(("ttt.games.", "ttt.game.catalogue"))]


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
            assert used <= {"parts", "diagrams", "running", own}, module


def test_only_the_catalogue_knows_where_a_game_is():
    for module in SHARED:
        assert "ttt.games" not in ast.unparse(TREES[module]), module
    for module, names in MODULES.items():
        if module.startswith("ttt.games."):
            used = {name.split(".")[2] for name in names if name.startswith("ttt.games.")}
            assert used <= {"filling", module.split(".")[2]}, module


def asks_which_game(node):
    """A test of a game's name, of the class of its rules, or of what tells two boards apart."""
    text = ast.unparse(node) if isinstance(node, ast.Attribute | ast.Compare | ast.Call) else ""
    if isinstance(node, ast.Compare):
        return any(repr(name) in text for name in ttt.GAMES)
    if isinstance(node, ast.Call):
        return text.startswith("isinstance(") and ast.unparse(node.args[0]).endswith("rules")
    return text.endswith(("rules.gravity", "rules.misere", "rules.line"))


def test_no_shared_code_asks_which_game_it_has():
    asking = {module for module in SHARED if any(map(asks_which_game, ast.walk(TREES[module])))}
    assert asking == set()


def test_within_every_folder_its_files_and_folders_import_one_way():
    graph = defaultdict(set)
    for module, names in MODULES.items():
        for name in {*names, *(each.rpartition(".")[0] for each in names)}:
            if name in MODULES:
                importer, imported = module.split("."), name.split(".")
                fork = next(n for n, part in enumerate(importer) if part != imported[n]) + 1
                graph[tuple(importer[:fork])].add(tuple(imported[:fork]))
    assert ("ttt", "games", "filling") in graph["ttt", "games", "lines"]
    TopologicalSorter(graph).prepare()


def test_the_first_game_is_played_without_the_lab_the_coach_or_any_search():
    code = (
        "import sys, types; sys.modules['ttt'] = package = types.ModuleType('ttt');"
        f"package.__path__ = [{str(SOURCE / 'ttt')!r}];"  # The page's package is empty too.
        "from ttt.ui.shell import first_game, model, view;"
        "view.view(first_game.after(model.start(), [('tap', 0), ('reply', 4)]));"
        "print(*sys.modules)"
    )
    started = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "ttt.games.lines.five_rules" in started
    late = ("ttt.ui.lab", "ttt.textbook", "ttt.analysis", "ttt.search", "ttt.games.ultimate")
    assert [module for module in started if module.startswith(late)] == []


def test_a_first_solve_imports_nothing_more_and_every_name_leads_to_its_file():
    code = (
        "import sys, ttt; before = set(sys.modules); ttt.solve(ttt.Position.parse(''));"
        "assert before == set(sys.modules), set(sys.modules) - before;"
        "assert not {'ttt.games.filling.minimax', 'ttt.textbook.minimax'} & before;"
        " from ttt import *"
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
