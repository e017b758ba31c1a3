"""Installed away from the checkout, the package builds the same playable site."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.hosting import hosted

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def without_node():
    folders = os.environ["PATH"].split(os.pathsep)
    return {
        **os.environ,
        "PATH": os.pathsep.join(f for f in folders if not shutil.which("node", path=f)),
    }


def from_wheel(folder):
    # By way of the sdist, which must therefore hold everything too.
    run(
        sys.executable,
        "-m",
        "build",
        "--no-isolation",
        "--outdir",
        folder,
        ROOT,
        env=without_node(),
    )
    return next(folder.glob("*.whl"))


def from_git(folder):
    ignored = [
        ".git",
        *(
            line.strip("/").split("/")[-1]
            for line in (ROOT / ".gitignore").read_text().splitlines()
        ),
    ]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*ignored))
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test", "--no-gpg-sign"]):
        run(*git, *step)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_an_installed_package_builds_the_site(source, tmp_path, site, visit):
    tools = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", tools.parent)
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        tools / "python",
        "install",
        "-q",
        source(tmp_path / "source"),
    )
    run(tools / "ttt-site", "build", cwd=tmp_path, env=without_node())
    assert "X wins" in run(
        tools / "ttt", "solve", "--game", "connect4", "--nodes", "99", cwd=tmp_path
    )
    built = {name: (tmp_path / "_site" / name).read_bytes() for name in site}
    assert [name for name in site if built[name] != site[name]] == []
    with hosted(built) as server:
        game = visit(url=server.url)
        game.play("1")
        assert game.marks() == "X...O...."


@pytest.mark.parametrize(
    ("setting", "named"),
    [("PYTHON=no-such-python", "Python 3.11"), (f"PYTHON={sys.executable}", "Node 20")],
)
def test_make_names_a_missing_tool(setting, named, tmp_path):
    command = [shutil.which("make"), "tools", setting]
    done = subprocess.run(
        command, cwd=ROOT, env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert done.returncode
    assert named in done.stderr
