"""The searches that every game gets, built on the textbook's, and what they find."""
