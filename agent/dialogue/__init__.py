"""The dialogue core. It has no I/O and no clock: events go in, and effects come out."""
