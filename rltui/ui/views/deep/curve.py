"""The learning curve as a filled picture. A plotted chart would hold the game up for two frames."""

import numpy as np

from rltui.common.language import tr
from rltui.labs.charts import Chart, Series
from rltui.ui.drawing.chart import Title
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Line, Span, cut, joined, text_width, width_of, wrap
from rltui.ui.drawing.picture import Picture, Point

ROOMY = (40, 10)
"""From this size it also shows the scores while exploring."""


def draw_curve(chart: Chart, width: int, rows: int) -> Block:
    """The tests are solid. The record and the other series are thin lines."""
    series = {each.name: each for each in chart.series}
    tests = series.pop("test")
    if width < ROOMY[0] or rows < ROOMY[1]:
        del series["practice"]
    heading = _heading(chart, tests, [*series.values()], width, rows)
    picture = Picture(width, rows - len(heading))
    reach, most = chart.x.high or 1, chart.y.high or 1
    left, foot = 4, picture.height - 2

    def points(line: Series) -> list[Point]:
        xs, ys = np.asarray(line.x) / reach, np.asarray(line.y) / most
        return [*zip(left + (width - left - 1) * xs, (foot - 1) * (1 - ys), strict=True)]

    picture.rect(left, 0, width - left, foot, "track")
    if tops := points(tests):
        under = [(left, foot - 1), *tops, (tops[-1][0], foot - 1)]
        picture.polygon(under, mix("card", _ink(tests), 0.35))
        picture.thick_line([tops[0], *tops], _ink(tests))
    for line in series.values():
        picture.line([(x, y + 0.5) for x, y in points(line)], _ink(line))
    for guide in chart.guides:
        y, ink = (foot - 1) * (1 - guide.at / most) + 0.5, series_ink(guide.colour or 0)
        picture.line([(left, y), (width, y)], ink, 3)
        picture.text(width, y, f" {guide.label}", f"{ink} bold", ">")
    for share in (0, 0.5, 1) if rows >= ROOMY[1] else (0, 1):
        picture.text(left - 1, (foot - 1) * (1 - share), f"{most * share:g}", "dim", ">")
    end = cut(tr("{moves:,.0f} moves of training", moves=reach), width)
    picture.text(left, foot, "0" if text_width(end) + left + 3 < width else "", "dim")
    picture.text(width, foot, end, "dim", ">")
    return heading + picture.block()


def _ink(line: Series) -> str:
    return "dim" if line.colour is None else series_ink(line.colour)


def _heading(chart: Chart, tests: Series, others: list[Series], width: int, rows: int) -> Block:
    """Its title holds the whole chart, so that it can be saved."""
    title = Title(cut(chart.y.label, max(width - 4, 1)))
    title.chart, title.size = chart, (width, rows)
    top: Line = [Span(title, "bold")]
    for score in np.asarray(tests.y)[-1:]:
        latest = Span(tr("last test {score:.0f}", score=score), f"{_ink(tests)} bold")
        top = [*top, "  ", latest] if width_of([*top, "  ", latest]) <= width else top
    keys = [[Span("⠒⠒ ", _ink(line)), Span(line.label, "dim")] for line in others]
    if rows >= ROOMY[1] and keys:
        solid = [Span("█ ", _ink(tests)), Span(tests.label, "dim")]
        return [top, *wrap(joined([solid, *keys], "  "), width)]
    beside = joined([top, *keys], "  ")
    return [beside if width_of(beside) <= width else top]
