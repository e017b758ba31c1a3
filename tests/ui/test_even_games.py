"""The adaptive opponent, swapped sides, sound, and the coach's one answer, without a browser."""

import pytest

from support.headless import DRAW, LOSS, WIN, Page, play, walk
from ttt import Position
from ttt.analysis.findings import Advice
from ttt.analysis.hints import agreeing
from ttt.players.decision import Decision
from ttt.search.values import Estimate
from ttt.ui.parts.board_input import Tap
from ttt.ui.parts.effects import Sound
from ttt.ui.shell.update import jobs


def level_asked_for(page):
    page.act(Tap(4))
    ((_, (*_, level, _)),) = jobs(page.shell)
    page.use("undo")
    return level


def test_the_level_follows_the_score_and_is_shown_and_announced():
    page = play(Page("opponent=adaptive"), WIN)
    assert "goes up to level 3 of 30." in page.text(
        "status"
    ) and "Matches you: level 1" in page.text("opponent")
    play(page, WIN, DRAW)
    assert "stays at level 6" in page.text("status")
    play(page, LOSS)
    assert "goes down to level 4" in page.text("status") and page.score == (2, 1, 1)
    page.use("new-game")
    assert "Matches you: level 4" in page.text("opponent") and level_asked_for(page) == 4
    page.use("reset-scores")
    assert "Matches you: level 1" in page.text("opponent")


def test_taking_turns_to_open_keeps_the_level_and_the_points():
    page = play(Page("opponent=adaptive"), WIN)
    page.use("choose-side", "O")
    assert page.score == (0, 1, 0) and "Matches you: level 3" in page.text("opponent")
    page.dictate(LOSS)  # for X
    assert page.score == (0, 2, 0) and "goes up to level 6" in page.text("status")


def test_no_level_changes_within_a_game():
    page = play(Page("opponent=adaptive"), WIN, "")
    page.paste("opponent=adaptive")
    page.dictate(WIN)
    page.go(-1)
    assert page.score == (2, 0, 0) and level_asked_for(page) == 3
    page.dictate(WIN)
    page.use("undo")
    assert "Matches you: level 3" in page.text("opponent") and "goes up" not in page.text("status")


@pytest.mark.parametrize("opponent", ["easy", "best", "adaptive"])
def test_three_losses_running_to_a_fixed_level_offer_it(opponent):
    page = play(Page(f"opponent={opponent}"), LOSS, LOSS)
    assert page.text("next-step") == "See why"
    play(page, LOSS)
    assert page.text("next-step") == "See why" + "Try “Matches you”" * (opponent != "adaptive")
    page.use("next-step")
    assert page.model.game.pairing.opponent == "adaptive"


def test_the_score_follows_two_people_who_swap():
    page = play(Page("opponent=human"), WIN, WIN)
    assert len(page.elements(data_action="swap-sides", type="button")) == 2
    assert page.elements(id="swapping", hidden="")
    page.use("swap-sides")
    assert page.text("status").endswith("Player 2 now has X, and opens. X's turn")
    assert page.text("score") == "X wins: Player 20Draws0O wins: Player 12"
    play(page, WIN)
    assert page.score == (1, 2, 0)
    page.use("swap-sides")
    assert page.text("score") == "X wins: Player 12Draws0O wins: Player 21"
    page.use("way-back")
    assert page.score == (1, 2, 0)


def tones(page):
    return [tone for effect in page.effects if isinstance(effect, Sound) for tone in effect.tones]


def test_sound_is_off_at_first_and_tells_moves_drops_and_endings_apart():
    page = Page()
    page.act(Tap(0))
    assert not tones(page)
    page.use("set-sound", "on")
    page.act(Decision(4, ()))
    heard = [tones(page)]
    for action in ("undo", "hint", "new-game"):
        page.use(action)
        assert not tones(page)
    heard += [tones(play(page, moves)) for moves in (WIN, LOSS, DRAW)]
    page.paste("game=connect4")
    page.act(Tap(3))
    heard.append(tones(page))
    assert all(heard) and len(set(map(tuple, heard))) == 5
    page.paste("puzzle=1")
    page.act(Tap(page.model.turns[0].key))
    assert tones(page)[1:] == heard[1][1:]


@pytest.mark.parametrize("order", [("hint", "values"), ("values", "hint")])
@pytest.mark.parametrize("link", ["game=gomoku&moves=h8i9h9", "game=connect4&moves=123456712"])
def test_no_value_ranks_above_the_hint(link, order):
    page = Page(f"{link}&opponent=human")
    for step in order:
        page.use(*{"hint": ("hint",), "values": ("show-values", "on")}[step])
        for event in page.answers(700):
            page.send(event)
            labels = [at.attributes["aria-label"] for at in page.elements(data_labelled="")]
            ranks = {label: rank(label) for label in labels}
            if labels and page.elements(data_notes="suggested"):
                (hinted,) = (label for label in labels if "suggested" in label)
                assert ranks[hinted] == max(ranks.values()), ranks
    assert labels and page.elements(data_notes="suggested")


@pytest.mark.parametrize(("depth", "square"), [(2, 112), (6, 113)])
def test_where_hint_and_values_differ_the_further_look_stands(depth, square):
    position = Position.parse("a1o15", "gomoku")
    values = {112: Estimate(0.1, depth), 113: Estimate(0.5, depth)}
    hint, values = agreeing(Advice(112, (), Estimate(0.2, 4)), position, values)
    assert hint.square == square and values[square].lean == max(at.lean for at in values.values())


def rank(label):
    value = label.rpartition(", ")[2]
    if value.startswith("estimated"):
        return int(value.split()[2].rstrip("%"))
    return {"win": 101, "dra": 50, "los": -1}[value[:3]]


def test_an_idea_links_to_its_help():
    page = Page("game=gomoku&moves=h8a1i8c1j8&opponent=human")
    page.use("hint")
    page.work()
    (link,) = (each for each in walk(page.elements(id="status")[0]) if each.tag == "a")
    assert (link.content, link.attributes["href"]) == ("open three", "help/gomoku-ideas.html")


def test_see_why_answers_before_the_earlier_moves_are_proven():
    page = Page("game=5x5&opponent=best&moves=a1e5b2a5e1b5a2c5")
    page.act(Tap(24 - 5))
    page.work()
    page.use("see-why")
    blamed = []
    for event in page.answers():
        page.send(event)
        blamed.append((bool(page.model.finding), page.model.review.is_done))
    assert (True, False) in blamed


def test_the_score_names_the_computer_and_not_its_level():
    assert Page("opponent=adaptive").text("score") == Page().text("score")
