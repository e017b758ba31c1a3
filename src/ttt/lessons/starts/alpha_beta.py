from math import inf


def alpha_beta(position, depth, score, alpha=-inf, beta=inf):
    """Return the value that minimax would, with fewer calls of `score`.

    Elsewhere X is already sure of `alpha`, and O of `beta`.
    """
    if position.outcome or depth == 0:
        return score(position)
    # To write: minimax's loop over position.legal_moves.
    # X raises alpha, and O lowers beta. Once alpha >= beta, stop trying moves.
