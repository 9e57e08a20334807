"""The players, as figures. Each has one colour and one marker everywhere."""

from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.lab import Slots
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import Span
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import Sprite, sprite

HEADS = ("random", "greedy", "epsilon", "softmax", "ucb", "thompson")
FULL, SMALL, HEAD, TINY, FACE = 11, 8, 6, 4, 3
"""Heights, in pixels."""


class Character(NamedTuple):
    colour: int
    label: str
    head: str
    body: str = "robot"

    @property
    def ink(self) -> str:
        return series_ink(self.colour)

    @property
    def mark(self) -> Span:
        return Span(marker(self.colour), self.ink)

    @property
    def tag(self) -> Span:
        return Span(f"{marker(self.colour)} {self.label}", self.ink)

    def stand(
        self, picture: Picture, middle: float, feet: float, height: int, cheering: bool = False
    ) -> None:
        """The largest figure that is no taller than this."""
        pieces = []
        if scale := height // FULL:
            body = f"body_{self.body}_cheering" if cheering else f"body_{self.body}"
            pieces = [self._sprite(body, scale), self._sprite(f"head_{self.head}", scale)]
        elif height >= SMALL:
            pieces = [self._sprite(f"small_{self.body}")]
        elif height >= HEAD:
            pieces = [self._sprite(f"head_{self.head}")]
        elif height >= TINY:
            pieces = [self._sprite(f"tiny_{self.body}")]
        elif height >= FACE:
            pieces = [self._sprite(f"face_{self.body}")]
        for piece in pieces:
            feet -= piece.height
            picture.sprite((middle - piece.width / 2 + 0.5) // 1, feet, piece)

    def _sprite(self, name: str, scale: int = 1) -> Sprite:
        return sprite(f"slots.{name}", scale, c=self.ink, C=mix(self.ink, "#000000", 0.3))


def breadth(height: int) -> int:
    """Of the figure that `stand` draws."""
    if height >= FULL:
        return 7 * (height // FULL)
    sizes = ((SMALL, 5), (HEAD, 7), (TINY, 3), (FACE, 5))
    return next((across for down, across in sizes if height >= down), 0)


def robot(index: int, entrant: Entrant) -> Character:
    """For the agent at this place in the line-up."""
    return Character(index + 1, entrant.label, entrant.kind if entrant.kind in HEADS else "own")


def duellists(lab: Slots) -> list[Character]:
    rivals = (robot(index, rival.entrant) for index, rival in enumerate(lab.duel.rivals))
    return [Character(0, tr("You"), "you", "you"), *rivals]
