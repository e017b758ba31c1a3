"""Each game's geometry as tables of bits, for the inner loops of the searches."""
