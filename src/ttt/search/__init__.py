"""Game-tree searches, one to a file. `meter` describes what they have in common."""
