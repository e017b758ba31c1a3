"""What minimax knows about each kind of game: which moves to try, and who stands better."""
