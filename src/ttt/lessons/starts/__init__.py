"""The code from which each lesson starts."""
