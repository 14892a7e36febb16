"""Builds the shipped parser from our own treebank. Only `fitting` and `export` need the `train` extra."""
