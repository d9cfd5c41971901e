"""Writes the mpmath tables of multivariate normals and of mixtures."""

from mpmath import (cholesky, eigsy, exp, fsum, log, loggamma, matrix, mp, mpf, ncdf, npdf, pi,
                    quad, sqrt)

from univariate import write

mp.dps = 60


def spectral(covariance):
    """The positive eigenvalues, widest first, and the pseudo-inverse."""
    values, vectors = eigsy(matrix(covariance))
    kept = [k for k in reversed(range(len(values))) if values[k] > max(values) * mpf(10) ** -50]
    inverse = sum((vectors[:, k] * vectors[:, k].T / values[k] for k in kept), matrix(len(values)))
    return [values[k] for k in kept], inverse


def normal(mean, covariance, point, other_mean, other_covariance):
    """One normal, a point on its support, and another normal with the same support.

    The conditional is on the point's first element.
    """
    values, inverse = spectral(covariance)
    other_values, other_inverse = spectral(other_covariance)
    rank, size, s = len(values), len(mean), matrix(covariance)
    x, gap = matrix(point) - matrix(mean), matrix(mean) - matrix(other_mean)
    squared = (x.T * inverse * x)[0]
    log_det = fsum(map(log, values))
    trace = fsum((other_inverse * s)[i, i] for i in range(size))
    rest = range(1, size)
    return {
        "mean": mean, "covariance": covariance, "point": point, "rank": rank,
        "otherMean": other_mean, "otherCovariance": other_covariance,
        "distance": sqrt(squared), "logProb": -(squared + log_det + rank * log(2 * pi)) / 2,
        "entropy": (log_det + rank * (1 + log(2 * pi))) / 2, "axes": [sqrt(v) for v in values],
        "kl": (trace - rank + (gap.T * other_inverse * gap)[0] + fsum(map(log, other_values)) - log_det) / 2,
        "factor": cholesky(s, tol=0).tolist() if rank == size else None,
        "conditionalMean": [mean[i] + s[i, 0] / s[0, 0] * x[0] for i in rest],
        "conditionalCovariance": [[s[i, j] - s[i, 0] * s[0, j] / s[0, 0] for j in rest] for i in rest],
    }


def gram(rows):
    return [[sum(a * b for a, b in zip(r, s)) for s in rows] for r in rows]


def decaying(size, ratio):
    return [[ratio ** abs(i - j) * (i + 1) * (j + 1) for j in range(size)] for i in range(size)]


BIG, SMALL = 2.0 ** 30, 2.0 ** -20
write("multivariate-normal.json", [
    normal([1, -2], [[4, 1.2], [1.2, 1]], [0.5, 3], [0, 0], [[1, -0.3], [-0.3, 2]]),
    normal([0.5] * 7, decaying(7, 0.8), [3, -1, 4, -1, 5, -9, 2], [0] * 7, decaying(7, -0.3)),
    normal([0, 0, 0], [[1e10, 4e9, 0], [4e9, 1e10, 0], [0, 0, 1e-8]], [1e5, -2e5, 3e-4],
           [1, 1, 1e-4], [[2e10, 0, 1], [0, 1e10, 0], [1, 0, 3e-8]]),
    normal([0, 0], [[1, 1], [1, 1]], [2, 2], [1, 1], [[4, 4], [4, 4]]),
    normal([1, 2, 3, 4, 5], gram([[1, 2], [2, 4], [0, 0], [3, -1], [4, 1]]), [4, 8, 3, 6, 10],
           [2, 4, 3, 7, 9], gram([[3, 2], [6, 4], [0, 0], [2, -1], [5, 1]])),
    normal([0, 0, 0], gram([[SMALL, 0], [0, 1], [BIG, BIG]]), [SMALL, 2, 3 * BIG],
           [0, 0, 0], gram([[2 * SMALL, 0], [0, 1], [2 * BIG, BIG]])),
])


def normal_mixture(p, q):
    """Each mixture is a list of (probability, mean, sd)."""
    def density(parts):
        return lambda x: fsum(w * npdf(x, m, s) for w, m, s in parts)

    def cdf(x, sign=1):
        return fsum(w * ncdf(sign * (x - m) / s) for w, m, s in p)

    cuts = sorted({m + s * k for _, m, s in p + q for k in (-14, -8, -5, -3, -1, 1, 3, 5, 8, 14)})
    f, g = density(p), density(q)
    with mp.workdps(25):
        entropy = quad(lambda x: -f(x) * log(f(x)), cuts)
        kl = quad(lambda x: f(x) * log(f(x) / g(x)), cuts)
    points = [mpf(m + s * k) for _, m, s in p for k in (-30, -1, 0.25, 20)]
    return {"p": p, "q": q, "entropy": entropy, "kl": kl,
            "points": [[x, log(f(x)), cdf(x), cdf(x, -1), p[0][0] * npdf(x, *p[0][1:]) / f(x)] for x in points]}


write("normal-mixtures.json", [
    normal_mixture([(0.25, -1, 0.5), (0.75, 2, 1.5)], [(0.5, 0, 1), (0.5, 1, 3)]),
    normal_mixture([(0.5, 0.3, 2.0 ** -10), (0.5, 0, 1)], [(0.25, 0.5, 2.0 ** -12), (0.75, 0, 2)]),
    normal_mixture([(0.125, 0, 1), (0.375, 7, 1), (0.5, 1000, 2)], [(0.5, 0, 4), (0.5, 990, 8)]),
    normal_mixture([(1, 0.125, 0.5)], [(0.5, 0, 1), (0.5, 0, 0.0025)]),
])


def poisson_mixture(p, q):
    """Each mixture is a list of (probability, rate)."""
    def mass(parts, k):
        return fsum(w * exp(k * log(rate) - rate - loggamma(k + 1)) for w, rate in parts)

    values = {k for _, rate in p
              for k in range(max(0, int(rate - 12 * sqrt(rate))), int(rate + 12 * sqrt(rate)) + 40)}
    masses = [(mass(p, k), mass(q, k)) for k in values]
    return {"p": p, "q": q, "entropy": -fsum(a * log(a) for a, _ in masses),
            "kl": fsum(a * log(a / b) for a, b in masses), "points": []}


write("poisson-mixtures.json", [
    poisson_mixture([(0.25, 0.5), (0.75, 9)], [(0.5, 2), (0.5, 5)]),
    poisson_mixture([(0.5, 3), (0.25, 200000), (0.25, 201000)], [(0.5, 4), (0.5, 200400)]),
])
