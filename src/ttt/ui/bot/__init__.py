"""The editor, for bots and for lessons. It is fetched when it is first opened."""
