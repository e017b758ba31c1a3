"""A class's tournament in the page, beside the command's."""

import csv
import io

import pytest

import ttt
from support.bots import HANGS, TournamentPage, read
from support.command import run
from support.headless import text_of
from ttt.ui.parts.effects import BotsRead, Save

FIRST = "def bot(position): return position.legal_moves[0]"
DICE = """import random
bias = random.random()
def bot(position):
    moves = position.legal_moves
    return moves[int(random.random() * bias * len(moves))]
"""
# It counts its moves, so it shows whether a bot starts afresh when the command's would.
TIRES = """moves = []
def bot(position):
    moves.append(1)
    return position.legal_moves[-1] if len(moves) < 5 else 1 / 0
"""
BROKEN = "\ndef bot(position)\n    pass"


def rows(page):
    found = (each for each in page.elements() if "data-forfeits" in each.attributes)
    return {text_of(row.content[1]): list(map(text_of, row.content[2:6])) for row in found}


def sheet(page):
    page.use("save-csv")
    (saved,) = (each for each in page.effects if isinstance(each, Save))
    return list(csv.DictReader(io.StringIO(saved.text.removeprefix("\ufeff"))))


@pytest.mark.parametrize(("game", "games"), [("connect4", 4), ("classic", 10), ("reversi", 2)])
def test_with_a_seed_it_gives_the_commands_games(tmp_path, monkeypatch, game, games):
    files = {"first.py": FIRST, "dice.py": DICE, "tires.py": TIRES, "broken.py": BROKEN}
    monkeypatch.chdir(tmp_path)
    for name, code in files.items():
        (tmp_path / name).write_text(code)
    run(
        "tournament",
        *files,
        "easy",
        f"--game={game}",
        f"--games={games}",
        "--seed=7",
        "--csv=a.csv",
    )
    text = (tmp_path / "a.csv").read_text(encoding="utf-8-sig").replace("easy", "Easy")
    due = list(csv.DictReader(io.StringIO(text)))
    page = TournamentPage(*files.items(), game=game)
    for action in ("toggle", "easy"), ("choose-length", games), ("set-seed", " 7"):
        page.use(*action)
    page.run("run")
    assert sorted(map(str, sheet(page))) == sorted(map(str, due))
    assert len(due) == 10 * games and any("ZeroDivision" in row["forfeit"] for row in due)


def test_files_are_told_apart_and_each_bad_one_is_named_before_play():
    page = TournamentPage(("a.py", FIRST), ("a.py", BROKEN), ("b.py", ""), ("c", None))
    page.add(("a.py", FIRST), ("big.py", "#" * 500_001))
    listed = page.text("tournament-bots")
    assert "a.py (2) Did not load at line 2: SyntaxError" in listed and "a.py (3) Loads" in listed
    assert page.text("tournament-refusals") == "“big.py” is too large to be a bot, at over 500 KB."
    assert "1 bot did not load" in page.text("tournament-status")
    page.act(BotsRead((), 62))
    assert "65 files, and the limit is 64" in page.text("tournament-refusals")
    assert len(page.model.files) == 3
    page.act(read(*[("a.py", FIRST)] * 61))
    assert len({file.entrant.name for file in page.model.files}) == 64


def test_an_endless_bot_forfeits_the_rest_after_three_late_moves():
    page = TournamentPage(("a.py", FIRST), ("b.py", DICE), ("loop.py", FIRST + HANGS))
    page.use("choose-length", 10)
    page.run("run")
    assert rows(page)["loop.py"] == ["0", "0", "20", "20"]
    forfeits = [row["forfeit"] for row in sheet(page) if row["forfeit"]]
    assert sum("it was late" in words for words in forfeits) == 3
    assert sum("loop.py did not play" in words for words in forfeits) == 17
    assert [rows(page)[name][3] for name in ("a.py", "b.py")] == ["0", "0"]


def test_standings_fill_in_and_stop_keeps_what_was_played():
    page = TournamentPage(*[(f"{name}.py", DICE + f"#{name}") for name in "abcdef"])
    page.use("run")
    reports = [report for report in page.answers(None) if report.event.games]
    page.send(reports[0])
    played = len(reports[0].event.games)
    assert page.elements(data_running="") and 0 < played < 30
    page.use("stop")
    page.send(reports[-1])
    assert f"{played} of 30 games were played" in page.text("tournament-status")
    assert sum(int(count) for row in rows(page).values() for count in row[:3]) == 2 * played
    assert page.shell.has_unsaved
    assert len(sheet(page)) == played
    assert not page.shell.has_unsaved
    page.run("run")
    page.use("earlier")
    assert len(sheet(page)) == played


@pytest.mark.parametrize("game", ttt.GAMES)
def test_the_editors_bot_plays_and_any_game_replays_with_both_names(game):
    page = TournamentPage(("<b>.py", FIRST), game=game)
    page.edit(DICE)
    page.use("show-screen", "tournament")
    page.use("toggle", "Your bot")
    page.run("run")
    page.use("choose-player", "Your bot")
    assert len(page.elements(data_action="replay")) == 2
    page.use("replay", 1)
    played = page.shell.models["tournament"].tournament.games[1]
    assert page.model.position == played.fixture.start
    first, second = page.text("choices").split(" against ")
    assert first.endswith(played.fixture.x.name) and second.endswith(played.fixture.o.name)
    page.use("look-at", played.end.ply)
    winner = "draw" if played.winner == "draw" else played.fixture.entrant(played.winner).name
    assert winner in page.text("status")
    page.use("back-to-source")
    assert set(rows(page)) == {"<b>.py", "Your bot"}


@pytest.mark.parametrize(("seed", "refusal"), [("", "at least two"), ("1.5", "whole number")])
def test_it_says_why_it_does_not_begin(seed, refusal):
    page = TournamentPage(*[("a.py", FIRST)] * (2 if seed else 1))
    page.use("set-seed", seed)
    page.run("run")
    assert (refusal in page.text("tournament-status"), rows(page)) == (True, {})


def test_every_player_that_the_command_ranks_can_be_entered():
    offered = {
        each.attributes["data-value"] for each in TournamentPage().elements(data_action="toggle")
    }
    assert offered == {*ttt.PLAYERS, "Your bot"} - {"adaptive", "learner"}


def test_a_change_of_players_is_told_also_after_a_tournament():
    page = TournamentPage(("a.py", FIRST), ("b.py", DICE), game="classic")
    page.run("run")
    assert "Next" not in page.text("tournament-status")
    page.add(("c.py", BROKEN))
    assert "3 players will play 6 games. 1 bot did not load" in page.text("tournament-status")
