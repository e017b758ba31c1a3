"""The inner loops of the exact solver, one for each family of boards."""
