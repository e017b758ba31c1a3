"""Writes the site to a folder without harming anything else in it."""

from pathlib import Path

from ttt_site.vendor import SiteError

MANIFEST = ".ttt-site"  # lists the files of the last build: the only ones a build may replace


def write_site(files: dict[str, bytes], folder: Path) -> None:
    manifest = folder / MANIFEST
    ours = set(manifest.read_text(encoding="utf-8").splitlines()) if manifest.is_file() else set()
    for name in files.keys() - ours:
        path = folder / name
        if path.exists() and (path.is_dir() or path.read_bytes() != files[name]):
            raise SiteError(f"{path} is in the way, and is not ours: move it, or use another --out")
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that a build which is interrupted can be run again.
    _write_list(manifest, ours | files.keys())
    for name in ours - files.keys():
        path = folder / name
        if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
            path.unlink()
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    _write_list(manifest, set(files))


def _write_list(path: Path, names: set[str]) -> None:
    path.write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())
