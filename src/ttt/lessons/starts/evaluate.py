def evaluate(position):
    """Guess who stands better in Connect Four: above 0 is X, and below 0 is O."""
    total = 0
    for line in position.lines:  # Each is four squares as text, such as "XX..".
        pass  # To write: add to the total if X could still complete it, and take away if O could.
    return total
