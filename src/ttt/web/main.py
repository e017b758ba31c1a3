"""Importing this starts the game. The page's one line of Python does so."""

from js import startup

from ttt.web.app import App

_early = startup.handOver().to_py()
App(_early).start(_early)
