"""Reading a table's file, of either kind."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rltui.common.cells import SEPARATORS
from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.worlds.tables.header import find_header, lacks_header
from rltui.worlds.tables.kinds import has_rows_key, may_be_sheet
from rltui.worlds.tables.sheet import header_advice, read_sheet
from rltui.worlds.tables.toml import parse_scene

MOST_TABLE_BYTES = 128 * 1024 * 1024


def read_table_file(text: str, path: Path) -> tuple[dict[str, Any], list[str]] | None:
    """The settings that it gives, and what was left out. None if it holds no rows."""
    with _no_collecting():
        if has_rows_key(text):
            return parse_scene(text), []
        if not may_be_sheet(text, path):
            return None
        if not text.strip(SEPARATORS + "\n"):
            raise InputError(tr("The file is empty.") + " " + header_advice())
        if header := find_header(text):
            table, notices = read_sheet(text, header)
            return {"transitions": table}, notices
    if lacks_header(text):
        raise InputError(header_advice())
    return None


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Python would go through a million new rows again and again, looking for cycles."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
