"""Times PyTorch on one thread for the rows of BatchSuite, in nanoseconds per element.

Argument validation is off, and each row is the most direct call that PyTorch offers.
"""

import timeit

import torch
from torch.distributions import Bernoulli, Beta, Categorical, Normal, Poisson, kl_divergence
from torch.nn import functional

N = 65_536
VOCABULARY = 128_000


def report(name, call, elements=N):
    once = min(timeit.repeat(call, number=1, repeat=3))
    number = max(1, int(0.02 / once))
    seconds = min(timeit.repeat(call, number=number, repeat=3)) / number
    print(f"| {name} | {seconds / elements * 1e9:.2f} |")


def uniform(low, high):
    return torch.empty(N).uniform_(low, high)


def elements():
    x, mean, sd, other_sd = torch.randn(N), torch.randn(N), uniform(0.5, 2), uniform(0.5, 2)
    report("Normals sample", lambda: torch.normal(mean, sd))
    report("Normals logProb", lambda: Normal(mean, sd).log_prob(x))
    report("Normals entropy", lambda: Normal(mean, sd).entropy())
    report("Normals kl", lambda: kl_divergence(Normal(mean, sd), Normal(x, other_sd)))
    p, logits = uniform(0, 1), 3 * torch.randn(N)
    outcomes = torch.bernoulli(p)
    report("Bernoullis sample", lambda: torch.bernoulli(p))
    report("Bernoullis sampleFromLogits", lambda: torch.bernoulli(logits.sigmoid()))
    report("Bernoullis logProb", lambda: Bernoulli(probs=p).log_prob(outcomes))
    report("Bernoullis logProbFromLogits", lambda: Bernoulli(logits=logits).log_prob(outcomes))
    report("Dropout scaled", lambda: torch.empty(N).bernoulli_(0.9).div_(0.9))
    report("Dropout boolean", lambda: torch.empty(N, dtype=torch.bool).bernoulli_(0.9))
    alpha, beta, share = uniform(1, 10), uniform(1, 10), uniform(0.01, 0.99)
    report("Betas sample", lambda: Beta(alpha, beta).sample())
    report("Betas logProb", lambda: Beta(alpha, beta).log_prob(share))
    rate, counts = uniform(0.1, 20), uniform(0, 20).floor()
    report("Poissons sample", lambda: torch.poisson(rate))
    report("Poissons logProb", lambda: Poisson(rate).log_prob(counts))


def rows(classes):
    logits, others = 3 * torch.randn(2, N // classes, classes)
    labels = torch.randint(classes, (N // classes,))
    calls = {
        "Categoricals sample": lambda: torch.multinomial(logits.softmax(1), 1, True),
        "Categoricals logProb": lambda: Categorical(logits=logits).log_prob(labels),
        "Categoricals entropy": lambda: Categorical(logits=logits).entropy(),
        "Categoricals kl": lambda: kl_divergence(
            Categorical(logits=logits), Categorical(logits=others)
        ),
        "Categoricals gumbelSoftmax": lambda: functional.gumbel_softmax(logits, 0.5),
        "Logits logSumExp": lambda: logits.logsumexp(1),
        "Logits softmax": lambda: logits.softmax(1),
        "Logits logSoftmax": lambda: logits.log_softmax(1),
        "Logits crossEntropy": lambda: functional.cross_entropy(logits, labels, reduction="none"),
    }
    for name, call in calls.items():
        report(f"{name}, {classes} classes", call)


def top_p(descending, ids):
    probs = descending.softmax(0)
    kept = probs * (probs.cumsum(0) - probs < 0.9)
    return ids[torch.multinomial(kept, 1)]


def tokens():
    logits = 3 * torch.randn(VOCABULARY)
    report("TokenSampler top-p", lambda: top_p(*logits.sort(descending=True)), VOCABULARY)
    report("TokenSampler top-k and top-p", lambda: top_p(*logits.topk(50)), VOCABULARY)


torch.set_num_threads(1)
torch.manual_seed(0)
torch.distributions.Distribution.set_default_validate_args(False)
print(f"PyTorch {torch.__version__}, nanoseconds per value\n\n| Work | Time |\n|---|--:|")
elements()
rows(16)
rows(1024)
tokens()
