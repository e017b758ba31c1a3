"""The larger regions of the game screen."""
