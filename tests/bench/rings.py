"""Whether the moves that a Gomoku review rings survive the review itself."""

from random import Random
from statistics import median

from bench.report import row
from support.games import engine, play_game
from ttt import Meter, Position
from ttt.analysis.review import Reviewer
from ttt.meter import finish

PAIRINGS = (("best", "medium"), ("best", "hard"), ("hard", "medium"), ("medium", "easy"))


def lost_games(count):
    rng, games = Random(35), []
    while len(games) < count:
        names = rng.sample(PAIRINGS[len(games) % len(PAIRINGS)], 2)
        end = play_game(Position("gomoku"), *(engine(name, rng, nodes=6_000) for name in names))
        if end.outcome != "draw" and end not in games:
            games.append(end)
    return games


def reviewed(end):
    reviewer = Reviewer(end, meter := Meter())
    finish(reviewer.work())
    return reviewer.so_far(), meter.seconds


def survival():
    ringed = refuted = bare = 0
    seconds = []
    for end in lost_games(30):
        review, taken = reviewed(end)
        seconds.append(taken)
        for finding in (each for each in review.findings if each.verdict == "lost"):
            bare += not finding.better
            for after in map(finding.position.place, finding.better):
                ringed += 1
                refuted += reviewed(after)[0].winners[-1] == after.turn
    row("Ringed moves refuted, in 30 lost games", f"{refuted} of {ringed}", "0", not refuted)
    row("Blamed moves with no ring", bare, "0", not bare)
    row("A whole review", f"median {median(seconds):.1f} s, at most {max(seconds):.0f} s")
