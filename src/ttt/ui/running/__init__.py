"""What the screens that run people's code share. It is fetched with the editor."""
