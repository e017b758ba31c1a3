"""A printable set of worksheets on alpha-beta, with a key."""
