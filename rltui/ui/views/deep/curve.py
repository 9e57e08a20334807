"""The learning curve as a filled picture, for where a chart's axes would leave it no room."""

import numpy as np

from rltui.labs.charts import Chart
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Line, Span, cut, text_width, width_of
from rltui.ui.drawing.picture import Picture, Point


def draw_curve(chart: Chart, width: int, rows: int) -> Block:
    """The tests, the record, and the last run's tests as a thin line."""
    picture, series = Picture(width, rows), {each.name: each for each in chart.series}
    reach, most = chart.x.high or 1, chart.y.high or 1
    left, top, foot = 4, 2, picture.height - 2
    across, tall = width - left - 1, foot - top

    def points(name: str) -> list[Point]:
        xs, ys = (np.asarray(each, dtype=float) for each in (series[name].x, series[name].y))
        return [*zip(left + across * xs / reach, foot - 1 - (tall - 1) * ys / most, strict=True)]

    picture.rect(left, top, across + 1, tall, "track")
    ink, tests = series_ink(series["test"].colour or 0), points("test")
    heading: Line = [Span(cut(chart.y.label, width - 6), "bold")]
    if tests:
        under = [(left, foot - 1), *tests, (tests[-1][0], foot - 1)]
        picture.polygon(under, mix("card", ink, 0.35))
        picture.thick_line([tests[0], *tests], ink)
        heading = [*heading, Span(f" {np.asarray(series['test'].y)[-1]:.0f}", f"{ink} bold")]
    picture.text(0, 0, heading)
    if "last" in series:
        picture.line(points("last"), "dim")
        if width_of(heading) + text_width(key := f"⠒ {series['last'].label}") < width:
            picture.text(width, 0, key, "dim", ">")
    for guide in chart.guides:
        y, colour = foot - 0.5 - (tall - 1) * guide.at / most, series_ink(guide.colour or 0)
        picture.line([(left, y), (width, y)], colour, 3)
        picture.text(width, y, f" {guide.label}", f"{colour} bold", ">")
    picture.text(left - 1, top, f"{most:g}", "dim", ">")
    picture.text(left - 1, foot - 2, "0", "dim", ">")
    picture.text(width, foot, cut(f"{reach:,.0f} {chart.x.label}", width), "dim", ">")
    return picture.block()
