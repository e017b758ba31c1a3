"""Bots to begin from. The editor in the page shows these files, and docs/bots.md quotes them."""
