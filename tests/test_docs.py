"""The examples in the README and the docs do what they say."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ttt

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").glob("*.md"))]
WITH_EXAMPLES = [
    ROOT / "README.md",
    ROOT / "docs" / "engine.md",
    ROOT / "docs" / "bots.md",
    ROOT / "docs" / "games.md",
]


@pytest.mark.parametrize("page", WITH_EXAMPLES[:-1], ids=lambda page: page.name)
def test_python_examples(page):
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted > 0 == results.failed


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_shell_examples(page, tmp_path):
    text = page.read_text(encoding="utf-8")
    for name, source in re.findall(r"(?s)Save it as `(.*?)`.\s*```python\n(.*?)```", text):
        assert source.count("\n") < 30
        (tmp_path / name).write_text(source)
    examples = re.findall(r"(?m)^\$ (.+)\n((?:(?!\$ |```).*\n)*)", text)
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    assert examples
    for command, expected in examples:
        shell = ["bash", "-o", "pipefail", "-c", command]
        done = subprocess.run(shell, env=environment, cwd=tmp_path, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (2 * ('"error"' in expected), ""), command
        is_same = doctest.OutputChecker().check_output(expected, done.stdout, doctest.ELLIPSIS)
        assert is_same, done.stdout


def test_links_between_pages():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def test_the_bot_in_the_docs_is_the_editors():
    source = (ROOT / "src/ttt/examples/minimax.py").read_text(encoding="utf-8")
    assert f"```python\n{source}```" in (ROOT / "docs/bots.md").read_text(encoding="utf-8")


def test_the_wrappers_for_bots_from_other_courses_work():
    section = (ROOT / "docs/bots.md").read_text(encoding="utf-8").split("## Bots from other")[1]
    in_help = (ROOT / "site/help/14-bots.md").read_text(encoding="utf-8")
    rows, kaggle, rows_again = re.findall(r"(?s)```python\n(.*?)```", section + in_help)
    for wrapper in (rows, rows_again):
        own = {"minimax": lambda board: (2, board[2].index(None))}
        exec(wrapper, own)
        assert own["bot"](ttt.Position.parse("7")) == 8
    own = {"agent": lambda seen, size: seen["board"][-size.columns :].index(3 - seen.mark)}
    exec(kaggle, own)
    assert own["bot"](ttt.Position.parse("6", "connect4")) == 6
