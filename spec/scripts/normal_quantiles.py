"""Writes reference/normal-quantiles.json: [u, quantile] pairs for the inverse-cdf method."""

import json
import random
from pathlib import Path

import mpmath

mpmath.mp.dps = 60
rng = random.Random(1)
tails = [round(rng.uniform(1, 2) * 2**k) * 2.0**-53 for k in range(52) for _ in range(2)]
uniforms = [2.0**-54, 0.075, 0.925, *tails, *(1 - u for u in tails)]
uniforms += [rng.random() for _ in range(100)]
rows = [[u, float(mpmath.sqrt(2) * mpmath.erfinv(2 * mpmath.mpf(u) - 1))] for u in sorted(uniforms)]
text = "[\n" + ",\n".join(json.dumps(row) for row in rows) + "\n]\n"
(Path(__file__).parent.parent / "reference" / "normal-quantiles.json").write_text(text)
