"""The site generator: the `ttt-site` command."""
