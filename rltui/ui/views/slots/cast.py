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

HEADS = ("random", "greedy", "epsilon", "softmax", "ucb", "thompson", "gradient")
FULL, BUST, HEAD, MASK, FACE = 11, 8, 6, 4, 3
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
        elif height >= BUST:
            pieces = [self._sprite(f"shoulders_{self.body}"), self._sprite(f"head_{self.head}")]
        elif height >= HEAD:
            pieces = [self._sprite(f"head_{self.head}")]
        elif height >= MASK:
            head, brow = self._sprite(f"head_{self.head}"), 1 if self.head == "you" else 2
            pieces = [head.crop((0, brow, head.width, brow + MASK))]
        elif height >= FACE:
            pieces = [self._sprite(f"face_{self.body}")]
        for piece in pieces:
            feet -= piece.height
            picture.sprite((middle - piece.width / 2 + 0.5) // 1, feet, piece)

    def stand_marked(
        self, picture: Picture, middle: float, height: int, hop: float = 0, cheering: bool = False
    ) -> None:
        """At the picture's foot. The marker is under a whole figure, and on the chest of a bust."""
        self.stand(picture, middle, picture.height - 2 * (height != BUST) - hop, height, cheering)
        picture.text(middle, picture.height - 2, [self.mark], align="^")

    def _sprite(self, name: str, scale: int = 1) -> Sprite:
        return sprite(f"slots.{name}", scale, c=self.ink, C=mix(self.ink, "#000000", 0.3))


def breadth(height: int) -> int:
    """Of the figure that `stand` draws."""
    if height >= FULL:
        return 7 * (height // FULL)
    return 7 if height >= MASK else 5 if height >= FACE else 0


def robot(index: int, entrant: Entrant) -> Character:
    """For the agent at this place in the line-up."""
    return Character(index + 1, entrant.label, entrant.kind if entrant.kind in HEADS else "own")


def duellists(lab: Slots) -> list[Character]:
    rivals = (robot(index, rival.entrant) for index, rival in enumerate(lab.duel.rivals))
    return [Character(0, tr("You"), "you", "you"), *rivals]
