"""A lab whose nets are in the trainer's process."""

from rltui.labs.lab import Lab, S
from rltui.labs.trainer.link import Trainer


class TrainingLab(Lab[S]):
    def __init__(self, settings: S, seed: int) -> None:
        self.trainer = Trainer()
        super().__init__(settings, seed)

    def reset(self) -> None:
        self.trainer.forget_trouble()

    def close(self) -> None:
        self.trainer.close()
