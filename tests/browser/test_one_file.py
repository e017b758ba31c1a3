import pytest
from playwright.sync_api import expect

from ttt_site.one_file import NAME
from ttt_site.pages import make_site

SITE = "https://example.org/ttt/"
NO_CLIPBOARD = "Object.defineProperty(navigator, 'clipboard', {value: undefined})"


@pytest.fixture
def folder(tmp_path):
    return f"{tmp_path.as_uri()}/"


def test_the_copy_does_everything_from_a_disk_and_asks_for_nothing(visit, tmp_path, folder):
    assert (tmp_path / NAME).write_bytes(make_site(SITE)[NAME]) < 9_000_000
    game = visit(NAME, url=folder, script=NO_CLIPBOARD, offline=True)
    game.play("1")
    game.press("Hint")
    expect(game.status).to_contain_text("Try")
    game.press("Copy link")
    expect(game.page.get_by_label("Link to copy")).to_have_value(
        f"{SITE}#game=classic&moves=15&opponent=medium&side=X"
    )
    for name in ("connect4", "ultimate"):
        game.paste_link(f"game={name}&opponent=hard&side=O")
        game.await_reply()
        assert game.marks().count("X") == 1
    game.follow("Puzzles")
    expect(game.status).to_contain_text("to win in")
    game.follow("Search lab")
    game.press("Step")
    game.follow("Write a bot")
    expect(game.page.locator("#waiting")).to_contain_text("needs the site")
    assert game.violations() == []
    game.follow("Help")
    game.follow("Notices")
    game.unfold("The licences")
    expect(game.help.locator("details pre")).to_contain_text("Mozilla Public License")
    assert [url for url in game.requests if not url.startswith("blob:")] == [folder + NAME]
    assert game.page.url.startswith(folder + NAME)


def test_a_copy_that_knows_no_site_keeps_its_folder_to_itself(visit, site, tmp_path, folder):
    (tmp_path / NAME).write_bytes(site[NAME])
    game = visit(f"{NAME}#puzzle=7", url=folder, script=NO_CLIPBOARD)
    game.press("Copy link")
    expect(game.page.get_by_label("Link to copy")).to_have_value("#puzzle=7")


def test_a_copy_that_is_cut_short_says_so(visit, site, tmp_path, folder):
    (tmp_path / NAME).write_bytes(site[NAME][:3_000_000])
    game = visit(NAME, url=folder, wait=False)
    expect(game.alert).to_contain_text("cut short")
    game.play("1")
    assert game.marks() == "X...O...."
