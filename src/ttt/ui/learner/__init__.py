"""A place to train a machine that learns, and to look inside it."""
