"""Five lessons, each of which checks a function that a student has written."""
