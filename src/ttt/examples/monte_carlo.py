import random

GAMES = 200  # for each of my turns. More is stronger, and slower


def random_game(position):
    while not position.outcome:
        position = position.play(random.choice(position.legal_moves))
    return position.outcome


def bot(position):
    """Play the move after which random games go best."""
    moves = position.legal_moves

    def points(move):
        results = [random_game(position.play(move)) for _ in range(1 + GAMES // len(moves))]
        return results.count(position.turn) + results.count("draw") / 2

    return max(moves, key=points)
