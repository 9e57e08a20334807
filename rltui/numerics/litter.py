"""What an endless litter of new rats does on average, worked out exactly.

A box always answers an action in a state alike. So a hungry rat's urge to press depends only on
how often it has pressed and waited while hungry, and what it does when fed changes neither.
"""

from functools import cache, lru_cache

import numpy as np

from rltui.rl.agents.rat import Rat
from rltui.rl.arrays import Floats
from rltui.rl.box import GETS_HUNGRY, HUNGRY, PRESS, WAIT, eats, reward_for


@lru_cache(maxsize=64)
def expected_pressing(lever: str, rate: float, steps: int) -> float:
    """The chance of pressing when hungry, after that many steps."""
    pressing = _urges(lever, rate, steps)
    # The share of the litter in each state, by presses and waits so far.
    hungry, fed = np.zeros((2, *pressing.shape))
    hungry[0, 0] = 1
    for _ in range(steps):
        pressed = hungry * pressing
        waited = hungry - pressed
        hungry, fed = GETS_HUNGRY * fed, (1 - GETS_HUNGRY) * fed
        hungry[:, 1:] += waited[:, :-1]
        after_pressing = fed if eats(lever, HUNGRY, PRESS) else hungry
        after_pressing[1:] += pressed[:-1]
    return min(float(((hungry + fed) * pressing).sum()), 1.0)


def _urges(lever: str, rate: float, most: int) -> Floats:
    """A real rat's chance of pressing when hungry, by presses and waits."""
    rat = Rat(rate, np.random.default_rng(0))
    worths = []
    for _ in range(most + 1):
        worths.append(rat.worth[HUNGRY].tolist())
        for action in (PRESS, WAIT):
            rat.learn(HUNGRY, action, reward_for(lever, HUNGRY, action), HUNGRY, False)

    @cache
    def urge(press: float, wait: float) -> float:
        rat.worth[HUNGRY] = press, wait
        return float(rat.urges(HUNGRY)[PRESS])

    return np.array([[urge(press, wait) for _, wait in worths] for press, _ in worths])
