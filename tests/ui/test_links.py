import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.headless import Page
from ttt.ui.events import ClearAddress, CopyLink, OpenLink, Tap

# Links that people may have kept. Add to these lists; never change an entry.
RELEASED = [
    ("game=classic&moves=159&opponent=human&side=X", ("classic", "human", "X"), "159"),
    ("moves=159", ("classic", "medium", "X"), "159"),
    ("game=misere&opponent=best&side=O", ("misere", "best", "O"), "start"),
    ("game=4x4&moves=a1d4&opponent=easy&side=X", ("4x4", "easy", "X"), "a1 d4"),
    ("game=5x5&moves=c3+b2&opponent=hard", ("5x5", "hard", "X"), "c3 b2"),
    ("side=o&moves=4453&game=connect4&opponent=mcts", ("connect4", "mcts", "O"), "4453"),
    ("game=gomoku&moves=h8%20i9,o15a10", ("gomoku", "medium", "X"), "h8 i9 o15 a10"),
]
RELEASED_FOR_THE_LAB = [
    ("lab=depth-first&game=classic&moves=start", "depth-first", "classic", "start"),
    ("lab=alpha-beta&game=misere&moves=159", "alpha-beta", "misere", "159"),
    ("lab=mcts&game=classic&moves=X__/_O_/__X", "mcts", "classic", "X../.O./..X"),
]


@pytest.mark.parametrize(("link", "pairing", "moves"), RELEASED)
def test_released_links_keep_opening(link, pairing, moves):
    page = Page(link)
    page.use("copy-link")
    (copy,) = page.effects
    for model in (page.model, Page(copy.fragment).model):
        assert (model.pairing, str(model.position), model.alert) == (pairing, moves, "")


@pytest.mark.parametrize(("link", "algorithm", "game", "position"), RELEASED_FOR_THE_LAB)
def test_released_lab_links_keep_opening(link, algorithm, game, position):
    page = Page(link)
    lab = page.model.lab
    assert (lab.algorithm, lab.position.rules.name, str(lab.position)) == (
        algorithm,
        game,
        position,
    )
    page.use("lab-copy-link")
    assert page.effects == [CopyLink(link)]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("moves=11", "square 1 is taken"),
        ("game=chess", "unknown game 'chess'"),
        ("opponent=", "unknown opponent"),
        ("side=Z", "unknown side"),
        ("score=9", "'score' is not a part"),
        ("moves=1&moves=2", "twice"),
        ("moves=X../.../...", "not a diagram"),
        ("lab=mcts&game=gomoku", "only the 3×3 games"),
        ("lab=mcts&moves=14253", "over"),
        pytest.param("moves=" + "1" * 100_000, "too long", id="huge"),
    ],
)
def test_a_bad_link_gives_a_fresh_game_and_its_cause(link, cause):
    page = Page("moves=15")
    page.send(OpenLink(link))
    assert cause in page.text("alert")
    assert page.model.position.ply == 0


@given(
    st.text()
    | st.lists(
        st.sampled_from(["game=", "moves=", "lab=", "mcts", "&", "%", "1", "h8", "4x4"])
    ).map("".join)
)
def test_any_link_opens_something(link):
    page = Page()
    page.send(OpenLink(link))
    assert len(page.text("alert")) < 200


@pytest.mark.parametrize("link", ["moves=14253", "moves=14258"])
def test_a_link_scores_nothing_by_itself(link):
    page = Page(link)
    page.work()
    assert page.model.position.outcome
    page.use("undo")
    page.use("redo")
    assert page.model.score == (0, 0, 0)


def test_the_address_is_cleared_once_play_moves_on():
    page = Page("moves=15")
    page.use("describe")
    assert ClearAddress() not in page.effects
    page.send(Tap(8))
    assert page.effects == [ClearAddress()]
