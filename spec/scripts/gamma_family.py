"""Writes the tables of the gamma family and its kin, from the textbook formulas at 60 digits."""

from mpmath import (besseli, cos, digamma, exp, inf, linspace, log, log1p, loggamma, mp, mpf, pi,
                    quad, sin, sqrt)

from incomplete import beta_tails, gamma_tails, log_beta
from univariate import case, write

TAILS = (1e-300, 1e-12, 0.3)


def large(*shapes):
    return max(shapes) > 1e4


def gamma_kl(a, rate, b, other_rate):
    return ((a - b) * digamma(a) - loggamma(a) + loggamma(b) + b * log(rate / other_rate)
            + a * (other_rate - rate) / rate)


def gamma(factory, parameters, others, **more):
    def shape_rate(values):
        if factory == "ChiSquared.of":
            return mpf(values[0]) / 2, mpf(0.5)
        return mpf(values[0]), mpf(values[1]) ** (1 if factory.endswith("Rate") else -1)

    a, rate = shape_rate(parameters)
    return case(
        factory, parameters, lower=0, large=large(a), tails=TAILS,
        log_prob=lambda x: a * log(rate) + (a - 1) * log(x) - rate * x - loggamma(a),
        cdf=lambda x: gamma_tails(a, rate * x)[0], sf=lambda x: gamma_tails(a, rate * x)[1],
        mean=a / rate, variance=a / rate**2,
        entropy=a - log(rate) + loggamma(a) + (1 - a) * digamma(a),
        kl=[(factory, q, gamma_kl(a, rate, *shape_rate(q))) for q in others], **more)


def inverse_gamma(parameters, others):
    a, scale = map(mpf, parameters)
    factory = "InverseGamma.ofShapeScale"
    return case(
        factory, parameters, lower=0, large=large(a), tails=TAILS, points=[1e300],
        log_prob=lambda x: a * log(scale) - (a + 1) * log(x) - scale / x - loggamma(a),
        cdf=lambda x: gamma_tails(a, scale / x)[1], sf=lambda x: gamma_tails(a, scale / x)[0],
        mean=scale / (a - 1) if a > 1 else inf,
        variance=scale**2 / ((a - 1) ** 2 * (a - 2)) if a > 2 else inf,
        entropy=a + log(scale) + loggamma(a) - (1 + a) * digamma(a),
        kl=[(factory, q, gamma_kl(a, scale, *map(mpf, q))) for q in others])


def dirichlet_cross_entropy(p, q):
    p, q = [mpf(a) for a in p], [mpf(b) for b in q]
    return (sum(map(loggamma, q)) - loggamma(sum(q))
            - sum((b - 1) * (digamma(a) - digamma(sum(p))) for a, b in zip(p, q)))


def beta(parameters, others):
    a, b = map(mpf, parameters)
    entropy = dirichlet_cross_entropy(parameters, parameters)
    return case(
        "Beta.of", parameters, lower=0, upper=1, large=large(a, b), tails=TAILS,
        points=[1e-300, 1 - 2**-53],
        log_prob=lambda x: (a - 1) * log(x) + (b - 1) * log1p(-x) - log_beta(a, b),
        cdf=lambda x: beta_tails(a, b, x, 1 - x)[0], sf=lambda x: beta_tails(a, b, x, 1 - x)[1],
        mean=a / (a + b), variance=a * b / ((a + b) ** 2 * (a + b + 1)), entropy=entropy,
        kl=[("Beta.of", q, dirichlet_cross_entropy(parameters, q) - entropy) for q in others])


def dirichlet(alphas, other, points):
    def log_prob(point):
        total = sum(map(mpf, point))
        return loggamma(sum(map(mpf, alphas))) + sum(
            (mpf(a) - 1) * log(x / total) - loggamma(a) for a, x in zip(alphas, point))

    entropy = dirichlet_cross_entropy(alphas, alphas)
    return {"alphas": alphas, "tolerance": 1e-10 if large(*alphas) else 1e-12, "entropy": entropy,
            "other": other, "kl": dirichlet_cross_entropy(alphas, other) - entropy,
            "points": points, "logProbs": [log_prob(point) for point in points]}


def log_f_density(df1, df2):
    """The log density of ln F."""
    a, b = mpf(df1) / 2, mpf(df2) / 2
    constant = a * log(a / b) - log_beta(a, b)
    return lambda u: constant + a * u - (a + b) * log1p(a / b * exp(u))


def f_mean(df1, df2, function):
    """The mean of a function of ln F, over panels that double in width."""
    density = log_f_density(df1, df2)
    edges = [0]
    for side in (-1, 1):
        u = side * min(1, sqrt(1 / mpf(df1) + 1 / mpf(df2)))
        while density(u / 2) > -120:
            edges.append(u)
            u *= 2
    with mp.workdps(35):
        return quad(lambda u: exp(density(u)) * function(u), sorted(edges), method="gauss-legendre")


def f_kl(p, q):
    first, second = log_f_density(*p), log_f_density(*q)
    return f_mean(*p, lambda u: first(u) - second(u))


def fisher(parameters, others):
    m, n = map(mpf, parameters)
    density = log_f_density(m, n)

    def tails(x):
        return beta_tails(m / 2, n / 2, m * x / (m * x + n), n / (m * x + n))

    return case(
        "FisherSnedecor.of", parameters, lower=0, large=large(m, n), tails=TAILS,
        points=[1e-305, 1e305], log_prob=lambda x: density(log(x)) - log(x),
        cdf=lambda x: tails(x)[0], sf=lambda x: tails(x)[1],
        mean=n / (n - 2) if n > 2 else inf,
        variance=2 * n**2 * (m + n - 2) / (m * (n - 2) ** 2 * (n - 4)) if n > 4 else inf,
        entropy=f_mean(m, n, lambda u: u - density(u)),
        kl=[("FisherSnedecor.of", q, f_kl(parameters, q)) for q in others])


def student(df, others):
    n, half = mpf(df), mpf(0.5)
    constant = log(n) / 2 + log_beta(n / 2, half)

    def sf(x):
        tail = beta_tails(n / 2, half, n / (n + x * x), x * x / (n + x * x))[0] / 2 if x else half
        return tail if x > 0 else 1 - tail

    return case(
        "StudentT.of", [df], large=large(n), tails=TAILS, points=[0, 1e-9, 1.5, 1e200],
        log_prob=lambda x: -constant - (n + 1) / 2 * log1p(x * x / n), cdf=lambda x: sf(-x), sf=sf,
        variance=n / (n - 2) if n > 2 else None,
        entropy=constant + (n + 1) / 2 * (digamma((n + 1) / 2) - digamma(n / 2)),
        kl=[("StudentT.of", [q], f_kl([1, df], [1, q])) for q in others])


def von_mises(location, concentration, others):
    mu, k = mpf(location), mpf(concentration)
    log_area = log(2 * pi * besseli(0, k))
    resultant = besseli(1, k) / besseli(0, k)

    def tail(start, weight=lambda x: 1):
        end = min(pi, start + 150 / (k * sin(start) + 5 * sqrt(k) + 1e-9))
        with mp.workdps(32):
            # Scaled to size 1, since mpmath's error test is absolute.
            integral = quad(lambda x: weight(x) * exp(k * (cos(x) - cos(start))),
                            linspace(start, end, 4), method="gauss-legendre", maxdegree=5)
        return integral * exp(k * cos(start) - log_area)

    def above(angle):
        return tail(angle) if angle > 0 else 1 - tail(-angle)

    return case(
        "VonMises.of", [location, concentration], large=large(k), tails=(1e-12, 0.3) if k < 400 else TAILS,
        lower=location - float(pi), upper=location + float(pi),
        log_prob=lambda x: k * cos(x - mu) - log_area,
        cdf=lambda x: above(mu - x), sf=lambda x: above(x - mu),
        mean=mu, variance=2 * tail(mpf(0), lambda x: x * x), entropy=log_area - k * resultant,
        kl=[("VonMises.of", [location, q],
             log(besseli(0, q) / besseli(0, k)) + (k - q) * resultant) for q in others])


write("gamma.json", [
    *(gamma("Gamma.ofShapeRate", [a, rate], [[a * 1.001, rate], [2, 3], [1e-3, 1e9]], points=[1e-305])
      for a, rate in [(1e-3, 1e-20), (0.4, 3), (1, 0.1), (2.5, 1), (99, 7), (199, 0.3), (1e4, 0.7),
                      (9e6, 1e-5), (1e9, 0.3)]),
    gamma("Gamma.ofShapeScale", [1e9, 0.3], [[1.00003e9, 0.29999]]),
    gamma("Gamma.ofShapeScale", [3, 1e-300], [[1e-3, 1e10], [5, 1e300]]),
    *(gamma("ChiSquared.of", [df], [[3]]) for df in (1e-3, 1, 10, 1e6)),
    *(inverse_gamma([a, scale], [[2, 3], [a * 1.001, scale]])
      for a, scale in [(1e-3, 1e-20), (1, 2), (3.5, 0.1), (250, 3), (1e9, 0.3)]),
])
write("beta.json", [
    beta([a, b], [[2, 3], [a * 1.001, b], [1e-3, 1e4]])
    for a, b in [(1e-3, 1e-3), (0.5, 0.5), (2, 5), (1e-3, 7), (99, 35), (95, 99), (1, 300), (38.5, 5e3),
                 (1e4, 8e3), (1e9, 1e-3), (0.7, 1e9), (3, 1e9), (9e6, 1e9), (1e9, 3e7), (1e9, 1e9)]])
write("dirichlet.json", [
    dirichlet([2, 3, 4], [1, 1, 1], [[0.2, 0.3, 0.5], [0.2, 0.3, 0.5000005]]),
    dirichlet([1e-3, 1e-3, 0.5], [5, 1e-3, 2], [[1e-300, 0.25, 0.75], [1e-30, 1e-200, 1]]),
    dirichlet([150, 1, 9e3, 0.2], [151, 1, 9e3, 0.3], [[0.016, 1e-300, 0.984, 1e-9]]),
    dirichlet([1e9, 2e8, 5e8], [1e9, 2.0001e8, 5e8], [[0.58824, 0.11765, 0.29411], [0.5, 0.25, 0.25]]),
])
write("fisher_student.json", [
    *(fisher([m, n], [[3, 8], [m * 1.5, n], [1e4, 1e-3]])
      for m, n in [(1e-3, 1e-3), (0.10006, 1.51904), (1, 1), (5, 10), (2, 1e4), (1e4, 7e3), (1e9, 0.5),
                   (1e9, 7e8)]),
    *(student(df, [1, 4.5, 1e9]) for df in (1e-3, 0.5, 1, 2.5, 30, 1e4, 1e9)),
])
write("von_mises.json", [
    von_mises(location, k, [0, 2, k * 1.5])
    for location, k in [(0, 0), (0.5, 1e-3), (0, 1), (-2, 21), (0, 300), (3, 1e4), (0, 1e9)]])
