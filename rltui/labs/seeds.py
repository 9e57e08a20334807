"""Seeds, and the random streams that grow from them."""

import random
import zlib

import numpy as np

from rltui.common.errors import InputError
from rltui.common.language import tr

MOST_SEED = 2**63 - 1


def named_stream(seed: int, name: str) -> np.random.Generator:
    return np.random.default_rng([zlib.crc32(name.encode()), seed])


def new_seed() -> int:
    """Short enough to tell a friend."""
    return random.randrange(10_000)


def checked_seed(seed: int) -> int:
    if not 0 <= seed <= MOST_SEED:
        raise InputError(tr("A seed is a whole number from 0 to {most}.", most=MOST_SEED))
    return seed
