"""The faults that a user can mend. Each message is one line that names the cause."""


class DeixisError(Exception):
    """The root of every error that Deixis raises on purpose."""


class FileError(DeixisError):
    """A world or map file is missing or has a mistake."""


class LinkError(DeixisError):
    """The controller cannot be reached or does not speak the protocol."""


class StorageError(DeixisError):
    """The memory cannot be read or written."""


class ModelError(DeixisError):
    """A model cannot be downloaded or loaded."""


class AudioError(DeixisError):
    """A recording cannot be read, or an audio device cannot be used."""


class SkillError(DeixisError):
    """A skill's name is taken, or a phrasing of it has a mistake."""
