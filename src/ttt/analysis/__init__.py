"""What the engine can say about a game: counts, move values, hints and reviews."""
