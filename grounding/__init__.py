"""Meaning to things and places: which one is meant, where an area is, and where the robot must stand."""
