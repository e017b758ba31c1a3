"""`ttt play`: a game in the terminal."""

import argparse
import sys
from collections.abc import Sequence

import ttt
from ttt.cli import reading, words
from ttt.cli.player import Chooser, chooser
from ttt.game.notation import capital, is_blank, move_format, tidy
from ttt.game.position import Mark, other, positions_from, read
from ttt.players import adaptive
from ttt.players.catalogue import LEARNER, check_game

_COMMANDS = "undo, hint, new or quit"


def run(options: argparse.Namespace) -> None:
    start, record = read(reading.text(options), options.game)
    check_game(options.player.lower(), start.rules)
    with chooser(options) as choose:
        if start.ply:
            print(record.in_words(start.rules.name))
        _play(start, choose, options)


def _play(start: ttt.Position, choose: Chooser, options: argparse.Namespace) -> None:
    side: Mark = options.side or start.turn
    advice = f"{capital(move_format(start.rules))}. Or type {_COMMANDS}."
    print(f"You are {side}, against {options.player}. {advice}")
    position, drawn, typed = start, None, reading.lines()
    while True:
        while not position.outcome and position.turn != side:
            sys.stdout.flush()  # before anything that a bot prints
            choice = choose(position)
            print(f"{position.turn} plays {choice.move}.")
            position = position.play(choice.move or "")
            _tell_of_a_pass(position)
        if position is not drawn:
            print(f"\n{position.board()}\n")
            drawn = position
            if position.outcome:
                print(f"{words.ending(position)} The position: {position}")
        print("Type undo, new or quit: " if position.outcome else "Your move: ", end="", flush=True)
        line = next(typed, "quit")
        try:
            match tidy(line):
                case "quit" | "q" | "exit":
                    print()
                    return
                case "undo" | "u":
                    position = _before_last_move(position, side)
                case "new":
                    if position.outcome:
                        _learn(
                            choose,
                            positions_from(start, position.history[len(start.history) :]),
                            other(side),
                        )
                    position, drawn = start, None
                case "hint" | "h":
                    hint = ttt.hint(position, seconds=options.time, nodes=options.nodes)
                    print(f"Try {hint.move}. {hint.reason}" if hint.move else hint.reason)
                case "help" | "?":
                    print(advice)
                case _ if not is_blank(line):
                    position = position.play(line)
                    _tell_of_a_pass(position)
        except ttt.GameError as error:
            print(f"{capital(str(error))}.")


def _learn(choose: Chooser, game: Sequence[ttt.Position], side: Mark) -> None:
    name, level, _ = choose.player = choose.player.after(game, side)
    if name == adaptive.NAME:
        print(f"It now plays at level {level.number} of {adaptive.HIGHEST}.")
    elif name == LEARNER:
        print("It has learned from that game, and remembers until you quit.")


def _tell_of_a_pass(position: ttt.Position) -> None:
    if position.rules.has_passes and position.turn == position.last_mover:
        print(f"{other(position.turn)} has no move, and passes.")


def _before_last_move(position: ttt.Position, side: Mark) -> ttt.Position:
    """Return the last position before this one in which `side` was to move."""
    position = position.undo()
    while position.turn != side:
        position = position.undo()
    return position
