"""The recipes and a plain table, side by side."""

from itertools import pairwise, product

from rltui.common.language import tr
from rltui.labs.ads.modes import COMPARED_NETS, CONTENDERS, Compare, Result, colour_of
from rltui.labs.ads.table import TABLES
from rltui.ui.drawing.colours import Colour, mix
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import Block, Cells, Line, Span, bar, stack, table, widest
from rltui.ui.drawing.panels import panel, split
from rltui.ui.drawing.picture import Picture, kept
from rltui.ui.keys import Key
from rltui.ui.views.ads.view import NetView

LEAST_CARDS = 28
"""With fewer rows than this, the results are a table."""
WIDE_CARD = 94


class CompareView(NetView):
    def about(self) -> str:
        if self.lab.rivals:
            return tr(
                "32 nets of your recipe train in 32 worlds, beside a table with a row for each "
                "shop, and one with a row for each box of similar shops. ± is the standard error."
            )
        return tr(
            "32 nets of each recipe train in the same 32 worlds, beside a plain table. ± is "
            "the standard error."
        )

    def working_keys(self) -> list[Key]:
        return [self.key("space enter a", tr("compare"), "compare")]

    def draw_working(self, width: int, height: int) -> Block:
        mode = self.lab.mode_of(Compare)
        size = tr(
            "{nets} different worlds, {steps:,} visitors each",
            nets=COMPARED_NETS,
            steps=self.lab.settings.steps,
        )
        top: Line = [" ", Span(size, "bold")]
        if not mode.scores and not self.page.runner.busy and self.page.allows("compare"):
            top = [*top, "   ", Span(tr("Space runs them."), "gold")]
        results = mode.results() or dict.fromkeys(self._expected())
        if height >= LEAST_CARDS:
            shown = self._cards(results, width - 2, height // 2 - 2)
        else:
            shown = panel("", _results(results, width - 6), width - 2)
        shown = self.part("results", shown)
        room = height - 1 - len(shown) - (height > 18 and bool(shown))
        return [top, *stack(shown, self.chart("reward", width - 1, room), height=height - 1)]

    def _expected(self) -> list[str]:
        """A lesson that judges your settings runs only those."""
        is_judged = self.page.allows("set") and not self.page.allows("compare")
        return ["yours"] if is_judged else self.lab.mode_of(Compare).entrants()

    def _cards(self, results: dict[str, Result | None], width: int, height: int) -> Block:
        scores = self.lab.mode_of(Compare).scores
        most = max((float(score.regret.max()) for score in scores.values()), default=0)
        picture, x = Picture(width, height, "paper"), 0
        for name, wide in zip(results, split(width, [1] * len(results)), strict=True):
            regrets = tuple(scores[name].regret) if name in scores else (0,) * COMPARED_NETS
            picture.paste(x, 0, _card(name, results[name], regrets, most, wide, height))
            x += wide + 1
        return picture.block()


@kept
def _card(
    name: str,
    result: Result | None,
    regrets: tuple[float, ...],
    most: float,
    width: int,
    height: int,
) -> Picture:
    """Who it is, its figures, and a bar for its regret in each world."""
    picture, colour = Picture(width, height), series_ink(colour_of(name))
    picture.text(1, 0, [_who(name)], "bold")
    heads = (tr("regret"), tr("final clicks"), tr("best ads"), tr("dead"))
    rows: list[Cells] = [
        [Span(head, "dim"), figure] for head, figure in zip(heads, _figures(result), strict=True)
    ]
    lines = table(rows, "<>", gap=1)
    # A wide card has its bars on the right, and a narrow one has them underneath.
    right = width - 2 * COMPARED_NETS - 2 if width >= WIDE_CARD else width
    first = 7 if right < width else 2 if height > 13 else 1
    for row, line in enumerate(lines, first):
        picture.text(1 if right < width else width - 1 - widest(lines), 2 * row, line)
    if result and result.blew_up:
        picture.text(right - 1, 0, tr("blew up"), "bad bold", ">")
    if (room := width - widest(lines) - 4) >= 5:
        portrait = _table_portrait if name in TABLES else _net_portrait
        portrait(picture, min(room, 17), colour)
    corner = (right, 0) if right < width else (1, 2 * (first + 5))
    _regret_bars(picture, corner, regrets, most, colour)
    return picture


def _regret_bars(
    picture: Picture,
    corner: tuple[int, int],
    regrets: tuple[float, ...],
    most: float,
    colour: Colour,
) -> None:
    """`most` is the top of the scale that all the cards share."""
    (x, top), floor = corner, picture.height - 1
    room, tall = picture.width - 1 - x, floor - top - 2
    each = room // COMPARED_NETS or room / COMPARED_NETS
    left = x + room - each * COMPARED_NETS
    picture.text(left, top, tr("regret in each world"), "dim")
    if most and left > len(highest := f"{most:,.0f}") + 1:
        picture.text(left - 1, top + 2, highest, "dim", ">")
        picture.text(left - 1, floor - 1, "0", "dim", ">")
    elif most:
        picture.text(picture.width - 1, top, f"≤{most:,.0f}", "dim", ">")
    for world, regret in enumerate(regrets):
        at, is_odd, risen = left + world * each, world % 2, tall * regret / (most or 1)
        picture.rect(at, floor - tall, each, tall, mix("card", "text", 0.07 if is_odd else 0.03))
        picture.rect(at, floor - risen, each, risen, mix("card", colour, 1 if is_odd else 0.75))


def _net_portrait(picture: Picture, width: int, colour: Colour) -> None:
    layers = [(1, (5, 9)), (1 + width // 2, (3, 7, 11)), (width, (5, 9))]
    for (x, ys), (to_x, to_ys) in pairwise(layers):
        for y, to_y in product(ys, to_ys):
            picture.line([(x + 1, y), (to_x, to_y)], "faint")
    for x, ys in layers:
        for y in ys:
            picture.text(x, y, "●", colour)


def _table_portrait(picture: Picture, width: int, colour: Colour) -> None:
    for row, column in product(range(3), range((width + 1) // 4)):
        shade = mix("card", colour, 0.9 if row == 0 or column == 0 else 0.4)
        picture.rect(1 + 4 * column, 3 + 3 * row, 3, 2, shade)


def _who(name: str) -> Span:
    index = colour_of(name)
    return Span(f"{marker(index)} {tr(CONTENDERS[name])}", series_ink(index))


def _results(results: dict[str, Result | None], width: int) -> Block:
    heads = ["", tr("regret"), tr("final clicks"), tr("best ads"), tr("dead")]
    rows: list[Cells] = [[Span(head, "dim") for head in heads]]
    rows += [[_who(name), *_figures(result)] for name, result in results.items()]
    header, *lines = table(rows, "<>>>>")
    room = width - widest([header]) - 2
    most = max((result.regret.mean for result in results.values() if result), default=0) or 1
    for row, (name, result) in enumerate(results.items()):
        if result and result.blew_up:
            lines[row] = [*lines[row], "  ", Span(tr("blew up"), "bad")]
        elif result and room > 0:
            lines[row] = [*lines[row], "  ", bar(result.regret.mean / most, room, _who(name).ink)]
    if room >= 8 and any(results.values()):
        header = [*header, "  ", Span(tr("regret"), "dim")]
    return [header, *lines]


def _figures(result: Result | None) -> list[Span | str]:
    if result is None:
        return [Span("·", "dim")] * 4
    counts = (result.best_ads_found, result.dead_outputs)
    return [
        Span(result.regret.text(0), "bold"),
        result.final_clicks.text(2),
        *("–" if count is None else f"{count:.1f}" for count in counts),
    ]
