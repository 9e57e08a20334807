"""Who in the crowd went where."""

import numpy as np

from rltui.numerics.chains.moments import Moment, Stepper
from rltui.rl import markov
from rltui.rl.arrays import Ints


class CrowdStepper(Stepper):
    def flows(self, before: Moment) -> Ints:
        """The same throws as the step after `before` makes, kept apart by where they came from."""
        rng = self._luck(before)
        markov.throw(before.path[-1], self._rows, rng)
        return rng.multinomial(before.crowd, self._matrix)


def in_groups(flows: Ints, size: int) -> Ints:
    """The flows in whole groups of about `size`. A state with anyone in it has at least one."""
    crowd = flows.sum(axis=0)
    groups = np.maximum((2 * crowd + size) // (2 * size), crowd > 0)
    edges: Ints = np.rint(flows.cumsum(axis=0) * groups / np.maximum(crowd, 1)).astype(int)
    return np.diff(edges, axis=0, prepend=0)
