"""A game with a distant friend, in which every move travels as a link."""

from random import Random

import pytest

from support.headless import Page
from ttt.game.catalogue import GAMES
from ttt.ui.parts.board_input import Tap
from ttt.ui.parts.effects import Share, Shared
from ttt.ui.shell.update import Revived
from ttt.ui.shell.view import address


def send(page, how="copied"):
    page.use("send")
    (share,) = page.effects
    page.act(Shared(share, f"#{share.fragment}", how))
    return share.fragment


def tap(page, square):
    page.act(Tap(square))
    return page.model.position.ply


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_and_its_rematch(game):
    rng, page = Random(1), Page(f"game={game}&opponent=link")
    assert page.text("opponent-about") == "Take turns by sending each other a link."
    while not (position := page.model.position).outcome:
        assert page.model.game.pairing.side == position.turn
        assert page.elements(data_turn="human") and not page.answers()
        tap(page, rng.choice(sorted(position.legal_squares)[:45]))
        assert not page.text("next-step")
        sender, page = page, Page(send(page))
        assert "Your friend played" in page.text("status")
        assert page.model.position.history == sender.model.position.history
    outcome = page.model.position.outcome
    for each in (sender, page):
        side = each.model.game.pairing.side
        ending = "draw" if outcome == "draw" else "win" if outcome == side else "loss"
        assert each.elements(id="board", data_ending=ending)
        assert each.text("next-step").startswith("Rematch")
        each.use("next-step")
        assert (each.model.position.ply, each.model.game.pairing.side != side) == (0, True)


def test_each_moves_only_for_their_own_side_and_only_an_unsent_move_comes_back():
    page = Page("moves=15&opponent=link&side=X")
    page.use("undo")
    assert "has been sent stays" in page.text("status")
    assert (tap(page, 8), tap(page, 2)) == (3, 3)
    assert "Send them your move" in page.text("status")
    send(page, "cancelled")
    page.use("undo")
    page.use("undo")
    assert tap(page, 2) == 3
    assert send(page) == "game=classic&moves=153&opponent=link&side=O"
    page.use("undo")
    assert tap(page, 8) == 3
    assert page.text("status").endswith("Your friend's turn")


def test_there_is_nothing_to_send_before_moving():
    page = Page("moves=1&opponent=link&side=O")
    page.use("send")
    assert "Make your move first" in page.text("status")


def test_a_move_that_changed_while_the_sheet_was_open_is_not_taken_for_sent():
    page = Page("opponent=link")
    tap(page, 0)
    page.use("send")
    (share,) = page.effects
    page.use("undo")
    tap(page, 4)
    page.act(Shared(share, "", "shared"))
    assert page.text("status").endswith("Now send your move")


def test_looking_back_cannot_rewrite_the_game():
    page = Page("moves=1592&opponent=link&side=X")
    page.use("look-at", 1)
    tap(page, 2)
    assert page.elements(id="sending", hidden="")
    page.use("back-to-game")
    page.use("look-at", 4)
    tap(page, 7)
    assert "moves=15928&" in send(page)


def test_the_second_player_invites_and_a_refused_clipboard_shows_the_link():
    page = Page("opponent=link&side=O")
    assert page.text("sending") == "Invite your friend"
    link = send(page, "refused")
    assert page.elements(id="link-text", value=f"#{link}")
    assert Page(link).text("status").endswith("Your turn, as X")


def test_a_reply_opened_in_the_same_tab_offers_no_way_back_to_the_move_before():
    page = Page("opponent=link")
    tap(page, 0)
    send(page)
    page.paste("moves=15&opponent=link&side=X")
    assert page.elements(id="way-back", hidden="")


@pytest.mark.parametrize("ways", [[], [("review",), ("previous",), ("play-on",), ("tap", 8)]])
def test_any_link_that_leaves_is_the_friends(ways):
    page = Page("moves=1&opponent=link&side=O")
    tap(page, 4)
    for way in [*ways, ("copy-link",)]:
        page.use(*way)
    assert page.effects == [Share("game=classic&moves=15&opponent=link&side=X")]


def test_a_sheet_that_was_closed_leaves_the_link_to_be_copied():
    page = Page("opponent=link")
    tap(page, 0)
    link = send(page, "cancelled")
    assert page.elements(id="link-text", value=f"#{link}")
    page.use("copy-again")
    assert page.effects == [Share(link)]
    page.act(Shared(Share(link), "", "copied"))
    assert page.text("status") == "Link copied. Your friend's turn"


@pytest.mark.parametrize("is_typed", [False, True])
def test_a_friends_link_stays_in_the_address_while_that_game_is_on_show(is_typed):
    link, page, seen = "moves=1&opponent=link&side=O", Page(), []
    if is_typed:
        page.use("open-game", "play", f"https://example.org/#{link}", "")
    else:
        page.paste(link)
    assert page.text("status").endswith("Your turn, as O")
    tap(page, 4)
    send(page)
    for way in [("describe",), ("show-screen", "lab"), ("home",), ("new-game",), ("way-back",)]:
        page.use(*way)
        seen.append(address(page.shell))
    assert seen == [link, "", link, "", link]


def test_a_move_that_is_not_yet_sent_is_guarded_and_outlives_a_revival():
    page = Page("opponent=link&moves=1&side=O")
    assert not page.shell.has_unsaved
    page.play("5")
    page.use("show-screen", "puzzles")
    assert page.shell.has_unsaved
    page.use("home")
    page.send(Revived(0, "opponent=link&moves=1&side=O"))
    assert page.model.position.moves == ("1", "5")
    page.use("send")
    page.act(Shared(page.effects[0], "a link", "copied"))
    assert not page.shell.has_unsaved
