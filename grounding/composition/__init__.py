"""A description's meaning from its parts: nouns, qualities, phrases and comparisons (Guadarrama et al. 2013)."""
