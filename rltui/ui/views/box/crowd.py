"""Five hundred rats: all of them lined up by habit, with a few shown close."""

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
    cut,
    stack,
    table,
    widest,
    width_of,
    wrap,
)
from rltui.ui.drawing.panels import panel
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.drawing.sprites import largest, size_of, sprite
from rltui.ui.views.box.cage import IRON
from rltui.ui.views.box.rat import FUR
from rltui.ui.views.box.view import TALL, WatchView

WALLS = ("#5f005f", "#5f5f87", "#005f87", "#008787", "#00875f", "#5f8700")
"""By habit. All are among xterm's 256 colours."""
KEY = 29
FACES = ("box.face.giant", "box.face.huge", "box.face.large")
GRIDS = ((5, 1), (5, 2), (10, 1), (5, 4), (10, 2), (5, 5), (4, 1), (4, 5))
"""Boxes across and down, such that each rat on show stands for a whole number of them."""
SMALL_RATS = ("~●> ", "~● ", "~●", "•")
"""A rat from above, in fewer and fewer columns."""
FACE_ROWS = 7


class Seating(NamedTuple):
    across: int
    down: int
    face: str
    scale: int

    @property
    def rats(self) -> int:
        return self.across * self.down


class CrowdView(WatchView):
    def about(self) -> str:
        return tr(
            "Five hundred new rats, each in a box of its own. A few are shown close, with their "
            "chance of pressing when hungry. Changing a setting brings new rats. A challenge is "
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
        herd = _herd(tuple(sorted(self._litter.habits)), width - 1, rows - 2 - FACE_ROWS)
        rows -= len(herd)
        seats = seating(width - 1, rows - 2)
        caption = tr("One in {count}, lined up by chance of pressing", count=RATS // seats.rats)
        crowd = _crowd(self._litter.lined_up(seats.rats), seats, width - 1, rows - 2)
        below = panel("", [[Span(cut(caption, width - 5), "dim")]], width - 1)
        return self.part("box", [*panel(title, [], width - 1), *herd, *crowd, *below])

    def _key(self, width: int, rows: int) -> Block:
        entries: list[Cells] = [
            [_swatch(habit), _range(habit), bar(count / RATS, width - 15, "lit dim"), f"{count:3}"]
            for habit, count in enumerate(self._litter.counts)
        ]
        lines = table(entries[::-1], "<><>", gap=1)
        if rows >= 2 * len(lines):
            lines = [each for line in lines for each in ([], line)][rows == 2 * len(lines) :]
        return [[Span(tr("Chance of pressing, hungry"), "dim bold")], *lines][-rows:]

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


def floor_of(habit: int) -> str:
    """Darker than its wall, so that a white rat stands out."""
    return mix(WALLS[habit], "#000000", 0.35)


def _swatch(habit: int) -> Span:
    return Span("  ", f"on:{WALLS[habit]}")


def _range(habit: int) -> str:
    low, high = HABITS[habit]
    return f"{100 * low:.0f}–{high:.0%}"


@kept
def _herd(habits: tuple[int, ...], width: int, rows: int) -> Block:
    """Every rat, on the colour of its habit. Nothing if there isn't a cell for each."""
    rat = next((rat for rat in SMALL_RATS if width // len(rat) * rows >= RATS), None)
    if rat is None:
        return []
    across = width // len(rat)
    picture, margin = Picture(width, -(-RATS // across)), width % len(rat) // 2
    for number, habit in enumerate(habits):
        row, column = divmod(number, across)
        picture.rect(margin + column * len(rat), 2 * row, len(rat), 2, floor_of(habit))
        picture.scatter(margin + column * len(rat), 2 * row, rat, FUR)
    return picture.block()


@kept
def _crowd(rats: tuple[tuple[float, int], ...], seats: Seating, width: int, rows: int) -> Block:
    """Each looks out of its box, over a plate that gives its chance."""
    picture, face = Picture(width, rows), sprite(seats.face, seats.scale)
    across, down = (width + 1) // seats.across, rows // seats.down
    margin = (width + 1 - across * seats.across) // 2
    gap = int(2 * down - 2 > face.height)
    for number, (chance, habit) in enumerate(rats):
        row, column = divmod(number, seats.across)
        left, top = margin + column * across, (rows - down * seats.down) // 2 * 2 + 2 * row * down
        plate = top + 2 * down - 2
        picture.rect(left, top + gap, across - 1, 2 * down - gap, WALLS[habit])
        picture.rect(left, plate, across - 1, 2, IRON)
        picture.sprite(left + (across - 1 - face.width) // 2, plate - face.height, face)
        picture.text(left + (across - 1) / 2, plate, f"{chance:.0%}", "#ffffff", "^")
    return picture.block()


def seating(width: int, rows: int) -> Seating:
    """The grid whose rats best fill the room. A few large ones beat many small ones."""

    def merit(seats: Seating) -> float:
        across, down = size_of(seats.face)
        return float(across * down * seats.scale**2 * seats.rats**0.8)

    fitting = [
        Seating(across, down, *found)
        for across, down in GRIDS
        if (found := largest(FACES, (width + 1) // across - 1, rows // down * 2 - 3))
    ]
    return max(fitting, key=merit, default=Seating(*GRIDS[0], FACES[-1], 1))
