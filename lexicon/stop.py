"""The one test for "stop". It needs no grammar, so it works on any text of any length."""

import re

_STOP = re.compile(r"(?<![a-z])(s+t+o+p+|halt|freeze|abort)(?![a-z])", re.IGNORECASE)


def says_stop(text: str) -> bool:
    return _STOP.search(text) is not None
