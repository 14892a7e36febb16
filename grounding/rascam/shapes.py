"""The shape of a concept in its coordinate system, with the parameters integrated out.

There are two forms, and a relative concept may have either:

    RASCAM      x ~ N(mu, Lambda^-1)                              (mu, Lambda) ~ normal-Wishart
    ReSCAM+O    |x| ~ N(mu, 1/lambda),  angle(x) ~ vM(nu, kappa)  (mu, lambda) ~ normal-gamma, nu uniform

A set of offsets enters only by the sum of its `moments`.
"""

import math

import numpy as np
from scipy.special import gammaln, i0e

from grounding.rascam.systems import MIN_LENGTH, Complexes, Frame
from grounding.world.geometry import Floats, Indices

MOMENTS = 10

DEGREES = 4.0
"""Of the Wishart prior: the fewest for which a covariance has a mean."""
SCATTER = np.array([0.6 if frame is Frame.ABSOLUTE else 0.2 for frame in Frame])
"""Square metres: the Wishart prior's scatter along each axis. A place is wider than a side of a thing."""
CENTRING = np.array([0.01 if frame is Frame.ABSOLUTE else 0.06 for frame in Frame])
"""The paper's lambda_0, in teachings. As in its method E, only relative concepts are drawn to their origin."""
MIN_RESULTANT = np.array([0.0 if frame is Frame.ABSOLUTE else 0.75 for frame in Frame])
"""The mean of a Gaussian concept's unit offsets is so long. Else one ellipse would span both sides of a landmark."""

USUAL_DISTANCE = 1.0
"""Metres from the middle of the standard disc."""
DISTANCE_WEIGHT, DISTANCE_SHAPE, DISTANCE_RATE = 0.2, 2.0, 0.12
"""The normal-gamma prior: teachings of one word spread about 0.25 m in distance, and words about 0.6 m."""
CONCENTRATIONS = np.array([4.0, 10.0, 25.0, 60.0])
"""The equally likely values of kappa: spreads of about 30, 18, 12 and 7 degrees."""
POLAR_SHARE = np.array([0.0 if frame is Frame.ABSOLUTE else 0.5 for frame in Frame])
"""The prior of the distance and angle form. A place has no origin to measure them from."""

_LOG_I0 = np.log(i0e(CONCENTRATIONS)) + CONCENTRATIONS
with np.errstate(divide="ignore"):
    _LOG_FORMS = np.log([1 - POLAR_SHARE, POLAR_SHARE])


def moments(offsets: Complexes) -> Floats:
    x, y, radius = offsets.real, offsets.imag, np.maximum(np.abs(offsets), MIN_LENGTH)
    return np.stack([np.ones_like(x), x, y, x * x, x * y, y * y, radius, np.log(radius), x / radius, y / radius], -1)


def log_evidence(sums: Floats, frames: Indices | Frame) -> Floats:
    """log p(offsets), over both forms. `frames` broadcasts against all but the last axis of `sums`."""
    return np.asarray(np.logaddexp(*log_forms(sums, frames)))


def log_forms(sums: Floats, frames: Indices | Frame) -> tuple[Floats, Floats]:
    """log p(offsets, form), for the Gaussian and for the polar form."""
    resultant = np.hypot(sums[..., 8], sums[..., 9])
    gaussian = np.where(resultant >= MIN_RESULTANT[frames] * sums[..., 0], _gaussian(sums, frames), -np.inf)
    return gaussian + _LOG_FORMS[0, frames], _polar(sums, resultant) + _LOG_FORMS[1, frames]


def log_density(sums: Floats, frame: Frame, offsets: Complexes) -> Floats:
    """The posterior predictive density of one more offset."""
    return log_evidence(sums + moments(offsets), frame) - log_evidence(sums, frame)


def _gaussian(sums: Floats, frames: Indices | Frame) -> Floats:
    n, x, y, xx, xy, yy = (sums[..., index] for index in range(6))
    scatter, centring = SCATTER[frames], CENTRING[frames]
    weight, degrees = centring + n, DEGREES + n
    determinant = (scatter + xx - x * x / weight) * (scatter + yy - y * y / weight) - (xy - x * y / weight) ** 2
    # By Legendre's duplication formula, the bivariate gamma function of v/2 is proportional to Gamma(v - 1) / 2^v.
    gammas = gammaln(degrees - 1) - math.lgamma(DEGREES - 1) - n * math.log(math.tau)
    return np.asarray(gammas + np.log(centring / weight * scatter**DEGREES) - degrees / 2 * np.log(determinant))


def _polar(sums: Floats, resultant: Floats) -> Floats:
    n, squares, total, log_radii = sums[..., 0], sums[..., 3] + sums[..., 5], sums[..., 6], sums[..., 7]
    weight, shape = DISTANCE_WEIGHT + n, DISTANCE_SHAPE + n / 2
    pulled = DISTANCE_WEIGHT * USUAL_DISTANCE
    rate = DISTANCE_RATE + (squares + pulled * USUAL_DISTANCE - (total + pulled) ** 2 / weight) / 2
    prior = DISTANCE_SHAPE * math.log(DISTANCE_RATE) - math.lgamma(DISTANCE_SHAPE)
    distance = prior + gammaln(shape) - shape * np.log(rate) + np.log(DISTANCE_WEIGHT / weight) / 2
    # Over a uniform nu, prod vM(angle | nu, kappa) = I0(kappa R) / (2 pi I0(kappa))^n, where R is the resultant.
    pull = resultant[..., None] * CONCENTRATIONS
    angles = np.log(i0e(pull)) + pull - n[..., None] * _LOG_I0
    angle = np.logaddexp.reduce(angles, axis=-1) - math.log(len(CONCENTRATIONS))
    return np.asarray(distance + angle - 1.5 * n * math.log(math.tau) - log_radii)
