"""The `ttt` command."""
