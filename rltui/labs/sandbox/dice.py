"""Making one seed decide all that the learner's code draws, from whichever random module."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy.random

_source = random.Random(0)
_seed_from = random.Random.seed
_torch_seed = 0


def take_over() -> None:
    """Generators made without a seed ask the system for one. Have them ask `_source`."""

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        _seed_from(self, _source.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed  # type: ignore[method-assign]
    # numpy asks `secrets`, which asks `SystemRandom`, which asks `_urandom`.
    vars(random).update(_urandom=_source.randbytes, seed=vars(random)["_inst"].seed)


def seed_all(seed: int) -> None:
    """Each module gets a seed of its own, so that their draws are unrelated."""
    global _torch_seed
    _source.seed(seed)
    random.seed(_source.getrandbits(64))
    numpy.random.seed(_source.getrandbits(32))  # noqa: NPY002 - for the learner's np.random.rand()
    _torch_seed = _source.getrandbits(63)
    seed_torch()


def seed_torch() -> None:
    """Does nothing until the learner has imported torch."""
    if generator := getattr(sys.modules.get("torch"), "default_generator", None):
        generator.manual_seed(_torch_seed)


@contextmanager
def undisturbed() -> Iterator[None]:
    """Generators made inside take no seed away from those made afterwards."""
    before = _source.getstate()
    try:
        yield
    finally:
        _source.setstate(before)
