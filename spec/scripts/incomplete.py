"""Both tails of the gamma and beta distributions in mpmath, for shapes of any size.

mpmath's own gammainc and betainc do not converge for large shapes, so these are the continued
fractions 8.9.1, 8.9.2 and 8.17.22 of the NIST DLMF. Importing checks them against mpmath's.
"""

from itertools import count

from mpmath import betainc, exp, gammainc, log, loggamma, mp, mpf

mp.dps = 60


def log_beta(a, b):
    return loggamma(a) + loggamma(b) - loggamma(a + b)


def gamma_tails(a, x):
    """P(X <= x) and P(X > x) for X ~ Gamma(a)."""
    front = exp(a * log(x) - x - loggamma(a))
    if x < a + 20:
        lower = front / a * _fraction(lambda k: (
            -(a + k - 1) * x / ((a + 2 * k - 2) * (a + 2 * k - 1)),
            k * x / ((a + 2 * k - 1) * (a + 2 * k))))
        return lower, 1 - lower
    upper = front / x * _fraction(lambda k: ((k - a) / x, k / x))
    return 1 - upper, upper


def beta_tails(a, b, x, y):
    """P(X <= x) and P(X > x) for X ~ Beta(a, b), where y is 1 - x."""
    if x * (b + 1) > y * (a + 1):
        return beta_tails(b, a, y, x)[::-1]
    lower = exp(a * log(x) + b * log(y) - log_beta(a, b)) / a * _fraction(lambda k: (
        -(a + k - 1) * (a + b + k - 1) * x / ((a + 2 * k - 2) * (a + 2 * k - 1)),
        k * (b - k) * x / ((a + 2 * k - 1) * (a + 2 * k))))
    return lower, 1 - lower


def _fraction(pair):
    """1 / (1 + t1 / (1 + t2 / ...)), where pair(k) gives the terms two at a time from k = 1."""
    value, c, d = mpf(1), mpf(1), mpf(0)
    for k in count(1):
        change = 0
        for term in pair(k):
            c, d = 1 + term / c or mp.eps**2, 1 / (1 + term * d or mp.eps**2)
            value *= c * d
            change += abs(c * d - 1)
        if change < 1e-30:
            return 1 / value


for _a, _b, _x in [(0.001, 3.5, 0.25), (7.5, 0.01, 0.875), (300, 200.5, 0.5), (2.5, 40, 0.75)]:
    _a, _b, _x = mpf(_a), mpf(_b), mpf(_x)
    assert abs(beta_tails(_a, _b, _x, 1 - _x)[1] / betainc(_b, _a, 0, 1 - _x, True) - 1) < 1e-22
    assert abs(gamma_tails(_a, _b)[1] / gammainc(_a, _b, regularized=True) - 1) < 1e-22
