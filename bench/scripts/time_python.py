"""Times NumPy and PyTorch on one thread, on the work of PythonSuite, in nanoseconds per value.

Run it with numpy and torch installed: python bench/scripts/time_python.py
"""

import timeit

import numpy as np
import torch

N = 65_536


def main():
    torch.set_num_threads(1)
    torch.manual_seed(1)
    rng, legacy = np.random.default_rng(1), np.random.RandomState(1)
    doubles, floats = np.empty(N), np.empty(N, np.float32)
    double_tensor, float_tensor = torch.from_numpy(doubles), torch.from_numpy(floats)
    square = torch.empty(1024, 1024)
    rows = {
        "defaultRng uniform": lambda: rng.random(out=doubles),
        "defaultRng uniform float": lambda: rng.random(out=floats, dtype=np.float32),
        "defaultRng normal": lambda: rng.standard_normal(out=doubles),
        "defaultRng normal float": lambda: rng.standard_normal(out=floats, dtype=np.float32),
        "defaultRng below": lambda: rng.integers(1000, size=N, dtype=np.int32),
        "defaultRng permutation": lambda: rng.permutation(N),
        "randomState uniform": lambda: legacy.rand(N),
        "randomState normal": lambda: legacy.randn(N),
        "randomState below": lambda: legacy.randint(1000, size=N, dtype=np.int32),
        "randomState permutation": lambda: legacy.permutation(N),
        "Torch uniform": double_tensor.uniform_,
        "Torch uniform float": float_tensor.uniform_,
        "Torch normal": double_tensor.normal_,
        "Torch normal float": float_tensor.normal_,
        "Torch below": lambda: torch.randint(1000, (N,), dtype=torch.int32),
        "Torch permutation": lambda: torch.randperm(N),
    }
    for name, work in rows.items():
        print(f"{name:28}{min(timeit.repeat(work, number=20, repeat=7)) / 20 / N * 1e9:8.2f}")
    seconds = min(timeit.repeat(lambda: torch.nn.init.orthogonal_(square), number=1, repeat=3))
    print(f"{'orthogonal 1024 x 1024':28}{seconds / square.numel() * 1e9:8.2f}")


if __name__ == "__main__":
    main()
