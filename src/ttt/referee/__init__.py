"""Matches and tournaments, for the library, the command and the page. Nothing here is a process."""
