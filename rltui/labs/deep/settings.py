"""The deep lab's settings."""

from collections.abc import Mapping
from typing import Annotated

from rltui.common.language import phrase, tr
from rltui.labs.deep.learners import LEARNERS, LearnerName
from rltui.labs.deep.worlds import WorldName
from rltui.labs.settings import COUNTS, Knob, Settings
from rltui.rl.deep.dials import Dials


class DeepSettings(Settings, frozen=True):
    world: Annotated[
        WorldName, Knob(phrase("world"), phrase("The game to be played."), in_pane=False)
    ] = "cartpole"
    learner: Annotated[
        LearnerName,
        Knob(
            phrase("learner"),
            phrase("How the agent learns."),
            names={name: learner.label for name, learner in LEARNERS.items()},
        ),
    ] = "ppo"
    bins: Annotated[
        int,
        Knob(phrase("bins"), phrase("How many parts the table chops each number into."), 1, 20),
    ] = 6
    replay: Annotated[
        bool,
        Knob(
            phrase("replay memory"),
            phrase("Learn from a shuffle of past moves, not from the latest ones alone."),
        ),
    ] = True
    target_net: Annotated[
        bool,
        Knob(
            phrase("target net"),
            phrase("Take targets from an older copy of the net, so that they stand still."),
        ),
    ] = True
    baseline: Annotated[
        bool,
        Knob(phrase("baseline"), phrase("Judge each return against the average return.")),
    ] = True
    leash: Annotated[
        float,
        Knob(
            phrase("leash"),
            phrase("An update gains nothing by changing a chance by more than this share."),
            0.01,
            100,
            stops=(0.02, 0.05, 0.1, 0.2, 0.5, 1, 100),
        ),
    ] = 0.2
    epochs: Annotated[
        int,
        Knob(
            phrase("epochs"),
            phrase("How many steps of descent PPO takes on each batch of moves."),
            1,
            100,
            stops=(1, 2, 4, 8, 16, 32, 64),
        ),
    ] = 8
    learning_rate: Annotated[
        float,
        Knob(
            phrase("learning rate"),
            phrase("How far Adam moves the weights at each step of descent."),
            0,
            10,
            stops=(0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1),
        ),
    ] = 0.003
    gamma: Annotated[
        float,
        Knob(
            phrase("γ discount"),
            phrase("What a reward is worth for each move of delay."),
            0.1,
            1,
            stops=(0.1, 0.5, 0.8, 0.9, 0.95, 0.98, 0.99, 1),
        ),
    ] = 0.99
    hidden: Annotated[
        int,
        Knob(
            phrase("hidden units"),
            phrase("The size of each of the two hidden layers."),
            1,
            256,
            stops=(1, 2, 4, 8, 16, 32, 64, 128, 256),
        ),
    ] = 32
    steps: Annotated[
        int,
        Knob(
            phrase("most moves"),
            phrase("Training stops at this many moves, over all of its games."),
            1,
            5_000_000,
            stops=COUNTS[9:],
        ),
    ] = 200_000
    stop_if_solved: Annotated[
        bool,
        Knob(phrase("stop if solved"), phrase("Stop training as soon as a test is passed.")),
    ] = True

    def dials(self, seed: int) -> Dials:
        return Dials(
            seed, **{name: getattr(self, name) for name in Dials._fields if name != "seed"}
        )

    def idle(self) -> Mapping[str, str]:
        own = LEARNERS[self.learner]
        why = tr("{learner} doesn't use this setting.", learner=tr(own.label))
        every = (name for learner in LEARNERS.values() for name in learner.dials)
        return {name: why for name in every if name not in own.dials}
