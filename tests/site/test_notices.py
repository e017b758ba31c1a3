"""What the site and the wheel say about the runtime that they bundle."""

import json
import re
import tomllib

from ttt_site import notices, vendor


def test_every_bundled_package_has_its_full_licence(site):
    (text,) = (data.decode("utf-8-sig") for name, data in site.items() if "licences." in name)
    entries = dict(entry.split("\n", 1) for entry in text.split("#" * 72 + "\n")[1:])
    named = {heading.split(" ")[0]: body for heading, body in entries.items()}
    # PyScript's own source maps say what went into it.
    maps = (vendor.BUILD / "node_modules/@pyscript/core/dist").glob("core-*.js.map")
    sources = " ".join(name for path in maps for name in json.loads(path.read_bytes())["sources"])
    bundled = set(re.findall(r"node_modules/((?:@[\w-]+/)?[\w-]+)/", sources))
    assert "coincident" in bundled
    for name in (*bundled, "Pyodide", "Emscripten", "musl", "hiwire", "error-stack-parser"):
        assert re.search("copyright", named[name], re.IGNORECASE), name
        assert len(named[name]) > 600, name
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in named["CPython"]


def test_the_notices_name_every_module_that_is_replaced_or_added(site):
    page = site["help/notices.html"].decode()
    for path in vendor._STAND_INS:
        module = path.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
        assert re.search(rf"<code>(\w+\.)?{module}</code>", page), path


def test_the_package_declares_every_licence_that_it_carries():
    project = tomllib.loads((vendor.BUILD.parent / "pyproject.toml").read_text())["project"]
    packages = json.loads((vendor.RUNTIME / "licences.json").read_bytes())
    carried = [*(part.licence for part in notices.parts()), *(each[1] for each in packages)]
    declared = project["license"].lower().split(" and ")
    assert set(declared) == set(" and ".join(carried).lower().split(" and "))


def test_codemirror_is_linked_where_its_package_says_that_it_lives(site):
    (home,) = re.findall(r'href="([^"]+)"[^>]*>CodeMirror<', site["help/notices.html"].decode())
    package = vendor.BUILD / "node_modules/@codemirror/state/package.json"
    assert json.loads(package.read_bytes())["repository"]["url"] == f"git+{home}/state.git"
