"""The files in which Gomoku programs save their games."""
