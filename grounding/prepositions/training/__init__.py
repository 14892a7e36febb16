"""Builds the shipped weights from simulated rooms and simulated judges."""
