"""Under each machine, on one scale: what it has paid, the estimate, any doubt, and the truth."""

from collections.abc import Iterable, Sequence
from math import isfinite
from typing import NamedTuple

from rltui.common.language import tr
from rltui.labs.slots.debrief import best_machines
from rltui.labs.slots.piles import Scale
from rltui.labs.slots.players import Player
from rltui.labs.slots.working import Doubt
from rltui.ui.drawing.colours import by_theme, mix
from rltui.ui.drawing.lines import Block, Line, Span, cut, number, text_width
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import sprite
from rltui.ui.drawing.tweens import ease, lerp, phase
from rltui.ui.views.slots.layout import LABELS, Row
from rltui.ui.views.slots.meters import marks, upright
from rltui.ui.views.slots.past import Past

TRUTH = "code"
LANDING = 0.8
"""When the newest payout reaches its pile, as a share of the motion."""


class Evidence(NamedTuple):
    player: Player
    lit: int | None = None
    guesses_untried: bool = False
    """Whether a machine that was never pulled has an estimate."""
    doubts: Sequence[Doubt] = ()
    band: str = ""
    guesses: Sequence[float] = ()
    truth: Sequence[float] = ()
    gaps: bool = False
    """Whether to show how far each machine that was pulled falls short of the best."""
    dollars: bool = True
    past: Past | None = None
    """If given, payouts are laid out in time, and not piled up."""

    @property
    def as_lines(self) -> bool:
        """Estimates are bars, unless a bar would hide a band or the truth."""
        return bool(self.doubts or self.truth or self.past)


def coin_colour() -> str:
    return by_theme("#f2b632", "#c98a0a")


def estimate_colour() -> str:
    return by_theme("#aab8dc", "#5d6a92")


def well() -> str:
    """The colour behind a machine's column."""
    return by_theme(mix("card", "panel", 0.6), "paper")


def figures_line(row: Row, label: str, cells: Iterable[Span], lit: int | None = None) -> Line:
    """A label, then something under each machine."""
    picture = Picture(row.width, 1)
    if lit is not None and lit in row.arms:
        picture.rect(row.edge(lit), 0, row.pitch - 1, 2, "lit")
    picture.text(LABELS, 0, cut(label, LABELS), "dim", ">")
    for arm, cell in zip(row.arms, cells, strict=True):
        picture.text(row.middle(arm), 0, [cell], align="^")
    return picture.block()[0]


def numbers_line(row: Row, label: str, values: Sequence[float], ink: str, lit: int | None) -> Line:
    """A number for each machine, or dots while there are none."""

    def text(value: float) -> str:
        return number(value, 2, row.pitch - 2) if isfinite(value) else "∞"

    cells = (Span(text(values[arm]), ink) if values else Span("·", "dim") for arm in row.arms)
    return figures_line(row, label, cells, lit)


def your_figures(you: Player, row: Row, lit: int | None = None) -> Block:
    counts, means = you.counts, you.means
    averages = (
        Span(number(means[arm], 1, row.pitch - 2), "bold") if counts[arm] else Span("·", "dim")
        for arm in row.arms
    )
    pulls = (Span(times(counts[arm], row) if counts[arm] else "·", "dim") for arm in row.arms)
    return [
        figures_line(row, tr("average"), averages, lit),
        figures_line(row, tr("pulls"), pulls, lit),
    ]


def times(count: int, row: Row) -> str:
    return "×" + number(count, 0, row.pitch - 2)


def draw_evidence(evidence: Evidence, row: Row, rows: int, share: float = 1) -> Block:
    if rows < 4:
        return []
    return [*_legend(evidence, row), *_Plot(evidence, row, rows - 1, share).picture.block()]


def _legend(evidence: Evidence, row: Row) -> Block:
    name = tr("estimate") if evidence.guesses_untried else tr("your average, Q")
    paid = tr("payouts") if evidence.dollars else tr("results")
    if evidence.past:
        paid += tr(", old to new, fading") if evidence.past.fades else tr(", old to new")
    keys = [
        ("■", coin_colour(), paid),
        ("━", "text", name) if evidence.as_lines else ("▇", estimate_colour(), name),
    ]
    if evidence.doubts:
        keys.append(("█", band_colour(), evidence.band))
    if evidence.guesses:
        keys.append(("◇", "text", tr("last guess")))
    if evidence.truth:
        keys.append(("━", TRUTH, tr("true average")))
    if evidence.gaps:
        keys.append(("█", "bad", tr("regret per pull")))
    return legend_line(keys, row)


def legend_line(keys: Sequence[tuple[str, str, str]], row: Row) -> Block:
    """Each key is a sample, its colour, and its words."""
    picture, widths = Picture(row.width, 1), [text_width(words) + 5 for *_, words in keys]
    x = min(row.left, max(row.width - sum(widths) + 3, 0))
    for (sample, colour, words), width in zip(keys, widths, strict=True):
        marks(picture, x, 0, sample, colour)
        picture.text(x + 2, 0, words, "dim")
        x += width
    return picture.block()


def band_colour() -> str:
    return mix("card", "series6", 0.45)


class _Plot:
    def __init__(self, evidence: Evidence, row: Row, rows: int, share: float) -> None:
        self.evidence, self.row, self.share = evidence, row, share
        self.picture = Picture(row.width, rows)
        player = evidence.player
        also = [*evidence.truth, *(end for doubt in evidence.doubts for end in doubt[1:])]
        also += player.means[player.counts > 0].tolist()
        self.scale: Scale = player.piles.scale(self.picture.height, also)
        self._ticks()
        for arm in row.arms:
            self._column(arm, row.edge(arm), row.pitch - 1)

    def _y(self, value: float) -> int:
        """The pixel that a value falls in, or the nearest."""
        height = self.picture.height
        return int(min(max(height * (1 - self.scale.share(value)), 0), height - 1))

    def _ticks(self) -> None:
        scale, rows = self.scale, self.picture.height // 2
        every = next(
            n for n in (1, 2, 5, 10, 20, 50, 100) if len(scale.bins) <= n * max(rows, 5) / 1.8
        )
        for value in (each * scale.step for each in scale.bins if each % every == 0):
            text = number(abs(value), int(value % 1 > 0), 5)
            text = ("-" if value < 0 else "") + ("$" if self.evidence.dollars else "") + text
            y = self._y(value) // 2 * 2
            self.picture.text(self.row.left - 1, y, text, "dim", ">")
            for arm in self.row.arms[1:]:
                self.picture.text(self.row.edge(arm) - 1, y, "·", "faint")

    def _column(self, arm: int, x: int, width: int) -> None:
        evidence, picture = self.evidence, self.picture
        player, last = evidence.player, evidence.player.last
        back = "lit" if arm == evidence.lit else well()
        picture.rect(x, 0, width, picture.height, back)
        known = player.counts[arm] > 0 or evidence.guesses_untried
        mean = float(player.means[arm])
        if last and last.arm == arm and (last.count_before or evidence.guesses_untried):
            mean = lerp(last.mean_before, mean, ease(phase(self.share, 0.6, 1)))
        if evidence.doubts:
            low, high = evidence.doubts[arm]
            self._span(x, width, low, high, band_colour())
            if not isfinite(high):
                picture.text(x + width / 2, 0, "∞", "bold", "^")
        elif not (known or evidence.truth):
            picture.text(x + width / 2, picture.height // 2, "?", "dim", "^")
        if evidence.gaps and player.counts[arm] and arm not in best_machines(player):
            self._span(x + width - 2, 2, evidence.truth[arm], max(evidence.truth), "bad")
        # Payouts have the left part and the estimate the right, so that neither hides the other.
        half = 0 if not last else width - max(width // 6, 2) if evidence.past else width // 2
        if evidence.truth:
            start = half if evidence.past else 0
            self._level(x + start, width - start, evidence.truth[arm], TRUTH)
        if not evidence.past:
            self._pile(arm, x, half)
        elif half > 0:
            picture.paste(x, 0, self._past(evidence.past, arm, half, back))
        if known and evidence.as_lines:
            self._level(x + half, width - half - bool(evidence.truth), mean, "text")
        elif known:
            self._bar(x + half, width - half, mean)
        if evidence.guesses and isfinite(guess := evidence.guesses[arm]):
            picture.text(x + width - 1, self._y(guess) // 2 * 2, "◇", "bold", ">")

    def _past(self, past: Past, arm: int, width: int, back: str) -> Picture:
        picture = Picture(width, self.picture.height // 2, back)

        def y_of(value: float) -> float:
            return min(max(picture.height * (1 - self.scale.share(value)), 0), picture.height - 0.1)

        past.draw_payouts(picture, arm, y_of, coin_colour(), back)
        past.draw_line(picture, lambda moment: y_of(moment.estimates[arm]), "text")
        if self.evidence.truth:
            past.draw_line(picture, lambda moment: y_of(moment.truth[arm]), TRUTH)
        return picture

    def _span(self, x: int, width: int, low: float, high: float, colour: str) -> None:
        self.picture.rect(x, self._y(high), width, self._y(low) - self._y(high) + 1, colour)

    def _bar(self, x: int, width: int, value: float) -> None:
        height, colour = self.picture.height, estimate_colour()
        zero, end = (height * (1 - min(max(self.scale.share(at), 0), 1)) for at in (0, value))
        if value >= 0:
            upright(self.picture, x, width, round(zero), end, colour)
        else:
            self.picture.rect(x, zero, width, max(end - zero, 1), colour)
        if not self._on_scale(value):
            self._level(x, width, value, "text")

    def _on_scale(self, value: float) -> bool:
        return self.scale.bin_of(value) in self.scale.bins

    def _level(self, x: int, width: int, value: float, colour: str) -> None:
        """Off the scale, a line would read as a real value, so an arrow points the way."""
        if self._on_scale(value):
            self.picture.rect(x, self._y(value), width, 1, colour)
        else:
            arrow = "↑" if self.scale.share(value) > 1 else "↓"
            self.picture.text(x + width / 2, self._y(value), arrow, colour, "^")

    def _pile(self, arm: int, x: int, room: int) -> None:
        """A coin for each payout, until the longest pile outgrows its room and they become bars."""
        scale, player, picture = self.scale, self.evidence.player, self.picture
        heights = player.piles.histogram(arm, scale)
        thickness = picture.height / len(scale.bins)
        coin = sprite("slots.coin_large" if thickness >= 4 and room > 8 else "slots.coin")
        each = min(coin.width if room > 3 else 1, room / max(heights.values(), default=1))
        if (last := player.last) and last.arm == arm and self.share < LANDING:
            newest = scale.bin_of(last.reward)
            heights[newest] -= 1
            if fallen := phase(self.share, 0.55, LANDING):
                y = fallen * (scale.last - newest) * thickness
                picture.sprite(x + heights[newest] * each, y, coin)
        for level, count in (+heights).items():
            y = (scale.last - level) * thickness
            if each == coin.width and thickness >= coin.height:
                for place in range(count):
                    picture.sprite(x + place * each, y + (thickness - coin.height) / 2, coin)
            else:
                picture.rect(
                    x, y, max(count * each, 1), int(thickness) - (thickness >= 3), coin_colour()
                )
