import hashlib
import html
import json
import re
import socket
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import pytest

import ttt
from support.controls import later_html
from ttt_site import one_file
from ttt_site.cli import main
from ttt_site.output import write_site
from ttt_site.pages import make_site
from ttt_site.vendor import SiteError

COMMAND = Path(sys.executable).with_name("ttt-site")
fetch = build_opener(ProxyHandler({})).open


def pages(site):
    names = (name for name in site if name.endswith(".html") and name != one_file.NAME)
    return {name: site[name].decode() for name in names}


def both_copies(site, topic):
    """A topic of the help, on its own page and in the game's."""
    later = re.search(f'(?s)"later-{topic}">.*?</template>', later_html(site))
    first = re.search(f'(?s)id="topic-{topic}".*?</section>', pages(site)["index.html"])
    return re.search("(?s)<main.*</main>", pages(site)[f"help/{topic}.html"])[0], (later or first)[
        0
    ]


def test_another_build_is_byte_identical(site, tmp_path):
    subprocess.run([COMMAND, "build"], cwd=tmp_path, check=True)
    assert ".nojekyll" in site
    assert {name: (tmp_path / "_site" / name).read_bytes() for name in site} == site


def test_the_statistics_are_embedded(site):
    embedded = re.search('id="stats">(.*?)</script>', pages(site)["index.html"])[1]
    assert json.loads(embedded) == ttt.stats()


@pytest.mark.parametrize(
    ("topic", "figures"),
    [
        ("counting", ["255,168", "131,184", "362,880", "26,830", "5,478", "765", "138"]),
        ("solving", ["549,946", "1.87 × 10³⁵⁴", "From the centre, misère is a draw"]),
        (
            "beat",
            [
                "is 100% from a corner",
                "33% from a side",
                "and 0% from the centre",
            ],
        ),
        ("notices", ["PyScript", "Pyodide", "CPython", "BitBully", "Hasbro"]),
    ],
)
def test_the_help_has_its_figures_on_both_its_pages(site, topic, figures):
    for html_text in both_copies(site, topic):
        words = " ".join(re.sub("<[^>]+>", " ", html_text).split())
        whole = (rf"(?<!\d)(?<!\d,){re.escape(figure)}(?!,?\d)" for figure in figures)
        assert [pattern for pattern in whole if not re.search(pattern, words)] == []


def test_diagrams_start_unfinished_games_with_the_reader_as_x(site):
    for html_text in both_copies(site, "beat"):
        moves = re.findall(
            r"#game=classic&amp;moves=(\d+)&amp;opponent=medium&amp;side=X", html_text
        )
        assert moves == ["1", "15", "159", "1593", "15937", "1592"]
    assert all("Start a game" not in html_text for html_text in both_copies(site, "play"))


def test_every_page_stands_alone_and_every_link_resolves(site):
    titles = set()
    for name, text in pages(site).items():
        titles.add(re.search("<title>(.+)</title>", text)[1])
        assert "default-src 'none'" in text
        assert not re.search("unsafe-inline|'unsafe-eval", text)
        assert ("<script" in text) == (name == "index.html")
        for link in re.findall('<a [^>]*href="(?!https:)([^"#]*)', text):
            target = urljoin(f"/sub/{name}", html.unescape(link))
            assert target.removeprefix("/sub/") + "index.html" * target.endswith("/") in site
    assert len(titles) == len(pages(site))


def test_file_names_carry_their_hashes(site):
    for name, data in site.items():
        is_pyscript_chunk = re.fullmatch(r"assets/(core|error)-[\w-]{8}\.js", name)
        if name.startswith("assets/") and not is_pyscript_chunk:
            assert hashlib.sha256(data).hexdigest()[:10] in name


def test_a_known_address_goes_into_previews_and_the_404_page():
    built = pages(make_site("https://example.org/ttt"))
    assert 'og:image" content="https://example.org/ttt/assets/preview.' in built["index.html"]
    assert 'href="https://example.org/ttt/"' in built["404.html"]


def test_the_404_page_has_no_link_that_depends_on_where_it_is_shown(site):
    assert "<a " not in pages(site)["404.html"]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_build_replaces_only_its_own_files(tmp_path):
    out = tmp_path / "out"
    write_site({"index.html": b"1", "assets/old.js": b"1"}, out)
    for path in (out / "CNAME", out / "assets/mine.js", tmp_path / "outside"):
        path.write_text("mine")
    with (out / ".ttt-site").open("a") as manifest:
        manifest.write("../outside\n")
    write_site({"index.html": b"2"}, out)
    left = {path.name: path.read_text() for path in tmp_path.rglob("[!.]*") if path.is_file()}
    assert left == {"index.html": "2", "CNAME": "mine", "mine.js": "mine", "outside": "mine"}
    with pytest.raises(SiteError, match="CNAME is in the way"):
        write_site({"index.html": b"3", "CNAME": b""}, out)
    assert (out / "index.html").read_text() == "2"


@pytest.mark.parametrize("name", ["index.html", "help", ".ttt-site"])
def test_a_build_never_writes_through_a_link(name, tmp_path):
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere"
    write_site({"index.html": b"1", "help/a.html": b"1"}, out)
    (out / name).rename(elsewhere)
    (out / name).symlink_to(elsewhere)
    before = contents(tmp_path)
    with pytest.raises(SiteError, match="is in the way"):
        write_site({"index.html": b"2", "help/a.html": b"2"}, out)
    assert contents(tmp_path) == before


def test_a_file_in_place_of_a_folder_stops_the_build_before_it_writes(tmp_path):
    (tmp_path / "help").write_bytes(b"mine")
    with pytest.raises(SiteError, match="help is in the way"):
        write_site({"index.html": b"1", "help/a.html": b"1"}, tmp_path)
    assert contents(tmp_path) == {"help": b"mine"}


def test_a_build_recovers_from_a_full_disk(tmp_path, monkeypatch):
    def full(path, _):
        path.write_text("")
        raise OSError("No space left on device")

    write_site({"index.html": b"1"}, tmp_path)
    before = contents(tmp_path)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(Path, "write_bytes", full)
        write_site({"index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == before
    (tmp_path / ".ttt-site").write_bytes(b"")
    write_site({"index.html": b"2"}, tmp_path)
    assert contents(tmp_path)["index.html"] == b"2"


def test_the_address_of_a_page_stands_for_its_folder(tmp_path):
    assert not main(["build", "--out", str(tmp_path), "--url", "https://a.org/t/index.html#x"])
    assert b'href="https://a.org/t/"' in contents(tmp_path)["404.html"]
    with pytest.raises(SystemExit, match="2"):
        main(["build", "--out", str(tmp_path), "--url", "https://"])


def test_a_busy_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 2
    assert f"port {port} is already in use" in capsys.readouterr().err


def test_serve_prints_its_address_and_serves_the_site(site):
    with subprocess.Popen(
        [COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert fetch(url).read() == site["index.html"]
            assert fetch(url + "help").read() == site["help/index.html"]
            with pytest.raises(HTTPError) as missing:
                fetch(url + "nothing")
            assert (missing.value.code, b'href="/"' in missing.value.read()) == (404, True)
        finally:
            server.terminate()


def test_the_runtime_keeps_its_trampoline_away_from_ios(site):
    (script,) = (data for name, data in site.items() if re.search(r"pyodide\.asm\.\w+\.js", name))
    assert re.search(
        rb"function getPyEMTrampolinePtr\(\)\{[^}]*iPad\|iPhone[^}]*return 0\}", script
    )


def test_nothing_on_screen_needs_a_selector_that_firefox_115_lacks(site):
    for text in pages(site).values():
        style = re.search("<style>(.*)</style>", text, re.DOTALL)[1]
        assert ":has(" not in re.sub(r"@media print\{.*?\}\}", "", style)
