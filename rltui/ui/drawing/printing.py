"""A chart for the command line, outside the app."""

from rich.console import Console
from rich.text import Text

from rltui.common.text import printable
from rltui.labs.charts import Chart
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.colours import Palette, use_palette
from rltui.ui.drawing.depths import DEPTHS, Depth
from rltui.ui.drawing.inks import Inks
from rltui.ui.drawing.lines import spans
from rltui.ui.drawing.themes import THEMES

NARROWEST, WIDEST = 40, 140
LOWEST, HIGHEST = 14, 28


def printed_chart(chart: Chart, console: Console, other_rows: int) -> str:
    """As large as leaves room for the other rows, and in colour if the console is a terminal."""
    if console.no_color or not console.color_system:  # a band is nothing but colour
        chart = chart._replace(series=[series._replace(se=None) for series in chart.series])
    palette = Palette(THEMES[0], DEPTHS.get(console.color_system or "", Depth.TRUE))
    use_palette(palette)
    inks = Inks(palette)
    width = min(max(console.width, NARROWEST), WIDEST)
    height = min(max(console.height - other_rows, LOWEST), HIGHEST)
    with console.capture() as captured:
        for line in draw_chart(chart, width, height):
            text = Text()
            for span in spans(line):
                for piece, ink in span.runs or [(printable(span.text), span.ink)]:
                    text.append(piece, inks[ink])
            console.print(text, soft_wrap=True)
    return "\n".join(row.rstrip() for row in captured.get().splitlines())
