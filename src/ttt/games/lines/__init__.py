"""K in a row on a board of any size, with or without gravity, and in misère."""
