"""Turns the markdown files of a RoboCup@Home arena into a world file."""
