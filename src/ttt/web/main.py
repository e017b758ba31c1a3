"""Importing this starts the game. The page's one line of Python does so."""

from ttt.web.app import App

App().start()
