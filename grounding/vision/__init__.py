"""Finds the objects on a table in an RGB-D frame, and names them with nouns learned from a few views."""
