"""One tracer and one drawing of search trees, for the lab, the exercises and the lessons."""
