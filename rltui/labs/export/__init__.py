"""Saving a chart as an image or a CSV. matplotlib is loaded only when an image is asked for."""

import logging
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from rltui.common.errors import InputError
from rltui.common.files import write_atomically
from rltui.common.language import tr
from rltui.labs.charts import Chart
from rltui.labs.export.spreadsheet import chart_table, csv_text
from rltui.labs.export.target import SUFFIXES, check_target

__all__ = [
    "SUFFIXES",
    "Rendered",
    "chart_table",
    "check_target",
    "load_painter",
    "render",
    "save_chart",
]


class Rendered(NamedTuple):
    data: bytes
    notices: Sequence[str] = ()


def save_chart(
    chart: Chart, path: Path, title: str = "", overwrite: bool = False, footnote: str = ""
) -> list[str]:
    """The suffix chooses the format. Gives what the user should know, such as a missing font."""
    check_target(path, overwrite)
    data, notices = render(chart, path.suffix, title, footnote)
    write_atomically(path, data, overwrite)
    return list(notices)


def render(chart: Chart, suffix: str, title: str, footnote: str) -> Rendered:
    if suffix.lower() == ".csv":
        return Rendered(csv_text(chart_table(chart)).encode())
    return Rendered(*load_painter()(chart, title, suffix.lower().removeprefix("."), footnote))


def load_painter() -> Callable[[Chart, str, str, str], tuple[bytes, list[str]]]:
    # matplotlib would remark on its font cache and the user's own settings, none of which we use.
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    os.environ.pop("MPLBACKEND", None)
    try:
        from rltui.labs.export.slide import draw_slide
    except (ImportError, OSError, ValueError) as error:
        raise InputError(
            tr("Images need matplotlib, which can't be loaded ({why}). A .csv doesn't.", why=error)
        ) from None
    return draw_slide
