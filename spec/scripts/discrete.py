"""Writes spec/reference/discrete.json and multinomial.json: the discrete families by mpmath.

Tails are sums of the masses themselves, except for long ones, which come from the incomplete beta
and Hurwitz zeta functions. Entropy and KL are sums too, whatever closed form they have.
"""

import decimal
from functools import cache
from itertools import product

from mpmath import (betainc, diff, digamma, exp, expm1, fsum, inf, linspace, log, log1p, loggamma,
                    mp, mpf, quad, sqrt, zeta)

from univariate import INT_MAX, case, write

decimal.setcontext(decimal.Context(prec=40, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX))
D = decimal.Decimal
BLOCK = 500


def log_choose(n, k):
    return loggamma(mpf(n) + 1) - loggamma(mpf(k) + 1) - loggamma(mpf(n) - k + 1)


def total(f, first, last):
    """The sum of a smooth f: its ends term by term, and the rest by Euler and Maclaurin."""
    if last - first < 6 * BLOCK:
        return fsum(f(mpf(k)) for k in range(first, last + 1))
    a, b = mpf(first + BLOCK) - 0.5, mpf(last - BLOCK) + 0.5
    octaves = [a + 4**j for j in range(5, 16) if 4**j < (b - a) / 12]
    with mp.workdps(32):
        middle = quad(f, sorted([*linspace(a, b, 13), *octaves]), method="gauss-legendre")
    slopes = lambda x: diff(f, x) / 24 - 7 * diff(f, x, 3) / 5760
    ends = total(f, first, first + BLOCK - 1) + total(f, last - BLOCK + 1, last)
    return ends + middle + slopes(a) - slopes(b)


class Count:
    """A family with a log mass, its two moments, and the ratio of each mass to the one before."""

    lower, upper, reach = 0, inf, 60

    def span(self):
        width = 14 * sqrt(self.variance) + self.reach
        return int(max(self.lower, self.mean - width)), int(min(self.upper, self.mean + width))

    def expect(self, f):
        return total(lambda k: exp(self.log_prob(k)) * f(k), *self.span())

    def kl(self, q):
        if self.lower < q.lower or self.upper > q.upper:
            return inf
        return self.expect(lambda k: self.log_prob(k) - q.log_prob(k))

    @cache
    def run(self, first, last):
        term = terms = D(1)
        for k in range(first, last):
            term *= self.ratio(k)
            terms += term
        return exp(self.log_prob(mpf(first))) * mpf(str(terms))

    def tail(self, k, step):
        """The sum of the masses from k outwards, in blocks that other tails share."""
        mass = 0
        while self.lower <= k <= self.upper:
            end = k // BLOCK * BLOCK + (BLOCK - 1 if step > 0 else 0)
            end = max(self.lower, min(self.upper, end))
            part = self.run(min(k, end), max(k, end))
            mass += part
            if part < mass * 1e-30 or mass < mpf(10) ** -400:
                break
            k = end + step
        return mass

    def cdf(self, k):
        return self.tail(int(k), -1) if k + 0.5 < self.mean else 1 - self.sf(k)

    def sf(self, k):
        return 1 - self.cdf(k) if k + 0.5 < self.mean else self.tail(int(k) + 1, 1)


class Poisson(Count):
    def __init__(self, rate):
        self.call = ("Poisson.of", [rate])
        self.mean = self.variance = mpf(rate)
        self.log_prob = lambda k: k * log(rate) - rate - loggamma(k + 1)
        self.ratio = lambda k, rate=+D(rate): rate / (k + 1)


class Binomial(Count):
    def __init__(self, n, p=None, logit=None):
        self.call = ("Binomial.of", [n, p]) if logit is None else ("Binomial.ofLogit", [n, logit])
        p, q = (mpf(p), 1 - mpf(p)) if logit is None else (1 / (1 + exp(-logit)), 1 / (1 + exp(logit)))
        self.upper, self.mean, self.variance = n, n * p, n * p * q
        log_p, log_q, odds = log(p), log(q), D(str(p / q))
        self.log_prob = lambda k: log_choose(n, k) + k * log_p + (n - k) * log_q
        self.ratio = lambda k: odds * (n - k) / (k + 1)


class Bernoulli(Binomial):
    def __init__(self, p=None, logit=None):
        super().__init__(1, p, logit)
        self.call = (self.call[0].replace("Binomial", "Bernoulli"), self.call[1][1:])


class NegativeBinomial(Count):
    def __init__(self, r, p):
        self.call = ("NegativeBinomial.of", [r, p])
        self.ratio = lambda k, r=+D(r), q=1 - D(p): q * (r + k) / (k + 1)
        self.r, self.p = r, p = mpf(r), mpf(p)
        self.mean, self.variance, self.reach = r * (1 - p) / p, r * (1 - p) / p**2, 90 / p
        self.log_prob = lambda k: log_choose(k + r - 1, k) + r * log(p) + k * log1p(-p)

    def tail(self, k, step):
        if self.p > 1e-3:
            return super().tail(k, step)
        if k * self.p > 2000:
            return mpf(0)
        with mp.workdps(340):
            if step < 0:
                return betainc(self.r, k + 1, 0, self.p, regularized=True)
            return 1 - betainc(self.r, k, 0, self.p, regularized=True)


class Geometric(NegativeBinomial):
    def __init__(self, p):
        super().__init__(1, p)
        self.call = ("Geometric.of", [p])
        self.cdf = lambda k: -expm1((k + 1) * log1p(-self.p))
        self.sf = lambda k: exp((k + 1) * log1p(-self.p))


class Hypergeometric(Count):
    def __init__(self, size, good, n):
        self.call = ("Hypergeometric.of", [size, good, n])
        bad = size - good
        self.lower, self.upper = max(0, n - bad), min(good, n)
        self.mean = mpf(n) * good / size
        self.variance = self.mean * bad / size * (size - n) / (size - 1)
        self.log_prob = lambda k: log_choose(good, k) + log_choose(bad, n - k) - log_choose(size, n)
        self.ratio = lambda k: D((good - k) * (n - k)) / ((k + 1) * (bad - n + k + 1))


class Zipf(Count):
    def __init__(self, n, s):
        self.call = ("Zipf.of", [n, s])
        self.lower, self.upper, self.reach, s = 1, n, n, mpf(s)
        whole = self.powers(s, 1, n)
        self.mean = self.powers(s - 1, 1, n) / whole
        self.variance = self.powers(s - 2, 1, n) / whole - self.mean**2
        self.log_prob = lambda k: -s * log(k) - log(whole)
        self.cdf = lambda k: self.powers(s, 1, int(k)) / whole
        self.sf = lambda k: self.powers(s, int(k) + 1, n) / whole

    @staticmethod
    def powers(s, first, last):
        if s < 0:  # zeta would reflect, at a cost that grows with the last term
            return total(lambda k: k**-s, first, last)
        if s == 1:
            return digamma(last + 1) - digamma(first)
        with mp.workdps(60 if s < 3 else 400):  # zeta's error is absolute
            return zeta(s, first) - zeta(s, last + 1)


class DiscreteUniform(Count):
    def __init__(self, low, high):
        self.call = ("DiscreteUniform.ofClosed", [low, high])
        self.lower, self.upper, size = low, high, mpf(high - low + 1)
        self.mean, self.variance = mpf(low + high) / 2, (size**2 - 1) / 12
        self.log_prob = lambda k: -log(size)
        self.cdf = lambda k: (k - low + 1) / size
        self.sf = lambda k: (high - k) / size


def row(p, *others):
    factory, parameters = p.call
    counts = [abs(x) for one in (p, *others) for x in one.call[1]]
    return case(factory, parameters, log_prob=p.log_prob, cdf=p.cdf, sf=p.sf, lower=p.lower,
                upper=p.upper, discrete=True, large=max(counts) > 1e4 and factory != "Zipf.of",
                mean=p.mean, variance=p.variance, entropy=p.expect(lambda k: -p.log_prob(k)),
                kl=[(*q.call, p.kl(q)) for q in others], points=[p.lower])


def multinomial(n, weights, others):
    """Entropy from the binomial marginals, and scores of points near and far from the mean."""
    p, q = ([mpf(w) / sum(ws) for w in ws] for ws in (weights, others))
    log_prob = lambda x: loggamma(n + 1) + fsum(k * log(s) - loggamma(k + 1) for k, s in zip(x, p))
    entropy = fsum(excess_log_factorial(n, s) for s in p) - loggamma(n + 1)
    points = []
    for shift, k in product((0, 3, 30), (0, 1)):
        x = [int(n * s) for s in p]
        x[k] = max(0, x[k] - int(shift * sqrt(n * p[k])))
        x[-1] += n - sum(x)
        points.append({"counts": x, "logProb": log_prob(x)})
    return {"n": n, "weights": weights, "others": others, "tolerance": 1e-10 if n > 1e4 else 1e-12,
            "entropy": entropy, "kl": n * fsum(a * log(a / b) for a, b in zip(p, q)), "points": points}


def excess_log_factorial(n, s):
    """E[ln X!] - n s ln s, with the tangent at the mean taken out of the sum to keep its digits."""
    m = n * s
    tangent = lambda k: loggamma(m + 1) + digamma(m + 1) * (k - m)
    return Binomial(n, s).expect(lambda k: loggamma(k + 1) - tangent(k)) + tangent(m) - m * log(s)


BILLION = 10**9

write("discrete.json", [
    row(Bernoulli(0.3), Bernoulli(0.9), Poisson(0.3)),
    row(Bernoulli(1e-200), Bernoulli(logit=-900)),
    row(Bernoulli(logit=40), Bernoulli(logit=-3)),
    row(Poisson(1e-12), Poisson(2)),
    row(Poisson(0.7), Geometric(0.5), Binomial(1000, 0.0007)),
    row(Poisson(30), Poisson(31.5), NegativeBinomial(30, 0.5)),
    row(Poisson(98.5)),
    row(Poisson(250.25), Poisson(1e-3)),
    row(Poisson(9999.5), Poisson(9999.75), Geometric(1e-4)),
    row(Poisson(1e6), NegativeBinomial(1e6, 0.5)),
    row(Poisson(1e9), Poisson(1.00001e9), NegativeBinomial(1e9, 0.5)),
    row(Binomial(3, 0.2), Binomial(3, 0.7), Binomial(2, 0.2), Binomial(7, 0.1)),
    row(Binomial(98, 0.001)),
    row(Binomial(84, 6.7e-8)),
    row(Binomial(100, 0.3), Poisson(30)),
    row(Binomial(1000, 0.9991), Binomial(1000, 0.999)),
    row(Binomial(10000, 0.37), Binomial(10000, 0.3701), Poisson(3700)),
    row(Binomial(50, logit=35), Binomial(50, logit=-800)),
    row(Binomial(5000, logit=-1.25)),
    row(Binomial(16000000, 3.1444753148558566e-10), Poisson(0.005)),
    row(Binomial(BILLION, 0.3), Binomial(BILLION, 0.30001), Binomial(BILLION + 1000, 0.3)),
    row(Binomial(BILLION, 1 - 1e-7), Binomial(BILLION, 1 - 2e-7)),
    row(Binomial(BILLION, logit=0.4)),
    row(Geometric(0.3), Geometric(0.999), Poisson(2)),
    row(Geometric(1 - 1e-12), Geometric(0.5)),
    row(Geometric(1e-3), NegativeBinomial(2.5, 1e-3)),
    row(Geometric(1e-7), Geometric(1.1e-7), Poisson(1e7)),
    row(NegativeBinomial(1e-3, 0.4), NegativeBinomial(1e-3, 0.1)),
    row(NegativeBinomial(1e-3, 1e-6), NegativeBinomial(2e-3, 1e-6)),
    row(NegativeBinomial(90, 1 - 1e-12)),
    row(NegativeBinomial(0.5, 0.01), Geometric(0.02)),
    row(NegativeBinomial(5, 0.4), NegativeBinomial(5, 0.5), NegativeBinomial(6, 0.4)),
    row(NegativeBinomial(2.5, 1e-6), NegativeBinomial(3, 1e-6)),
    row(NegativeBinomial(9000.5, 0.2), Poisson(36000)),
    row(NegativeBinomial(1e9, 1 - 1e-8), Poisson(10)),
    row(NegativeBinomial(1e9, 0.6), NegativeBinomial(1e9, 0.60001)),
    row(Hypergeometric(52, 13, 5), Hypergeometric(52, 26, 5), Binomial(5, 0.25)),
    row(Hypergeometric(500, 450, 60), Hypergeometric(500, 455, 60)),
    row(Hypergeometric(500, 60, 450)),
    row(Hypergeometric(10000, 6000, 7000), Hypergeometric(10000, 5990, 7000)),
    row(Hypergeometric(BILLION, 3, 2)),
    row(Hypergeometric(BILLION, 5000, 10**7), Poisson(50)),
    row(Hypergeometric(BILLION, 4 * 10**8, 3 * 10**8), Binomial(3 * 10**8, 0.4)),
    row(Zipf(10, 0.5), Zipf(20, 2), Zipf(9, 0.5)),
    row(Zipf(1000, 1), Zipf(1000, 1.001), Geometric(0.01)),
    row(Zipf(1000, 40), Zipf(1000, 0)),
    row(Zipf(50000, 1.0000001), DiscreteUniform(0, 50000)),
    row(Zipf(BILLION, 0.001), Zipf(BILLION, 1.1)),
    row(Zipf(BILLION, 2.5), Poisson(2)),
    row(Zipf(INT_MAX, 1.1), Zipf(INT_MAX, 1.2), Geometric(1e-7)),
    row(DiscreteUniform(1, 6), DiscreteUniform(0, 9), DiscreteUniform(2, 6), Zipf(6, 1)),
    row(DiscreteUniform(0, BILLION), Binomial(BILLION, 0.5)),
    row(DiscreteUniform(-INT_MAX - 1, INT_MAX)),
])

write("multinomial.json", [
    multinomial(10, [10, 42, 4, 44], [1, 1, 1, 1]),
    multinomial(10000, [1, 500, 2000], [2, 500, 2000]),
    multinomial(BILLION, [30000, 1, 20000, 50000], [30001, 1, 20000, 50000]),
])
