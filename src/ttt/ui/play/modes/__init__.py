"""What the board can show. Each mode owns its fields, its steps and its words."""
