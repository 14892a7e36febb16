"""Taking the robot's own voice out of what the microphone hears.

We know what went to the loudspeaker. Cross-correlation finds when it reached the microphone. The room is then a
short linear filter in each frequency band, heard[f, t] = sum_k h[f, k] played[f, t - k] + person[f, t], and the
residual of its least-squares fit is the person. Each window is fitted afresh, so there is nothing to converge, and
nothing to lose when the robot moves.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.signal import ShortTimeFFT, correlate
from scipy.signal.windows import hann

from agent.speech.playback import MAX_DELAY, Playback
from agent.speech.recognizer import SAMPLE_RATE, Samples

CLOCK_SLACK = 0.1
"""Seconds by which an echo's delay may seem negative, because a block's time is only that of its arrival."""

TAPS_BEFORE, TAPS_AFTER = 2, 10
"""Frames of 16 ms that the filter spans around the strongest echo. More would fit away the person's voice too."""

RIDGE = 1e-4
"""Of a band's played energy. It keeps the fit stable when little of the sound lies in the window."""

QUIET = 0.01
"""Of the loudest frame's residual energy. Frames below it weigh alike, so that silence does not rule the fit."""

_TINY = 1e-9
_Spectra = NDArray[np.complex128]
_STFT = ShortTimeFFT(hann(1024, sym=False), hop=256, fs=SAMPLE_RATE)


def remove_echo(heard: Samples, end: float, playback: Playback) -> Samples:
    """`heard`, which ended at the time `end`, without the echo of `playback`."""
    first = round((end - MAX_DELAY - playback.start) * SAMPLE_RATE) - len(heard)
    candidates = _excerpt(playback.samples, first, len(heard) + round((MAX_DELAY + CLOCK_SLACK) * SAMPLE_RATE))
    if not candidates.any():
        return heard
    # Differencing flattens the spectrum of speech, which sharpens the peak.
    offset = int(np.abs(correlate(np.diff(candidates), np.diff(heard), mode="valid")).argmax())

    played = _STFT.stft(_excerpt(playback.samples, first + offset, len(heard)))
    padded = np.pad(played, [(0, 0), (TAPS_AFTER, TAPS_BEFORE)])
    taps = np.ascontiguousarray(sliding_window_view(padded, TAPS_BEFORE + 1 + TAPS_AFTER, axis=1))
    spectrum = _STFT.stft(heard)
    residual = _unexplained(spectrum, taps, np.ones(spectrum.shape[1]))
    # A person's loud frames pull the fit, which smears their voice backwards in time. A second fit discounts them.
    loudness = np.sum(np.abs(residual) ** 2, axis=0)
    residual = _unexplained(spectrum, taps, 1 / (loudness + QUIET * loudness.max() + _TINY))
    return np.asarray(_STFT.istft(residual, k1=len(heard)), np.float32)


def _unexplained(spectrum: _Spectra, taps: _Spectra, weights: NDArray[np.float64]) -> _Spectra:
    """The residual of each band's weighted least squares. The axes are band, frame and tap."""
    adjoint = taps.conj().mT * weights
    gram = adjoint @ taps
    ridge = RIDGE * gram.diagonal(axis1=1, axis2=2).real.mean(axis=1) + _TINY
    room = np.linalg.solve(gram + ridge[:, None, None] * np.eye(taps.shape[-1]), adjoint @ spectrum[..., None])
    return np.asarray(spectrum - (taps @ room)[..., 0])


def _excerpt(samples: Samples, first: int, length: int) -> Samples:
    """`samples[first : first + length]`, with silence where that reaches beyond either end."""
    inside = samples[max(first, 0) : max(first + length, 0)]
    lead = min(max(-first, 0), length)
    return np.pad(inside, (lead, length - lead - len(inside)))
