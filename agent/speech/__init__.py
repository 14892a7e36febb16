"""Audio to words, and replies to audio."""
