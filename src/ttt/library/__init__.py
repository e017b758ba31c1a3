"""The engine's answers in players' terms: moves as text, and `unknown` for what is unproven."""
