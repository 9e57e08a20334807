"""The work of `rltui figure`."""

import sys
from collections.abc import Sequence
from pathlib import Path

from rltui.cli import output
from rltui.common.errors import at
from rltui.common.files import write_atomically
from rltui.common.language import localized, tr
from rltui.common.text import printable
from rltui.labs.export import SUFFIXES, load_painter, save_chart
from rltui.labs.figures import Experiment, Figure, open_figure
from rltui.labs.scenes import parse_assignments

ROWS_OF_WORDS = 8
"""The title, the table's head, the caption, the prompt, and the gaps between them."""


def opened(name: str, changes: Sequence[str]) -> Figure:
    figure = open_figure(name)
    with at("--set"):
        return figure.changed(parse_assignments(changes))


def is_copy(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def check_out(path: Path, force: bool) -> None:
    output.check_file(path, force, (*SUFFIXES, ".toml"))


def compute(experiment: Experiment, path: Path | None) -> None:
    if path and path.suffix.lower() not in (".csv", ".toml"):
        load_painter()  # while the compiler's process is starting
    output.with_progress(experiment.compute())


def write(experiment: Experiment, path: Path, force: bool) -> None:
    figure, notices = experiment.figure, []
    if is_copy(path):
        write_atomically(path, figure.text(path.parent), force)
    else:
        title = localized(figure.title)
        notices = save_chart(experiment.chart(), path, title, force, experiment.footnote())
    output.notify([*notices, tr("Wrote {path}", path=path)])


def print_chart(experiment: Experiment) -> None:
    from rich.console import Console

    from rltui.ui.drawing.printing import printed_chart

    chart = experiment.chart()
    print(printable(localized(experiment.figure.title)))
    console = Console(file=sys.__stdout__)
    print(printed_chart(chart, console, ROWS_OF_WORDS + len(chart.series)), end="\n\n")
