"""What k in a row and Ultimate share: the sides alternate, and a move fills one square for good.

The tuned searches here rely on that, so they are no part of what every game gets.
"""
