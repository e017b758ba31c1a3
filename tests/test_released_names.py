"""Programs written against a release keep working. Add to these lists; never change an entry."""

import inspect

import pytest

import ttt

PARAMETERS = {
    "solve": "position seconds nodes",
    "analyze": "position seconds nodes",
    "choose": "position player seconds nodes seed",
    "solving": "position meter",
    "analyzing": "position meter",
    "choosing": "position player meter rng",
    "Meter": "seconds nodes watched clock",
    "Position": "rules x o outcome history",
    "Rules": "width height line gravity misere",
    "Solution": "winner plies move nodes seconds",
    "Analysis": "moves nodes seconds",
    "MoveValue": "winner plies",
    "Choice": "move reason nodes seconds",
    "hint": "position seconds nodes",
    "review": "position seconds nodes",
    "Hint": "move reason winner plies",
    "Mistake": "number move better before after",
    "Review": "mistakes winners summary remarks is_complete nodes seconds",
    "minimax": "position depth evaluate prune",
    "MinimaxResult": "move score nodes plies",
    "match": "a b game games seed seconds nodes start max_plies",
    "mcts": "state simulations seed c max_plies",
    "MctsResult": "move visits",
    "MatchResult": "games",
    "grade": "player game seconds nodes",
    "Grade": "name positions right misses",
    "Miss": "position move better reason",
}
MEMBERS = {
    "Position": "parse play place undo legal_moves legal_squares turn ply outcome diagram "
    "last_square completed_lines marks mark_at landing completing_squares is_unchanged_by "
    "moves rows lines board _repr_svg_",
    "Rules": "parse name size lines lines_through central_first symmetries",
    "Meter": "seconds spent count",
    "MatchResult": "wins draws losses score margin",
    "State": "play",
    "GAMES": "",
    "PLAYERS": "",
    "BotError": "",
    "stats": "",
    "GameError": "",
    "NotationError": "",
    "IllegalMoveError": "",
}


def named(name, of_class=False):
    """`Position` and `Rules` hand over to the class of a game, so a program meets an instance."""
    found = getattr(ttt, name)
    if name not in ("Position", "Rules"):
        return found
    return type(found()) if of_class else found()


@pytest.mark.parametrize(("name", "released"), PARAMETERS.items())
def test_parameters(name, released):
    assert name in ttt.__all__
    parameters = list(inspect.signature(named(name, of_class=True)).parameters.values())
    count = len(released.split())
    assert [each.name for each in parameters[:count]] == released.split()
    assert all(each.default is not each.empty for each in parameters[count:])


@pytest.mark.parametrize(("name", "released"), MEMBERS.items())
def test_members(name, released):
    assert name in ttt.__all__
    assert set(released.split()) <= set(dir(named(name)))


def test_help_addresses(site):
    topics = "index play computer beat games coach score counting solving privacy notices"
    topics += " puzzles friend ultimate bots"
    assert {f"help/{topic}.html" for topic in topics.split()} <= site.keys()
