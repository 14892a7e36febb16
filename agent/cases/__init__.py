"""Dialogues written down as test cases, and the stage on which they are played with no robot."""
