"""Connects `grounding.vision` to the outside: image files, the model store, memory and the controller's frames."""
