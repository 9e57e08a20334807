"""The microscope's numbers: a column for each stage that has one for every ad."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from itertools import accumulate
from math import isfinite

from rltui.common.language import tr
from rltui.labs.ads.lab import Ads
from rltui.labs.ads.scores import Visit
from rltui.labs.ads.settings import ad_name
from rltui.rl.ads import VIEWERS
from rltui.ui.drawing.colours import Colour, mix
from rltui.ui.drawing.lines import Line, Span, joined, number, text_width, width_of
from rltui.ui.drawing.panels import split
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import ease, lerp, phase

Stage = IntEnum("Stage", "INPUT PREDICTED CHANCES DRAW CLICKS TARGET LOSS UPDATED")
COLUMNS = {Stage.PREDICTED: 10, Stage.CHANCES: 9, Stage.TARGET: 7, Stage.LOSS: 6, Stage.UPDATED: 8}
"""With their shares of the width."""
TWO_COLUMNS, ALL_COLUMNS = 18, 46


def _names() -> dict[Stage, str]:
    names = (
        *(tr("input"), tr("predicted"), tr("chances"), tr("the draw")),
        *(tr("clicks"), tr("target"), tr("loss"), tr("updated")),
    )
    return dict(zip(Stage, names, strict=True))


def _ink(stage: Stage, reached: int) -> str:
    return "accent" if stage == reached else "" if stage < reached else "faint"


def stage_names(reached: int, width: int) -> Line:
    """All eight, as a trail."""
    numbered = [[Span(f"{n} {name}", _ink(n, reached))] for n, name in _names().items()]
    plain = [[Span(name, _ink(n, reached))] for n, name in _names().items()]
    trails = (joined(names, Span(" › ", "faint")) for names in (numbered, plain))
    return next((trail for trail in trails if width_of(trail) <= width), joined(plain, " "))


def columns_width(width: int) -> int:
    """A narrow window has only two columns at a time, to leave the net its room."""
    return ALL_COLUMNS if width >= 120 else TWO_COLUMNS


def _columns_at(reached: int, room: int) -> dict[Stage, int]:
    if room >= ALL_COLUMNS:
        return COLUMNS
    newest = max(
        each
        for each in (Stage.CHANCES, Stage.TARGET, Stage.UPDATED)
        if each <= max(reached, Stage.CHANCES)
    )
    return {Stage.PREDICTED: 10, newest: 8}


def draw_columns(picture: Picture, lab: Ads, x: int, rows: Mapping[int, int], share: float) -> None:
    """`rows` gives the y of each ad on show. The newest column grows as `share` goes to 1."""
    reached, visit = lab.stage(), lab.training.last
    columns = _columns_at(reached, picture.width - x)
    widths = split(picture.width - x, list(columns.values()), gap=0)
    for stage, width in zip(columns, widths, strict=True):
        picture.rect(x, 0, width - 1, 2, "lit" if stage <= reached else "track")
        picture.text(x + (width - 1) / 2, 0, _names()[stage], _ink(stage, reached), "^")
        grown = 1.0
        if stage == reached:
            grown = phase(share, 0.9, 1) if stage == Stage.PREDICTED else ease(share)
        for ad, y in rows.items():
            picture.rect(x, y, width - 1, 2, "track")
            if visit is None or stage > reached or (stage == Stage.PREDICTED and not grown):
                continue
            words, start, end = _entry(lab, visit, stage, ad, width - 2)
            is_shown = reached >= Stage.DRAW and ad == visit.ad
            length = lerp(start, end, grown)
            if isfinite(length):
                colour = _bar_colour(stage, length, is_shown)
                picture.rect(x, y, min(abs(length), 1) * (width - 1), 2, colour)
            picture.text(x + width - 1, y, words, "bold" if is_shown else "", ">")
        x += width


def _entry(lab: Ads, visit: Visit, stage: Stage, ad: int, room: int) -> tuple[str, float, float]:
    """Its number, and the shares of the column that its bar grows from and to."""
    predicted = visit.predicted[ad]
    if stage == Stage.PREDICTED:
        return number(predicted, 2, room), 0, predicted / VIEWERS
    if stage == Stage.CHANCES:
        return f"{visit.chances[ad]:.0%}", 0, visit.chances[ad]
    if stage == Stage.TARGET:
        target = visit.target[ad]
        return number(target, 2, room), predicted / VIEWERS, target / VIEWERS
    if stage == Stage.LOSS:
        return (number(visit.loss, 3, room + 1) if ad == visit.ad else "0"), 0, 0
    assert lab.training.beliefs is not None
    after = float(lab.training.beliefs[0, visit.shop, ad])
    words = number(after, 2, room)
    way = "" if words == number(predicted, 2, room) else "↑" if after > predicted else "↓"
    return way + words, predicted / VIEWERS, after / VIEWERS


def _bar_colour(stage: Stage, length: float, is_shown: bool) -> Colour:
    hue = "code" if stage == Stage.CHANCES else "good" if length > 0 else "bad"
    return mix("card", "gold" if is_shown else hue, 0.4)


def chances_strip(picture: Picture, visit: Visit, x: int, roll: float | None, share: float) -> None:
    """The chances laid end to end along the bottom row, and the roll running along them."""
    if not all(map(isfinite, visit.chances)):
        return
    label, y = _names()[Stage.CHANCES] + " 0", picture.height - 2
    picture.text(x, y, label, "dim")
    picture.text(picture.width - 2, y, "1", "dim", ">")
    x += text_width(label) + 1
    width = picture.width - x - 4
    edges: Sequence[int] = [round(width * edge) for edge in accumulate(visit.chances, initial=0)]
    wide_enough = [ad for ad in range(len(visit.chances)) if edges[ad + 1] > edges[ad]]
    for place, ad in enumerate(wide_enough):
        is_drawn, room = (
            roll is not None and share == 1 and ad == visit.ad,
            edges[ad + 1] - edges[ad],
        )
        colour = mix("card", "gold" if is_drawn else "code", 0.3 if place % 2 else 0.55)
        picture.rect(x + edges[ad], y, room, 2, colour)
        start, end = edges[ad], edges[ad + 1]
        if roll is not None and is_drawn:  # its name goes on the roomier side of the roll
            at = int(width * roll)
            start, end = (start, at) if at - start > end - at else (at + 1, end)
        if text_width(ad_name(ad)) + 1 < end - start:
            picture.text(x + (start + end) / 2, y, ad_name(ad), align="^")
    if roll is not None:
        picture.text(x + int(width * roll * ease(share)), y, "▲", "on:gold #101020 bold")
