"""Tours and learned places, on their way between files, the memory and `grounding.places`."""
