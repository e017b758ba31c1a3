"""A class's tournament. It is fetched with the editor."""
