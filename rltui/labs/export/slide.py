"""A chart as an image for a slide. The one module that draws with matplotlib."""

import io
import re
import warnings
from collections.abc import Sequence
from itertools import cycle
from typing import Any

import matplotlib
import numpy as np
from matplotlib import ticker
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from rich.cells import cell_len, chop_cells

from rltui.common.language import tr
from rltui.common.text import printable
from rltui.labs.charts import Axis, Chart, Series, log_ticks
from rltui.labs.export.fonts import families_for

INCHES, DOTS_PER_INCH = (12.8, 7.2), 150
# In the screen's order of hues and shapes. The hues follow Okabe and Ito's, for colour-blind eyes.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#7d7400", "#d55e00", "#5a4fcf")
MARKS = "os^Dv*P"
GREY, INK = "#777777", "#222222"
MARKS_PER_LINE = 8
FEW_POINTS, MANY_POINTS = 20, 400
HUGE = 1e100
MARGIN = 0.05
ROW_OF_LEGEND = 84
"""How many letters fit across the slide."""
MOST_IN_LEGEND = 24
STYLE: dict[Any, Any] = {
    "font.size": 18,
    "figure.titlesize": 25,
    "axes.labelsize": 20,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "figure.constrained_layout.h_pad": 0.12,
    "figure.constrained_layout.w_pad": 0.2,
    "legend.frameon": False,
    "legend.columnspacing": 1.4,
    "legend.handletextpad": 0.5,
    **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], INK),
    "text.parse_math": False,
    "svg.fonttype": "none",  # so that the words can be searched and edited
    "svg.hashsalt": "rltui",
    "pdf.fonttype": 42,
}
UNDATED: dict[str, dict[str, Any]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}

Entry = tuple[Artist, str]


def draw_slide(chart: Chart, title: str, kind: str, footnote: str = "") -> tuple[bytes, list[str]]:
    """The file's bytes, for `png`, `svg` or `pdf`, and any notices."""
    families, notices = families_for(printable(_words(chart, title) + footnote))
    image = io.BytesIO()
    with matplotlib.rc_context(), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of missing glyphs, which the notice tells of once
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(STYLE | {"font.family": [*families, "sans-serif"]})
        slide(chart, title, footnote).savefig(image, format=kind, metadata=UNDATED.get(kind))
    return image.getvalue(), notices


def _words(chart: Chart, title: str) -> str:
    ticks = (text for axis in (chart.x, chart.y) for _, text in axis.ticks)
    names = map(_name, chart.series)
    guides = (guide.label for guide in chart.guides)
    return "".join([title, chart.x.label, chart.y.label, *ticks, *names, *guides, _band_label()])


def _name(series: Series) -> str:
    return series.label or series.known_as or tr(series.name)


def _band_label() -> str:
    return tr("±1 standard error")


def slide(chart: Chart, title: str, footnote: str = "") -> Figure:
    figure = Figure(INCHES, DOTS_PER_INCH, layout="constrained")
    axes = figure.add_subplot()
    axes.grid(axis="y", color="#e4e4e4")
    figure.suptitle(_wrapped(title or chart.y.label, 62, 2))
    axes.set_title(_wrapped(footnote, 104, 2), fontsize=13, color=GREY, pad=12, loc="left")
    axes.set_xlabel(_wrapped(chart.x.label, 56, 2))
    axes.set_ylabel(_wrapped(chart.y.label, 34, 2))
    entries = [_line(axes, chart, place) for place in range(len(chart.series))]
    keys = _guides(axes, chart)
    if axes.collections:
        keys.append((Patch(color=GREY, alpha=0.3, linewidth=0), _band_label()))
    _scale(axes, "x", chart.x, [series.x for series in chart.series])
    _scale(axes, "y", chart.y, [series.y for series in chart.series])
    _legend(figure, axes, [*entries[:MOST_IN_LEGEND], *keys])
    return figure


def _line(axes: Axes, chart: Chart, place: int) -> Entry:
    series = chart.series[place]
    x, y = _numbers(series.x), _numbers(series.y)
    if series.se is not None and np.nan_to_num(se := _numbers(series.se)).any():
        axes.fill_between(x, y - se, y + se, color=_colour(series.colour), alpha=0.22, linewidth=0)
    known = np.flatnonzero(np.isfinite(x) & np.isfinite(y))
    if len(known) > FEW_POINTS:  # lines take turns, so that their marks don't pile up
        turns = (np.arange(MARKS_PER_LINE) + (place + 0.5) / len(chart.series)) / MARKS_PER_LINE
        known = known[(len(known) ** turns if chart.x.log else len(known) * turns).astype(int)]
    look = _look(series, chart.series[:place])
    (line,) = axes.plot(x, y, linewidth=1.3 if len(x) > MANY_POINTS else 2.4, **look, markevery=[])
    look["linestyle"] = ""
    axes.plot(x[known], y[known], **look, zorder=3)  # over every line
    return line, _name(series)


def _look(series: Series, before: Sequence[Series]) -> dict[str, Any]:
    """Each line has a mark of its own. Once the shapes run out, they are hollow, on dashes."""
    lap, shape = divmod(series.colour or 0, len(MARKS))
    lap += (series.colour is None) + sum(other.colour == series.colour for other in before)
    colour = _colour(series.colour)
    return {
        "color": colour,
        "linestyle": ("-", "--", ":", "-.")[lap % 4],
        "marker": MARKS[shape],
        "markersize": {"*": 17, "D": 9, "s": 10}.get(MARKS[shape], 11.5),
        "markerfacecolor": "white" if lap % 2 else colour,
        "markeredgecolor": colour if lap % 2 else "white",
        "markeredgewidth": 1.6 if lap % 2 else 1,
    }


def _colour(number: int | None) -> str:
    return GREY if number is None else COLOURS[number % len(COLOURS)]


def _numbers(values: Any) -> Any:
    numbers = np.asarray(values, dtype=float)
    return np.where(np.isfinite(numbers), numbers.clip(-HUGE, HUGE), np.nan)


def _guides(axes: Axes, chart: Chart) -> list[Entry]:
    dashes = cycle([(6, 3), (6, 2, 1, 2), (2, 2)])
    entries: list[Entry] = []
    for label, at, upright, colour in chart.guides:
        if abs(at) < HUGE:
            draw = axes.axvline if upright else axes.axhline
            pattern = next(dashes) if label else (1, 3)
            line = draw(at, color=_colour(colour), linewidth=1.8, dashes=pattern, zorder=1.5)
            entries += [(line, label)] if label else []
    return entries


def _scale(axes: Axes, way: str, axis: Axis, data: list[Any]) -> None:
    ruler, ticks = getattr(axes, f"{way}axis"), axis.ticks
    if axis.log:
        axes.set(**{f"{way}scale": "log"})
        ruler.set_minor_locator(ticker.NullLocator())
        ticks = ticks or log_ticks(axis, data, 11 if way == "x" else 8)
    if not axis.log and (axis.share or (ticks and ticks[-1] == (1, "100%"))):
        ruler.set_major_formatter(lambda at, _: f"{100 * at:z.10g}%")
    elif ticks:
        ruler.set_major_locator(ticker.FixedLocator([at for at, _ in ticks]))
        ruler.set_major_formatter(ticker.FixedFormatter([_wrapped(t, 14, 2) for _, t in ticks]))
    else:
        ruler.set_major_locator(ticker.MaxNLocator(7, steps=[1, 2, 5, 10], integer=axis.whole))
        ruler.set_major_formatter(lambda at, _: f"{round(at, 12):z,.10g}".replace("-", "−"))
    low, high = (
        end if end is not None and abs(end) < HUGE and (end > 0 or not axis.log) else None
        for end in (axis.low, axis.high)
    )
    least, most = getattr(axes.dataLim, f"interval{way}")
    if not axis.log:  # matplotlib's own margin would be a share of what is hidden, too
        if low is not None and high is None and low < most:
            high = most + MARGIN * (most - low)
        elif high is not None and low is None and least < high:
            low = least - MARGIN * (high - least)
    getattr(axes, f"set_{way}lim")(low, high)
    # A mark at the very edge is drawn whole, and one past it not at all.
    first, last = getattr(axes, f"get_{way}lim")()
    for marks in (line for line in axes.lines if line.get_linestyle() == "None"):
        at = np.asarray(getattr(marks, f"get_{way}data")())
        marks.set(clip_on=False, in_layout=False)
        marks.set(**{f"{way}data": np.where((first <= at) & (at <= last), at, np.nan)})


def _legend(figure: Figure, axes: Axes, entries: Sequence[Entry]) -> None:
    """Outside the plot, where it hides nothing: in a row below if it fits, or else at the side."""
    if not entries:
        return
    handles, names = zip(*entries, strict=True)
    if sum(cell_len(name) + 6 for name in names) <= ROW_OF_LEGEND:
        labels = [printable(name) for name in names]
        legend = figure.legend(handles, labels, loc="outside lower center", ncols=len(names))
    else:
        labels = [_wrapped(name, 26, min(max(28 // len(names), 1), 3)) for name in names]
        rows = sum(label.count("\n") + 1.4 for label in labels)
        place: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (1.01, 1)}
        legend = axes.legend(handles, labels, fontsize=min(17, 330 / rows), **place)
    for sample in legend.get_lines():
        sample.set_linewidth(min(max(sample.get_linewidth(), 1.8), 2.4))


def _wrapped(text: str, width: int, most: int) -> str:
    """In at most so many lines. Too long a text loses its middle, as names differ at the end."""
    lines = [""]
    # What is in brackets stays together, if it fits.
    for word in re.findall(rf"\([^()]{{,{width - 2}}}\)(?!\S)|\S+", printable(text)):
        for piece in chop_cells(word, width):
            if cell_len(joined := f"{lines[-1]} {piece}".lstrip()) <= width:
                lines[-1] = joined
            else:
                lines.append(piece)
    if len(lines) > most:
        end = chop_cells(printable(text)[::-1], width // 2)[0][::-1]
        lines[most - 1 :] = [chop_cells(lines[most - 1], width // 2 - 1)[0] + "…" + end]
    return "\n".join(lines)
