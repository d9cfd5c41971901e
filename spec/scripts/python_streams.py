"""Records what NumPy, PyTorch and JAX draw, into spec/reference/python-*.json.

Run it with numpy, torch and jax installed: python spec/scripts/python_streams.py

A file holds runs, and a run is a seed and the calls made on one generator, in order. A call whose
values must match exactly keeps their CRC-32, taken over big-endian doubles or longs. Any other
call keeps the sum of its values and the values at a few indices, the extremes among them.
"""

import json
import math
import random
import zlib
from pathlib import Path

import jax
import numpy as np
import torch
from torch.nn import init

MILLION = 1_000_000
TYPES = ("float64", "float32")
BOUNDS = (1, 2, 10, 1000, 2**28 - 1, 2**28, 3 << 30, 2**32 - 1, 2**32, 2**32 + 1)
SIZES = (0, 1, 2, 3, 7, 15, 16, 17, 31, 32, 100, 623, 1031)


def exact(values):
    values = np.ravel(values)
    wide = values.astype(">f8" if values.dtype.kind == "f" else ">i8")
    return {"crc32": zlib.crc32(wide.tobytes())}


def close(values):
    values = np.ravel(values)
    if values.size == 0:
        return exact(values)
    spread = np.linspace(0, values.size - 1, 24 if values.size >= MILLION else 4).astype(int)
    at = sorted({*spread.tolist(), int(values.argmin()), int(values.argmax())})
    shown = [float(str(values[i])) for i in at]  # the shortest digits of a float32
    return {"at": at, "values": shown, "sum": math.fsum(values.tolist())}


class NumPyCalls:
    """The calls that both of NumPy's generators spell alike."""

    def between(self, n, type, low, high):
        return exact(self.rng.uniform(low, high, n).astype(type))

    def permutation(self, n):
        return exact(self.rng.permutation(n))

    def shuffle(self, n):
        items = list(range(n))
        self.rng.shuffle(items)
        return exact(np.array(items, dtype=int))

    def nextNormal(self, n):
        return close([self.rng.standard_normal() for _ in range(n)])


class DefaultRng(NumPyCalls):
    def __init__(self, seed):
        self.rng = np.random.default_rng(seed)

    def uniform(self, n, type):
        return exact(self.rng.random(n, dtype=type))

    def normal(self, n, type, mean, sd):
        if type == "float32":
            return close(mean + sd * self.rng.standard_normal(n, dtype=type))
        return close(self.rng.normal(mean, sd, n))

    def below(self, n, bound):
        return exact(self.rng.integers(bound, size=n))

    def spawn(self, n):
        return exact([child.random() for child in self.rng.spawn(n)])

    def descend(self, n):
        """Goes on with the last of n children."""
        self.rng = self.rng.spawn(n)[-1]
        return exact(self.rng.random())


class RandomState(NumPyCalls):
    def __init__(self, seed):
        self.rng = np.random.RandomState(seed)

    def uniform(self, n, type):
        return exact(self.rng.rand(n).astype(type))

    def normal(self, n, type, mean, sd):
        return close(self.rng.normal(mean, sd, n).astype(type))

    def below(self, n, bound):
        return exact(self.rng.randint(bound, size=n))


class Torch:
    INITIALIZERS = {
        "uniform": lambda w: init.uniform_(w, -0.1, 0.3),
        "xavierUniform": lambda w: init.xavier_uniform_(w, init.calculate_gain("tanh")),
        "kaimingUniform": lambda w: init.kaiming_uniform_(w, nonlinearity="relu"),
        "kaimingUniformFanOut": lambda w: init.kaiming_uniform_(w, 0.2, "fan_out"),
        "lecunUniform": lambda w: init.kaiming_uniform_(w, nonlinearity="linear"),
        "normal": lambda w: init.normal_(w, 0, 0.02),
        "xavierNormal": lambda w: init.xavier_normal_(w, init.calculate_gain("selu")),
        "kaimingNormal": lambda w: init.kaiming_normal_(w, nonlinearity="relu"),
        "kaimingNormalFanOut": lambda w: init.kaiming_normal_(w, 0.01, "fan_out"),
        "lecunNormal": lambda w: init.kaiming_normal_(w, nonlinearity="sigmoid"),
        "orthogonal": lambda w: init.orthogonal_(w, init.calculate_gain("relu")),
    }

    def __init__(self, seed):
        torch.manual_seed(seed)

    def uniform(self, n, type):
        return exact(torch.rand(n, dtype=getattr(torch, type)).numpy())

    def between(self, n, type, low, high):
        return exact(torch.empty(n, dtype=getattr(torch, type)).uniform_(low, high).numpy())

    def normal(self, n, type, mean, sd):
        return close(torch.normal(mean, sd, (n,), dtype=getattr(torch, type)).numpy())

    def nextNormal(self, n):
        return close([torch.randn((), dtype=torch.float64).item() for _ in range(n)])

    def below(self, n, bound):
        return exact(torch.randint(bound, (n,)).numpy())

    def permutation(self, n):
        return exact(torch.randperm(n).numpy())

    shuffle = permutation

    def linear(self, shape):
        layer = torch.nn.Linear(shape[1], shape[0]).requires_grad_(False)
        return exact(torch.cat([layer.weight.flatten(), layer.bias]).numpy())

    def initializer(self, name, type, shape):
        weights = self.INITIALIZERS[name](torch.empty(shape, dtype=getattr(torch, type))).numpy()
        if "uniform" in name.lower():
            return exact(weights)
        return close(weights) | {"sd": float(f"{np.sqrt(np.mean(weights**2)):.2}")}


class Jax:
    def __init__(self, seed):
        self.key = jax.random.key(seed)

    def uniform(self, n, type):
        return exact(np.asarray(jax.random.uniform(self.key, (n,), type)))

    def normal(self, n, type):
        return close(np.asarray(jax.random.normal(self.key, (n,), type)))

    def split(self, n):
        """Goes on with the last of n keys."""
        keys = jax.random.split(self.key, n)
        self.key = keys[-1]
        return exact(np.asarray(jax.random.key_data(keys)))

    def foldIn(self, data):
        self.key = jax.random.fold_in(self.key, data)
        return exact(np.asarray(jax.random.key_data(self.key)))


def call(method, **arguments):
    return {"call": method, **arguments}


def draws(n, bounds, mean=0.0, sd=1.0):
    """One call of each kind. The exact ones come last, and so show that the normals kept step."""
    return [
        *(call("normal", n=n, type=t, mean=mean, sd=sd) for t in TYPES),
        *(call("uniform", n=n, type=t) for t in TYPES),
        *(call("between", n=n, type=t, low=-0.3, high=0.7123) for t in TYPES),
        *(call("below", n=n, bound=bound) for bound in bounds),
        call("permutation", n=n),
    ]


def mixed(bounds):
    """Every kind of call at every size, in an order that leaves spares and half words pending."""
    order = random.Random(0)
    calls = [call("below", n=5, bound=bound) for bound in bounds]
    for n in SIZES:
        calls += draws(n, [order.choice(bounds)], mean=0.25, sd=0.5)
    for n in (1, 2, 3, 17):
        calls += [call("nextNormal", n=n), call("shuffle", n=n)]
    order.shuffle(calls)
    return calls + [call("uniform", n=1, type="float64")]


def generator_runs(widest, *seeds):
    long_run = (42, draws(MILLION, (1000, 3 << 30, widest)))
    starts = [(seed, [call("uniform", n=4, type="float64")]) for seed in seeds]
    return [long_run, (7, mixed((*BOUNDS, widest))), *starts]


def spawning():
    steps = (("spawn", 3), ("nextNormal", 1), ("spawn", 2), ("descend", 2), ("descend", 3), ("spawn", 2))
    return [call(method, n=n) for method, n in steps]


def initializers():
    shapes = ([3, 4], [33, 7], [16, 3, 3, 3], [128, 128])
    return [
        call("initializer", name=name, type=t, shape=shape)
        for name in reversed(Torch.INITIALIZERS)
        for t in TYPES
        for shape in shapes
    ]


def key_calls(n):
    sample = [call("uniform", n=n, type="float32"), call("normal", n=n, type="float32")]
    return [*sample, call("split", n=3), call("foldIn", data=7), call("foldIn", data=2**32 - 1), sample[0]]


def write(name, library, version, runs):
    blocks = []
    for seed, calls in runs:
        generator = library(seed)
        lines = []
        for each in calls:
            arguments = {key: value for key, value in each.items() if key != "call"}
            result = getattr(generator, each["call"])(**arguments)
            lines.append(json.dumps(each | result, separators=(",", ":")))
        blocks.append(f'{{"version":"{version}","seed":{seed},"calls":[\n' + ",\n".join(lines) + "\n]}")
    path = Path(__file__).parent.parent / "reference" / f"python-{name}.json"
    path.write_text("[\n" + ",\n".join(blocks) + "\n]\n")


def main():
    numpy_seeds = (0, 2**32, 2**63 - 1, 2**128 - 1, 2**200 + 5)
    spawns = [(seed, spawning()) for seed in (42, 2**200 + 5)]
    write("default-rng", DefaultRng, np.__version__, generator_runs(3 << 61, *numpy_seeds) + spawns)
    write("random-state", RandomState, np.__version__, generator_runs(3 << 61, 0, 2**31, 2**32 - 1))
    write("torch", Torch, torch.__version__, generator_runs(2**60 - 1, 0, -1, 2**32 + 42, -(2**63)))
    layers = [call("linear", shape=[128, 784]), call("linear", shape=[10, 128])]
    write("torch-init", Torch, torch.__version__, [(42, layers), (42, initializers())])
    keys = [(seed, key_calls(5)) for seed in (0, -1, 2**40 + 42)]
    write("jax", Jax, jax.__version__, [(42, key_calls(MILLION)), *keys])


if __name__ == "__main__":
    main()
