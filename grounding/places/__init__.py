"""Hierarchical place concepts, learned from a tour (Hagiwara et al. 2018)."""
