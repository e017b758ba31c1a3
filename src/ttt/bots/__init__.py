"""People's bots, each in a process of its own. That guards against mistakes, and is no sandbox."""
