"""The exact solver: `solver` asks the questions, and one prover for each kind of game answers."""
