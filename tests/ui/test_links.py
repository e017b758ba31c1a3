from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.headless import Page, text_of
from ttt.game.position import other
from ttt.ui.parts.board_input import Tap
from ttt.ui.parts.effects import Share, Shared
from ttt.ui.parts.screen import full_link
from ttt.ui.shell.view import address

# Links that people may have kept. Add to these lists; never change an entry.
RELEASED = [
    ("game=classic&moves=159&opponent=human&side=X", ("classic", "human", "X"), "159"),
    ("moves=159", ("classic", "medium", "X"), "159"),
    ("game=misere&opponent=best&side=O", ("misere", "best", "O"), "start"),
    ("game=4x4&moves=a1d4&opponent=easy&side=X", ("4x4", "easy", "X"), "a1 d4"),
    ("game=5x5&moves=c3+b2&opponent=hard", ("5x5", "hard", "X"), "c3 b2"),
    ("side=o&moves=4453&game=connect4&opponent=mcts", ("connect4", "mcts", "O"), "4453"),
    ("game=gomoku&moves=h8%20i9,o15a10", ("gomoku", "medium", "X"), "h8 i9 o15 a10"),
    ("game=20x20k5&moves=t20a1&opponent=hard&side=X", ("20x20k5", "hard", "X"), "t20 a1"),
    ("game=6x4k4gm&moves=34&opponent=human", ("6x4k4gm", "human", "X"), "34"),
    ("moves=1&opponent=link&side=O", ("classic", "link", "O"), "1"),
]
RELEASED_FOR_THE_LAB = [
    ("lab=depth-first&game=classic&moves=start", "depth-first", "classic", "start"),
    ("lab=alpha-beta&game=misere&moves=159", "alpha-beta", "misere", "159"),
    ("lab=mcts&game=classic&moves=X__/_O_/__X", "mcts", "classic", "X../.O./..X"),
    ("lab=minimax&game=connect4&moves=4453&depth=3", "minimax", "connect4", "4453"),
]


@pytest.mark.parametrize(("link", "pairing", "moves"), RELEASED)
def test_released_links_keep_opening(link, pairing, moves):
    page = Page(link)
    page.use(
        "copy-link",
        *{"lab": [""], "trees": [link.partition("tree=")[2].partition("&")[0]]}.get(
            page.shell.name, []
        ),
    )
    (copy,) = page.effects
    for opened in (page, Page(copy.fragment)):
        rules, *players = opened.model.game.pairing
        if opened is not page and "link" in players:  # a copy is for the friend
            players[1] = other(players[1])
        assert ((rules.name, *players), str(opened.model.position)) == (pairing, moves)
        assert opened.text("alert") == ""


@pytest.mark.parametrize(("link", "algorithm", "game", "position"), RELEASED_FOR_THE_LAB)
def test_released_lab_links_keep_opening(link, algorithm, game, position):
    page = Page(link)
    lab = page.model
    assert (lab.plan.algorithm, lab.position.rules.name, str(lab.position)) == (
        algorithm,
        game,
        position,
    )
    page.use(
        "copy-link",
        *{"lab": [""], "trees": [link.partition("tree=")[2].partition("&")[0]]}.get(
            page.shell.name, []
        ),
    )
    assert page.effects == [Share(link)]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("moves=11", "square 1 is taken"),
        ("game=chess", "unknown game 'chess'"),
        ("opponent=", "unknown opponent"),
        ("side=Z", "unknown side"),
        ("score=9", "'score' is not a part"),
        ("lab=alphabeta", "unknown lab 'alphabeta'"),
        ("game=connect4&moves=448).", "column 8 is off the board"),
        ("game=21x3k3", "from 3 to 20"),
        ("lab=mcts&game=3x3k3g", "only tic-tac-toe, misère and Connect Four"),
        ("moves=1&moves=2", "twice"),
        ("lab=mcts&game=gomoku", "only tic-tac-toe, misère and Connect Four"),
        ("lab=mcts&moves=14253", "over"),
        ("lab=alpha-beta&game=connect4", "too large to search to the end"),
        ("lab=minimax&depth=10", "unknown depth '10'"),
        pytest.param("moves=" + "1" * 100_000, "too long", id="huge"),
    ],
)
def test_a_bad_link_leaves_the_game_alone_and_is_explained_until_dismissed(link, cause):
    page = Page("side=O")
    game = page.model
    page.paste(link)
    assert page.model is game
    page.work()
    page.play("1")
    assert page.model.position.ply == 3
    assert cause in page.text("alert")
    page.use("dismiss")
    assert page.text("alert") == ""


@pytest.mark.parametrize(
    "link",
    [
        "game=connect4&opponent=best&side=O&moves=4453",
        "game=gomoku&moves=h8i9&opponent=human&side=X",
        "lab=mcts&moves=X../.O./...",
        "moves=X__/_O_/___&lab=alpha-beta",
    ],
)
@pytest.mark.parametrize(
    "wear",
    [
        *(
            f"{{}}{tail}".format
            for tail in (".", ")", ").", ",", "!", ">", "%22", "%E2%80%9D", "&")
        ),
        "{}&utm_source=x&utm_medium=chat".format,
        "{}?utm_source=x".format,
        "{}&fbclid=IwAR0-x_1.".format,
        lambda link: link.replace("&", "&amp;"),
        lambda link: link.replace("&", "&amp;amp;"),
        lambda link: quote(link, safe=""),
        lambda link: quote(quote(link.replace("&", "&amp;"), safe="")),
    ],
)
def test_a_link_worn_by_a_chat_app_still_opens(link, wear):
    worn, clean = Page(wear(link)), Page(link)
    assert (worn.text("alert"), clean.text("alert")) == ("", "")
    assert worn.model == clean.model


def test_tracking_alone_is_no_link():
    page = Page("moves=15")
    game = page.model
    page.paste("utm_source=x")
    assert page.model is game


@given(
    st.text()
    | st.lists(
        st.sampled_from(["game=", "moves=", "lab=", "mcts", "&", "%", "1", "h8", "4x4"])
    ).map("".join)
)
def test_any_link_opens_something(link):
    page = Page()
    page.paste(link)
    assert len(page.text("alert")) < 200


@pytest.mark.parametrize("link", ["moves=14253", "moves=14258"])
def test_a_link_scores_nothing_by_itself(link):
    page = Page(link)
    page.work()
    assert page.model.position.outcome
    page.use("undo")
    page.use("redo")
    assert page.score == (0, 0, 0)


@pytest.mark.parametrize("visits", [0, 45, 130])
def test_the_address_is_cleared_once_play_moves_on(visits):
    page = Page()
    for _ in range(visits):
        page.use("show-screen", "lab")
    page.paste("moves=15")
    page.use("describe")
    assert address(page.shell) == "moves=15"
    page.act(Tap(8))
    assert address(page.shell) == ""


@pytest.mark.parametrize(
    ("page", "site"),
    [
        ("https://x.test/ttt/?fbclid=A&mc_eid=b7#moves=1", "https://x.test/ttt/"),
        ("http://ann:secret@x.test:8000/index.html?", "http://x.test:8000/index.html"),
        ("file:///Users/ann/Downloads/tic-tac-toe.html#moves=1", ""),
        ("content://media/external/downloads/17", ""),
    ],
)
def test_a_link_holds_the_sites_address_and_nothing_of_the_person(page, site):
    assert full_link(page, "moves=15") == f"{site}#moves=15"


@pytest.mark.parametrize(
    "link", ["game=4x4&moves=a1&opponent=link&side=O", "puzzle=7", "lab=mcts&moves=1", "tree=(1,2)"]
)
def test_a_link_without_an_address_says_how_to_open_it_and_opens_so(link):
    page, other = Page(link), Page()
    page.use(
        "copy-link",
        *{"lab": [""], "trees": [link.partition("tree=")[2].partition("&")[0]]}.get(
            page.shell.name, []
        ),
    )
    (share,) = (each for each in page.effects if isinstance(each, Share))
    page.act(Shared(share, text := full_link("file:///a.html", share.fragment), "copied"))
    assert any("paste it into Open a game" in text_of(each) for each in page.elements())
    other.use("open-game", "play", f"Look at {text}", "")
    assert (other.shell.name, other.text("title")) == (page.shell.name, page.text("title"))
    assert other.shell.screen.position(other.model) == page.shell.screen.position(page.model)
