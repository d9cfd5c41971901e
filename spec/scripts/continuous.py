"""Writes reference/continuous.json: the families built on elementary functions and the normal.

Entropies and divergences are integrals of the density, not the formulas that they check.
"""

from mpmath import (atan, erf, erfc, euler, exp, expm1, gamma, inf, isfinite, log, log1p, mp, mpf,
                    nan, pi, quad, sqrt)

from univariate import case, write

STEPS = (0, 0.5, 1, 2, 4, 8, 16, 32, 64, 128)
LINE = sorted({sign * step for step in STEPS for sign in (-1, 1)})


def grow(t):
    """e^t, held back where mpmath would spend for ever on the exponent of e^(-e^t)."""
    return exp(min(t, 2000))


def normal_tail(z):
    return erfc(z / sqrt(2)) / 2 if abs(z) < 1e20 else mpf(z < 0)


def normal_log(z):
    return -z * z / 2 - log(2 * pi) / 2


def located(location, scale, log_prob, cdf, sf, mean, variance, knots=LINE):
    return dict(
        log_prob=lambda x: log_prob((x - location) / scale) - log(scale),
        cdf=lambda x: cdf((x - location) / scale), sf=lambda x: sf((x - location) / scale),
        mean=location + scale * mean, variance=scale**2 * variance,
        knots=[location + scale * z for z in knots])


def symmetric(log_prob, tail, mean, variance, knots=LINE):
    return lambda location, scale: located(
        location, scale, log_prob, lambda z: tail(-z), tail, mean, variance, knots)


def gumbel(location, scale):
    return located(location, scale, lambda z: -z - grow(-z), lambda z: exp(-grow(-z)),
                   lambda z: -expm1(-grow(-z)), euler, pi**2 / 6, [z for z in LINE if z >= -8])


def uniform(low, high):
    width = high - low
    return dict(log_prob=lambda x: -log(width), cdf=lambda x: (x - low) / width,
                sf=lambda x: (high - x) / width, lower=low, upper=high, knots=[low, high],
                mean=(low + high) / 2, variance=width**2 / 12)


def truncated_normal(mean, sd, low, high):
    def mass(a, b):
        with mp.workdps(400):
            a, b = (a - mean) / sd, (b - mean) / sd
            return normal_tail(a) - normal_tail(b) if a > 0 else normal_tail(-b) - normal_tail(-a)

    def edge(x, power):
        return ((x - mean) / sd) ** power * exp(normal_log((x - mean) / sd)) / total if isfinite(x) else 0

    total = mass(low, high)
    mode = min(max(mean, low), high)
    unit = sd / (1 + abs(mode - mean) / sd)
    with mp.workdps(400):
        shift = edge(low, 0) - edge(high, 0)
        variance = sd**2 * (1 + edge(low, 1) - edge(high, 1) - shift**2)
    return dict(log_prob=lambda x: normal_log((x - mean) / sd) - log(sd * total),
                cdf=lambda x: mass(low, x) / total, sf=lambda x: mass(x, high) / total,
                lower=low, upper=high, mean=mean + sd * shift, variance=variance,
                knots=sorted({min(max(mode + unit * z, low), high) for z in LINE}))


def exponential(rate):
    return dict(log_prob=lambda x: log(rate) - rate * x, cdf=lambda x: -expm1(-rate * x),
                sf=lambda x: exp(-rate * x), lower=0, mean=1 / rate, variance=1 / rate**2,
                knots=[t / rate for t in STEPS])


def half_normal(scale):
    return dict(log_prob=lambda x: normal_log(x / scale) + log(2 / scale),
                cdf=lambda x: erf(min(x / scale, 100) / sqrt(2)), sf=lambda x: 2 * normal_tail(x / scale),
                lower=0, mean=scale * sqrt(2 / pi), variance=scale**2 * (1 - 2 / pi),
                knots=[t * scale for t in STEPS])


def log_normal(mu, sigma):
    return dict(log_prob=lambda x: normal_log((log(x) - mu) / sigma) - log(x * sigma),
                cdf=lambda x: normal_tail((mu - log(x)) / sigma),
                sf=lambda x: normal_tail((log(x) - mu) / sigma), lower=0, mean=exp(mu + sigma**2 / 2),
                variance=expm1(sigma**2) * exp(2 * mu + sigma**2),
                log_knots=[mu + sigma * z for z in LINE])


def weibull(shape, scale):
    def power(x):
        return grow(shape * log(x / scale))

    return dict(log_prob=lambda x: log(shape / x) + shape * log(x / scale) - power(x),
                cdf=lambda x: -expm1(-power(x)), sf=lambda x: exp(-power(x)), lower=0,
                mean=scale * gamma(1 + 1 / shape),
                variance=scale**2 * (gamma(1 + 2 / shape) - gamma(1 + 1 / shape) ** 2),
                log_knots=[log(scale) + z / shape for z in LINE if z <= 8])


def pareto(scale, shape):
    return dict(log_prob=lambda x: log(shape / x) - shape * log(x / scale),
                cdf=lambda x: -expm1(-shape * log(x / scale)), sf=lambda x: (scale / x) ** shape,
                lower=scale, mean=scale * shape / (shape - 1) if shape > 1 else inf,
                variance=(scale / (shape - 1)) ** 2 * shape / (shape - 2) if shape > 2 else inf,
                log_knots=[log(scale) + t / shape for t in STEPS])


def log_uniform(low, high):
    span = log(high / low)
    mean = (high - low) / span
    return dict(log_prob=lambda x: -log(x * span), cdf=lambda x: log(x / low) / span,
                sf=lambda x: log(high / x) / span, lower=low, upper=high, mean=mean,
                variance=mean * (high + low) / 2 - mean**2, log_knots=[log(low), log(high)])


def triangular(low, mode, high):
    def cdf(x, a, c, b):
        with mp.workdps(700):
            return (x - a) ** 2 / (b - a) / (c - a) if x <= c else 1 - (b - x) ** 2 / (b - a) / (b - c)

    def log_prob(x):
        return log(2 / (high - low) * ((x - low) / (mode - low) if x < mode else (high - x) / (high - mode)))

    return dict(log_prob=log_prob, cdf=lambda x: cdf(x, low, mode, high),
                sf=lambda x: cdf(-x, -high, -mode, -low), lower=low, upper=high,
                mean=(low + mode + high) / 3, knots=sorted({low, mode, high}),
                variance=((high - low) ** 2 + (mode - low) ** 2 + (high - mode) ** 2) / 36)


FAMILIES = {
    "Uniform.of": uniform,
    "Normal.of": symmetric(normal_log, normal_tail, 0, 1),
    "TruncatedNormal.of": truncated_normal,
    "Exponential.ofRate": exponential,
    "HalfNormal.of": half_normal,
    "LogNormal.of": log_normal,
    "Laplace.of": symmetric(lambda z: -abs(z) - log(2),
                            lambda z: exp(-z) / 2 if z > 0 else 1 - exp(z) / 2, 0, 2),
    "Cauchy.of": symmetric(lambda z: -log(pi * (1 + z * z)),
                           lambda z: atan(1 / z) / pi if z > 0 else 0.5 - atan(z) / pi,
                           nan, nan, [-inf, *LINE, inf]),
    "Logistic.of": symmetric(lambda z: -abs(z) - 2 * log1p(exp(-abs(z))),
                             lambda z: 1 / (1 + exp(z)), 0, pi**2 / 3),
    "Gumbel.of": gumbel,
    "Weibull.ofShapeScale": weibull,
    "Pareto.ofScaleShape": pareto,
    "LogUniform.of": log_uniform,
    "Triangular.of": triangular,
}

# The index of the parameter at which a log density bends sharply.
KINKS = {"Laplace.of": 0, "Logistic.of": 0, "Triangular.of": 1}

# A factory, its parameters, and each q of a divergence: a list of parameters stays in the family.
CASES = [
    ("Uniform.of", [1, 5], [0, 7], ("Normal.of", [2, 3]), ("Triangular.of", [1, 2, 5])),
    ("Uniform.of", [-1.7e308, 1.7e308]),
    ("Normal.of", [0, 1], [1, 2], ("Laplace.of", [0.3, 2]), ("Cauchy.of", [1, 0.5]), ("Gumbel.of", [1, 2])),
    ("Normal.of", [1000.1, 0.003], [1000.1, 0.003000001], ("Logistic.of", [1000, 1])),
    ("TruncatedNormal.of", [0, 1, -2, 2], [0.5, 2, -3, 2], ("Normal.of", [0, 1])),
    ("TruncatedNormal.of", [0, 1, 100, 101], [1, 1.5, 99, inf]),
    ("TruncatedNormal.of", [0, 1, -10, inf]),
    ("TruncatedNormal.of", [3e6, 0.7, -inf, 0], [2e6, 0.7, -inf, 0]),
    ("TruncatedNormal.of", [5, 3, 0, 1e-9], [0, 1e-9, -1, 1]),
    ("TruncatedNormal.of", [0.1, 1.3, -0.2, 0.9]),
    ("Exponential.ofRate", [0.3], [7], ("HalfNormal.of", [2]), ("LogNormal.of", [0, 1]), ("Weibull.ofShapeScale", [0.5, 2])),
    ("HalfNormal.of", [1.7], [0.2], ("Exponential.ofRate", [2])),
    ("LogNormal.of", [0.5, 1.2], [-1, 3], ("Exponential.ofRate", [2])),
    ("LogNormal.of", [100.3, 1e-6]),
    ("LogNormal.of", [-3, 15]),
    ("Laplace.of", [-1, 0.7], [2, 3], ("Normal.of", [0, 1])),
    ("Cauchy.of", [2, 0.3], [-1, 4]),
    ("Logistic.of", [1, 0.7], [-2, 3], [1.1, 0.001]),
    ("Gumbel.of", [0.1, 1.3], [1, 0.8]),
    ("Gumbel.of", [-7.7, 0.003]),
    ("Weibull.ofShapeScale", [1.5, 2.3], [0.7, 1]),
    ("Weibull.ofShapeScale", [0.001, 3], [0.002, 1]),
    ("Weibull.ofShapeScale", [190, 0.7]),
    ("Weibull.ofShapeScale", [9000, 0.7], [8000, 0.7001]),
    ("Weibull.ofShapeScale", [1e9, 0.7]),
    ("Pareto.ofScaleShape", [1.5, 2.5], [1, 0.5], ("Exponential.ofRate", [1]), ("Cauchy.of", [0, 1])),
    ("Pareto.ofScaleShape", [1e-300, 0.001]),
    ("Pareto.ofScaleShape", [0.3, 1e9], [0.3, 2e9]),
    ("LogUniform.of", [1e-5, 0.1], [1e-6, 1], ("Uniform.of", [0, 1])),
    ("LogUniform.of", [1e-300, 1e300]),
    ("LogUniform.of", [3, 3.000001]),
    ("Triangular.of", [-1, 0.5, 4], [-1, 2, 4], [-2, -2, 5]),
    ("Triangular.of", [0, 0, 3], [0, 1, 3]),
    ("Triangular.of", [1e9, 1e9 + 0.001, 1e9 + 0.004], [1e9, 1e9 + 0.003, 1e9 + 0.004]),
]


def build(factory, parameters):
    return FAMILIES[factory](*map(mpf, parameters))


def expectation(p, f, kinks=()):
    """Integrates over x, or over ln x where the mass spans many magnitudes."""
    in_logs = "log_knots" in p
    knots = p["log_knots" if in_logs else "knots"]
    inner = [] if in_logs else [mpf(x) for x in kinks if knots[0] < x < knots[-1]]

    def integrand(t):
        x = exp(t) if in_logs else t
        if not p.get("lower", -inf) < x < p.get("upper", inf):
            return 0
        return exp(p["log_prob"](x) + (t if in_logs else 0)) * f(x)

    with mp.workdps(40):
        return quad(integrand, sorted({*knots, *inner}))


def tabulate(factory, parameters, *others):
    p = build(factory, parameters)
    kl = []
    for other in others:
        name, values = other if isinstance(other, tuple) else (factory, other)
        q = build(name, values)
        kinks = [values[KINKS[name]]] if name in KINKS else []
        kl.append((name, values, expectation(p, lambda x: p["log_prob"](x) - q["log_prob"](x), kinks)))
    described = {key: value for key, value in p.items() if "knots" not in key}
    return case(factory, parameters, entropy=-expectation(p, p["log_prob"]), kl=kl, **described)


if __name__ == "__main__":
    write("continuous.json", [tabulate(*row) for row in CASES])
