"""Players in processes of their own. That guards against mistakes, and is no sandbox."""
