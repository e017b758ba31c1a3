"""Everyone plays everyone."""
