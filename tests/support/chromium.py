"""Finds a Chromium for the tests, or installs one. `make test` runs this as a program."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
ADVICE = (
    "No Chromium was found, and none could be installed. Install one (on Debian: "
    "sudo apt-get install chromium), or name yours: TTT_CHROMIUM=/path/to/chrome make test"
)


def find(playwright):
    if setting := os.environ.get("TTT_CHROMIUM"):
        return shutil.which(setting) or sys.exit(f"TTT_CHROMIUM is not a program: {setting}")
    return next(
        filter(None, map(shutil.which, (*NAMES, playwright.chromium.executable_path))), None
    )


def launch(playwright, **options):
    return playwright.chromium.launch(
        executable_path=find(playwright) or sys.exit(ADVICE), **options
    )


def apt_install(*packages):
    """Whether Debian's packages could be installed. Ubuntu's browsers are stubs, so not there."""
    release = Path("/etc/os-release")
    if not (release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0):
        return False
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(install, env=quiet, stdout=subprocess.DEVNULL).returncode == 0


def main():
    with sync_playwright() as playwright:
        if not find(playwright) and not apt_install("chromium", "fonts-dejavu-core"):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        print("Chromium:", find(playwright) or sys.exit(ADVICE))


if __name__ == "__main__":
    main()
