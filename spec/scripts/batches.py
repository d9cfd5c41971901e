"""Records in reference/batches.json what PyTorch gives for the batch kernels.

The inputs are floats. Each result is computed from them twice, in float32 and in float64.
"""

import json
import math
from pathlib import Path

import torch
from torch.distributions import Bernoulli, Beta, Categorical, Normal, Poisson, kl_divergence
from torch.nn.functional import cross_entropy

ROWS, CLASSES = 6, 6


def make_inputs():
    torch.manual_seed(0)
    shape = (ROWS, CLASSES)
    logits = 4 * torch.randn(shape)
    masked = logits.clone()
    masked[1, 2:4] = -math.inf
    masked[2] *= 30
    return {
        "x": 3 * torch.randn(shape),
        "mean": torch.randn(shape),
        "sd": torch.randn(shape).exp(),
        "alpha": 0.1 + 5 * torch.rand(shape),
        "probs": torch.rand(shape),
        "outcomes": torch.randint(2, shape).float(),
        "counts": torch.randint(9, shape).float(),
        "logits": logits,
        "masked": masked,
        "labels": torch.tensor([0.0, 1, 2, 3, 4, 5]),
    }


def results(x, mean, sd, alpha, probs, outcomes, counts, logits, masked, labels):
    normal = Normal(mean, sd)
    categorical = Categorical(logits=masked)
    return {
        "Normals.logProb": normal.log_prob(x),
        "Normals.entropy": normal.entropy(),
        "Normals.kl": kl_divergence(normal, Normal(x, alpha)),
        "Bernoullis.logProb": Bernoulli(probs=probs).log_prob(outcomes),
        "Bernoullis.logProbFromLogits": Bernoulli(logits=logits).log_prob(outcomes),
        "Betas.logProb": Beta(alpha, sd).log_prob(probs),
        "Poissons.logProb": Poisson(alpha).log_prob(counts),
        "Categoricals.logProb": categorical.log_prob(labels.long()),
        "Categoricals.entropy": categorical.entropy(),
        "Categoricals.kl": kl_divergence(categorical, Categorical(logits=mean)),
        "Logits.logSumExp": masked.logsumexp(1),
        "Logits.softmax": masked.softmax(1),
        "Logits.logSoftmax": masked.log_softmax(1),
        "Logits.crossEntropy": cross_entropy(masked, labels.long(), reduction="none"),
    }


def group(name, tensors):
    """JSON has no infinity, so it is written as the string that Java parses."""
    lines = []
    for key, tensor in tensors.items():
        values = [v if math.isfinite(v) else json.dumps(v) for v in tensor.flatten().tolist()]
        lines.append(f'    "{key}": {json.dumps(values)}')
    return f'  "{name}": {{\n' + ",\n".join(lines) + "\n  }"


inputs = make_inputs()
parts = [
    f'  "torch": "{torch.__version__}"',
    group("inputs", inputs),
    group("float32", results(**inputs)),
    group("float64", results(**{key: value.double() for key, value in inputs.items()})),
]
path = Path(__file__).parents[1] / "reference" / "batches.json"
path.write_text("{\n" + ",\n".join(parts) + "\n}\n")
