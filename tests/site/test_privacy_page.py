"""Every sentence of the privacy page, with the test that holds the site to it."""

import re
from pathlib import Path

from support.headless import Page
from ttt import GAMES
from ttt.ui.parts.effects import Share
from ttt.ui.shell.routes import ROUTES
from ttt_site.pages import SOURCE

STORES_NOTHING = "test_nothing_is_stored_and_the_history_holds_no_play"
OFFLINE = "test_everything_works_with_the_network_cut"
THE_HOST = "test_the_host_is_asked_for_its_files_and_told_nothing_more"
THE_EDITOR = "test_the_examples_each_failure_and_the_next_run_all_offline"
LINKS = "test_a_link_holds_only_what_to_open_and_anyone_can_read_it"
# By a sentence's first words.
TESTS = {
    "This site stores nothing": (STORES_NOTHING, THE_HOST),
    "The whole game runs": (OFFLINE,),
    "It sets no cookies": (STORES_NOTHING,),
    "It never sends": (THE_HOST, OFFLINE),
    "They are gone": (
        "test_a_reload_or_coming_back_starts_from_nothing",
        "test_a_move_that_is_not_yet_sent_is_guarded_and_outlives_a_revival",
    ),
    "Once the page has loaded": (OFFLINE,),
    "Only Write a bot, the lessons and the tournament fetch": (OFFLINE, THE_EDITOR),
    "After that they need": (THE_EDITOR,),
    "The host that serves": (THE_HOST,),
    "They include your IP": (THE_HOST,),
    "Your browser may keep": ("test_a_restored_tab_starts_from_a_stale_cache_without_a_network",),
    "Your browser's history": (STORES_NOTHING, "test_a_reload_brings_back_what_a_friend_sent"),
    "A link that the page makes": (LINKS,),
    "It holds no name": (
        LINKS,
        "test_a_link_holds_the_sites_address_and_nothing_of_the_person",
        "test_two_browsers_play_a_whole_game_by_links_alone",
    ),
    "What to open comes": (THE_HOST,),
    "Anyone who has the link": (LINKS,),
    "A shared puzzle result": (
        "test_a_result_gives_nothing_away",
        "test_playing_it_out_is_not_the_first_try",
    ),
    "A file that you give": ("test_text_and_files_open_offline_and_back_returns",),
    "Your code in Write a bot": (THE_EDITOR,),
    "So do the files": (THE_EDITOR,),
    "All this code stays only": (
        THE_EDITOR,
        "test_the_code_is_still_there_when_back_revives_the_page",
    ),
}


def test_every_sentence_has_a_test():
    (path,) = (SOURCE / "help").glob("*-privacy.md")
    text = re.sub(r"(?m)^#.*|^.*:$(?=\n\n)|^- |\*", "", path.read_text(encoding="utf-8"))
    sentences = re.split(r"(?<=\.) ", " ".join(text.split()))
    assert len(sentences) == len(TESTS)
    assert [
        at for at, start in zip(sentences, TESTS, strict=True) if not at.startswith(start)
    ] == []
    suite = "".join(
        at.read_text(encoding="utf-8") for at in Path(__file__).parents[1].rglob("*.py")
    )
    assert [name for names in TESTS.values() for name in names if f"def {name}(" not in suite] == []


def test_a_link_holds_only_what_to_open_and_anyone_can_read_it():
    allowed = {"game", "moves", "opponent", "side", "puzzle", "lab", "depth", "tree", "step"}
    links = [f"game={game}&opponent={friend}" for game in GAMES for friend in ("easy", "link")]
    for link in [*links, *(ROUTES[name].fragment for name in ("puzzles", "lab", "trees"))]:
        page = Page(link)
        if page.shell.name == "play":
            page.use("typed-move", page.model.position.legal_moves[0])
        typed = {"lab": [""], "trees": ["(1,2)"]}.get(page.shell.name, [])
        page.use("copy-link", *typed)
        (fragment,) = (each.fragment for each in page.effects if isinstance(each, Share))
        assert set(re.findall(r"(\w+)=", fragment)) <= allowed
        stranger = Page(fragment).shell
        assert stranger.screen.position(stranger.model) == page.shell.screen.position(page.model)
