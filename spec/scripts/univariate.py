"""Writes the mpmath tables of univariate distributions that ReferenceTables.java reads.

A script describes each distribution with `case` and passes the list to `write`:

    from univariate import case, write
    write("exponential.json", [case(
        "Exponential.ofRate", [2], lower=0,
        log_prob=lambda x: log(2) - 2 * x, cdf=lambda x: -expm1(-2 * x), sf=lambda x: exp(-2 * x),
        entropy=1 - log(2), kl=[("Exponential.ofRate", [1], log(2) - 0.5)])])

Convert parameters with mpf(), which is exact, before doing arithmetic on them.
"""

import json
import math
import struct
from pathlib import Path

from mpmath import exp, inf, log, mp, mpf

mp.dps = 60

TAILS = (1e-300, 1e-20, 1e-3, 0.3)
INT_MAX = 2**31 - 1


def case(factory, parameters, *, log_prob, cdf, sf, lower=-inf, upper=inf, discrete=False,
         large=False, mean=None, variance=None, entropy=None, kl=(), points=(), tails=TAILS):
    """Tabulates one distribution at its quantiles in both tails, and at any further points.

    factory, parameters: the Java call, such as "Normal.of" and [0, 1].
    log_prob, cdf, sf: functions of an mpf inside the support.
    large: whether a shape or count exceeds 1e4, which widens the tolerance to 1e-10.
    kl: triples of q's factory, q's parameters and KL(this || q).
    tails: the probabilities at which each tail is inverted.
    """
    tolerance = 1e-10 if large else 1e-12
    if discrete:
        levels = [*tails, *(1 - p for p in tails if 1 - p < 1)]
        quantiles = [_least_integer(cdf, p, lower, upper, tolerance) for p in levels]
        inverse_sfs = []
        far = [_first(lambda k: sf(mpf(k)) <= p, lower, upper) for p in tails]
        found = [row[1] for row in quantiles] + far
    else:
        quantiles = [_root(cdf, 1, log_prob, p, lower, upper, tolerance) for p in tails]
        inverse_sfs = [_root(sf, -1, log_prob, p, lower, upper, tolerance) for p in tails]
        found = [row[1] for row in quantiles + inverse_sfs
                 if lower < row[1] < upper and abs(row[1]) > 1e-307]
    return {
        "factory": factory, "parameters": parameters, "tolerance": tolerance,
        "mean": mean, "variance": variance, "entropy": entropy,
        "points": [[x, log_prob(mpf(x)), cdf(mpf(x)), sf(mpf(x))] for x in sorted({*found, *points})],
        "quantiles": quantiles, "inverseSfs": inverse_sfs,
        "kl": [{"factory": f, "parameters": ps, "value": value} for f, ps, value in kl],
    }


def write(file, cases):
    """Writes spec/reference/<file>, one case a line."""
    lines = (json.dumps(_plain(one), separators=(",", ":")) for one in cases)
    path = Path(__file__).resolve().parent.parent / "reference" / file
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n")


def _plain(value):
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    if isinstance(value, (str, int)):
        return value
    number = float(value)
    return number if math.isfinite(number) else json.dumps(number)  # JSON has no Infinity


def _first(holds, low, high):
    """The least integer in [low, high] at which a monotone condition holds, or else high."""
    low, high = int(low), int(min(high, INT_MAX))
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle + 1, high)
    return low


def _least_integer(cdf, p, lower, upper, tolerance):
    """[p, quantile, slack], where the slack is how far a relative error in p moves it."""
    k = _first(lambda k: cdf(mpf(k)) >= p, lower, upper)
    slack = 0
    while ((k - slack > lower and cdf(mpf(k - slack - 1)) >= p * (1 - tolerance))
           or (k + slack < min(upper, INT_MAX) and cdf(mpf(k + slack)) < min(p * (1 + tolerance), (1 + p) / 2))):
        slack = 2 * slack + 1
    return [p, k, slack]


def _root(tail, sign, log_prob, p, lower, upper, tolerance):
    """[p, x, slack], where the slack is the tolerance in x or in p, whichever allows more.

    Bisects the ranks of doubles, and takes Newton's step on the log of the tail once near.
    """
    left, right = _rank(lower), _rank(upper)
    guess = None
    while right - left > 1:
        middle = guess if guess is not None and left < guess < right else (left + right) // 2
        x = mpf(_value(middle))
        mass = tail(x)
        left, right = (middle, right) if sign * (mass - p) < 0 else (left, middle)
        guess = None
        if p / 2 < mass < 1.5 * p:
            guess = _rank(x - sign * log(mass / p) * mass / exp(log_prob(x)))
            if guess == middle:
                left = right = middle
    x = _value(left if left == _rank(lower) else right)
    in_p = p / exp(log_prob(mpf(x))) if lower < x < upper and abs(x) > 1e-307 else 0
    return [p, x, float("%.2g" % float(tolerance * max(abs(x), in_p)))]


def _rank(x):
    bits = struct.unpack("<q", struct.pack("<d", abs(float(x))))[0]
    return -bits if x < 0 else bits


def _value(rank):
    return math.copysign(struct.unpack("<d", struct.pack("<q", abs(rank)))[0], rank)
