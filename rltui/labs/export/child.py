"""Saving in a child process, so that the screen neither waits for matplotlib nor keeps it."""

from pathlib import Path
from typing import NamedTuple

from rltui.common.child import Child, ChildDiedError
from rltui.common.errors import InputError
from rltui.common.language import speaking, tr
from rltui.common.work import complete
from rltui.labs.charts import Chart
from rltui.labs.export import save_chart

MOST_SECONDS = 180
"""The first time, matplotlib lists every font on the computer."""


class Request(NamedTuple):
    chart: Chart
    path: Path
    title: str
    overwrite: bool
    footnote: str
    language: str


def save_in_child(request: Request) -> list[str]:
    """As `save_chart` does. It waits for the child, so call it in a thread."""
    try:
        child = Child(__name__)
        try:
            child.send(request)
            reply: list[str] | InputError = complete(child.receive(MOST_SECONDS))
        finally:
            child.close()
    except (ChildDiedError, OSError):
        raise InputError(
            tr("The chart couldn't be drawn, so {path} wasn't saved.", path=request.path)
        ) from None
    if isinstance(reply, InputError):
        raise reply
    return reply


def answer(request: Request) -> list[str] | InputError:
    chart, path, title, overwrite, footnote, language = request
    with speaking(language):
        try:
            return save_chart(chart, path, title, overwrite, footnote)
        except InputError as error:
            return InputError(str(error))
