"""The state and appearance of the page, as pure functions that run without a browser."""
