"""What can be tuned. Each learner reads only those that concern it."""

from typing import NamedTuple

SENSES = 4  # numbers in a state
ACTIONS = 2
TABLE_ALPHA = 0.4  # the table's step size


class Dials(NamedTuple):
    seed: int
    gamma: float
    learning_rate: float
    hidden: int  # units in each hidden layer
    bins: int  # table: how many parts each number is chopped into
    replay: bool  # DQN
    target_net: bool  # DQN
    baseline: bool  # REINFORCE
    leash: float  # PPO: the share by which it pays to change a chance, in one update
    epochs: int  # PPO: steps of descent on each batch of moves
