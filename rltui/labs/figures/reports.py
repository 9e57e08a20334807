"""A finished figure as JSON, as CSV and in a few numbers; and the list of figures."""

import numpy as np

from rltui.common.language import localized, speaking, tr
from rltui.labs.charts import Series, points
from rltui.labs.curves import last_tenth
from rltui.labs.export import chart_table
from rltui.labs.figures.experiment import Experiment
from rltui.labs.figures.files import bundled_figures, read_figure
from rltui.labs.report import Cell, Report, Table


def figure_report(experiment: Experiment) -> Report:
    figure, chart = experiment.figure, experiment.chart()
    with speaking("en"):
        english = experiment.chart()
        title = localized(figure.title)
    data: dict[str, object] = {
        "title": title,
        "x_label": english.x.label,
        "y_label": english.y.label,
        "runs": experiment.runs,
        "seed": experiment.seed,
        "lines": [{"name": series.name, **points(series)} for series in chart.series],
    }
    if figure.swept:
        header = ["", tr("lowest"), tr("at"), tr("highest"), tr("at")]
        summary = Table("", header, [_extremes(series) for series in chart.series])
    else:
        header = ["", tr("first tenth"), tr("last tenth")]
        summary = Table("", header, [_ends(series) for series in chart.series])
    return Report(data, [summary, experiment.caption()], chart_table(chart), experiment.notices())


def _extremes(series: Series) -> list[Cell]:
    x, y = np.asarray(series.x), np.asarray(series.y)
    low, high = y.argmin(), y.argmax()
    return [series.label, float(y[low]), f"{x[low]:g}", float(y[high]), f"{x[high]:g}"]


def _ends(series: Series) -> list[Cell]:
    y = np.asarray(series.y)
    tenth = last_tenth(len(y))
    return [series.label, float(y[:tenth].mean()), float(y[-tenth:].mean())]


def figure_list() -> Report:
    forms = {name: read_figure(path) for name, path in bundled_figures().items()}
    with speaking("en"):
        rows = [(name, form.lab, localized(form.title)) for name, form in forms.items()]
    header = ["name", "lab", "title"]
    width = max(map(len, forms))
    listing = "\n".join(
        f"{name:{width}}  {localized(form.title)} ({localized(form.book)})"
        for name, form in forms.items()
    )
    advice = tr(
        "`rltui figure NAME` draws one. Add --out FILE.png for a slide, "
        "--out FILE.toml for a copy to change, or --gallery to turn its knobs."
    )
    data: dict[str, object] = {"figures": [dict(zip(header, row, strict=True)) for row in rows]}
    return Report(data, [listing, advice], Table("", header, rows))
