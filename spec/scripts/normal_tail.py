"""Prints the coefficients of NormalTail.java, and their error.

The scaled tail exp(z^2 / 2) P(Z > z) is fitted on all z >= 0 by a rational function that is exact at
0 and at infinity: linear least squares, reweighted by the last denominator (Sanathanan and Koerner
1963).
"""

from mpmath import cos, erfc, exp, matrix, mp, mpf, pi, polyval, qr_solve, sqrt

mp.dps = 80
DEGREE = 10
LIMIT = 1 / sqrt(2 * pi)


def scaled_tail(z):
    return exp(z * z / 2) * erfc(z / sqrt(2)) / 2


def grid(n):
    return [4 * (1 - t) / (1 + t) for t in (cos(pi * (i + 0.5) / n) for i in range(n))]


def value(coefficients, z):
    return polyval(coefficients[::-1], z)


zs = grid(120)
top, bottom = None, [mpf(1)]
for _ in range(6):
    rows, sides = [], []
    for z in zs:
        y = scaled_tail(z)
        weight = 1 / (y * (value(bottom, z) if top else (1 + z / 2) ** DEGREE))
        row = [z**k for k in range(1, DEGREE - 1)] + [-y * z**k for k in range(1, DEGREE)]
        rows.append([weight * v for v in [*row, LIMIT * z ** (DEGREE - 1) - y * z**DEGREE]])
        sides.append(weight * (y - 0.5))
    solution = list(qr_solve(matrix(rows), matrix(sides))[0])
    top = [mpf(0.5), *solution[: DEGREE - 2], LIMIT * solution[-1]]
    bottom = [mpf(1), *solution[DEGREE - 2 :]]

top, bottom = [float(c) for c in top], [float(c) for c in bottom]
print("numerator", top)
print("denominator", bottom)
print("error", float(max(abs(value(top, z) / value(bottom, z) / scaled_tail(z) - 1) for z in grid(1000))))
