"""The best try by hand in each world. It outlasts restarts and changes of scene."""

from rltui.labs.deep.tries import Try, from_text
from rltui.labs.deep.worlds import World


class Records:
    def __init__(self) -> None:
        self.own: dict[str, Try] = {}
        self._shown: dict[str, Try] = {}

    def best(self, world: World) -> Try | None:
        """Until the learner has played, a try that a lesson showed them stands in."""
        return self.own.get(world.name) or self._shown.get(world.name)

    def is_own(self, world: World) -> bool:
        return world.name in self.own

    def offer(self, played: Try) -> bool:
        """Whether it is a new record."""
        record = self.own.get(played.world.name)
        if better := record is None or played.score > record.score:
            self.own[played.world.name] = played
        return better

    def stand_in(self, shown: Try) -> None:
        self._shown[shown.world.name] = shown

    def restore(self, world: World, text: str) -> None:
        """Take in what `Try.as_text` gave."""
        if saved := from_text(world, text):
            self.offer(saved)
