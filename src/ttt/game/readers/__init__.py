"""Each form of a game has a reader, which accounts for every character or refuses the text."""
