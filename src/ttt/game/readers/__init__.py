"""A file for each form of a game. A reader accounts for every character, or refuses the text."""
