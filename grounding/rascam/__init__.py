"""Taught spatial words and their coordinate systems: RASCAM (Sagara et al. 2022)."""
