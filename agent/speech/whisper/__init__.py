"""Whisper on CTranslate2, for commands."""
