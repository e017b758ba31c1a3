"""Write a bot. Only `screen` and `actions` come with the page; the rest comes with the editor."""
