"""Five hundred rats, each coloured by the habit that it has learned."""

from itertools import chain, islice, repeat
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.box.litter import HABITS, RATS, Litter
from rltui.labs.box.modes import Crowd
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import (
    Block,
    Cells,
    Line,
    Span,
    bar,
    beside,
    stack,
    table,
    widest,
    width_of,
    wrap,
)
from rltui.ui.drawing.panels import panel
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import sprite
from rltui.ui.views.box.view import TALL, WatchView

HALL = "#10182b"
FURS = ("#4a4560", "#6f6c86", "#a3a6ba", "#58b6ee", "#9ff0d0", "#ffe98a")
"""By habit. The surer a rat is to press, the brighter."""
KEY = 30


class Face(NamedTuple):
    name: str
    across: int
    down: int
    """The pixels that it takes, with the gap to its neighbours."""


FACES = (
    Face("huge", 15, 11),
    Face("large", 11, 8),
    Face("medium", 8, 6),
    Face("small", 6, 4),
    Face("tiny", 4, 3),
)
BACK_ROWS = (*FACES[-2:], Face("dot", 2, 2), Face("dot", 2, 1))


class CrowdView(WatchView):
    def about(self) -> str:
        return tr(
            "Five hundred new rats, each in a box of its own. The brighter a rat, the likelier it "
            "is to press when hungry. Changing a setting brings new rats. A challenge is "
            "scored by the exact average of all such rats, so these may differ a little."
        )

    def motion_seconds(self, action: str) -> float:
        return 0

    @property
    def _litter(self) -> Litter:
        return self.lab.mode_of(Crowd).litter

    def draw(self, width: int, height: int) -> Block:
        width -= 1
        if width < 120 and height >= TALL:
            inside, rows = (self._key_in_a_row, 2) if width >= 88 else (self._key, 7)
            key = self.card("urges", "", inside, width, rows)
            return stack(self._hall(width, height - len(key)), key)
        size = KEY if width < 120 else KEY + 8
        key = self.card("urges", "", self._key, size, 8 if height >= 17 else height)
        side = stack(key, self.chart(size, height - len(key) - 1), height=height)
        return beside(self._hall(width - (size if side else 0), height), side, gap=0)

    def _hall(self, width: int, rows: int) -> Block:
        steps, mean, se = self._litter.average
        title: Line = [Span(tr("{count} rats, step {steps}", count=RATS, steps=steps), "bold")]
        if steps:
            note = Span(tr("average {mean:.1%} ± {se:.1%}", mean=mean, se=se))
        else:
            note = Span(tr("Space trains them") if self.page.allows("step") else "", "accent")
        title = [*title, "   ", note] if width_of([*title, note]) + 8 <= width else title
        crowd = _crowd(self._litter.habits, width - 1, rows - 1)
        return self.part("box", [*panel(title, [], width - 1), *crowd])

    def _key(self, width: int, rows: int) -> Block:
        entries: list[Cells] = [
            [_swatch(habit), _range(habit), bar(count / RATS, width - 16, "lit dim"), f"{count:3}"]
            for habit, count in enumerate(self._litter.counts)
        ]
        title = [Span(tr("Chance of pressing, hungry"), "dim bold")]
        return [title, *table(entries[::-1], "<><>", gap=1)][-rows:]

    def _key_in_a_row(self, width: int, _: int) -> Block:
        entries: list[Block] = [
            [
                [_swatch(habit), " ", _range(habit)],
                ["   ", Span(tr("{count} rats", count=count), "bold" if count else "dim")],
            ]
            for habit, count in enumerate(self._litter.counts)
        ]
        title = wrap(Span(tr("Chance of pressing, hungry"), "dim bold"), 18)
        spare = width - sum(map(widest, (title, *entries)))
        return beside(title, *entries, gap=max(spare // len(HABITS), 1))


def _swatch(habit: int) -> Span:
    return Span("  ", f"on:{FURS[habit]}")


def _range(habit: int) -> str:
    low, high = HABITS[habit]
    return f"{100 * low:.0f}–{high:.0%}"


@kept
def _crowd(habits: tuple[int, ...], width: int, rows: int) -> Block:
    """As in a theatre: the nearest are large, and the farthest are dots."""
    picture = Picture(width, rows, HALL)
    seats = seating(len(habits), width, picture.height)
    spare = max(picture.height - sum(face.down for face, _ in seats), 0)
    rats, y = iter(habits), picture.height
    for number, (face, count) in enumerate(seats):
        y -= face.down + (number < spare)
        name = f"box.face.{face.name}"
        looks = [sprite(name, w=fur, s=mix(fur, HALL, 0.35)) for fur in FURS]
        left = (width - (count - 1) * face.across - looks[0].width) // 2
        left += number % 2 * (face.across // 2) - face.across // 4
        for place, habit in enumerate(islice(rats, count)):
            picture.sprite(
                left + place * face.across, y + face.down - looks[0].height, looks[habit]
            )
    return picture.block()


def seating(rats: int, width: int, height: int) -> list[tuple[Face, int]]:
    """From the front, each row's face and how many sit in it. All get a seat, if dots can."""

    def seated(front: list[Face], back: Face) -> list[tuple[Face, int]]:
        rows, left = [], rats
        for face in chain(sorted(front, key=FACES.index), repeat(back)):
            if left <= 0:
                break
            rows.append((face, min(max((width - face.across // 2) // face.across, 1), left)))
            left -= rows[-1][1]
        return rows

    def fits(front: list[Face], back: Face) -> bool:
        return sum(face.down for face, _ in seated(front, back)) <= height

    front: list[Face] = []
    back = next((face for face in BACK_ROWS if fits(list(FACES[:4]), face)), BACK_ROWS[-1])
    for face in (FACES[2], *FACES[::-1] * 8):  # first, one row with eyes
        if face.across >= back.across and fits([*front, face], back):
            front.append(face)
    return seated(front, back)
