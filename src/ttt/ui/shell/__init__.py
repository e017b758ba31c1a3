"""Owns which screen shows, the help, links, and the history."""
