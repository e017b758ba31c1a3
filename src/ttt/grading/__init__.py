"""A bot's grade: how often its move keeps the value of a proven position."""
