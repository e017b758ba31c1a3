"""The games, each in a folder of its own. Only the catalogue names them."""
