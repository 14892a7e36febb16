"""Reads the files that users write: worlds, with their maps and skills."""
