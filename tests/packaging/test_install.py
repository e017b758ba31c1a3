"""Installed away from the checkout, the package builds, byte for byte, the site that is tested."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def without_node(folder):
    """Node may share its folder with git, which pip needs."""
    if not (programs := folder / "programs").exists():
        programs.mkdir(parents=True)
        (programs / "git").symlink_to(shutil.which("git"))
    return {**os.environ, "PATH": str(programs)}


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
        env=without_node(folder),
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
def test_an_installed_package_builds_the_site(source, tmp_path, site, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    tools = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", tools.parent)
    pip = [sys.executable, "-m", "pip", "--python", tools / "python"]
    run(
        *pip,
        "install",
        "-q",
        "--no-compile",
        source(tmp_path / "source"),
        env=without_node(tmp_path),
    )
    build = [tools / "ttt-site", "build"]
    done = subprocess.run(
        build, cwd=tmp_path, env=without_node(tmp_path), stderr=subprocess.PIPE, text=True
    )
    if source is from_git:  # it carries no runtime
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        assert "install Node 20" in done.stderr
        run(*build, cwd=tmp_path)
    assert "X wins" in run(
        tools / "ttt", "solve", "--game", "connect4", "--nodes", "99", cwd=tmp_path
    )
    built = {name: (tmp_path / "_site" / name).read_bytes() for name in site}
    assert [name for name in site if built[name] != site[name]] == []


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
