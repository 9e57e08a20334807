"""Writing to stdout and stderr, either of which may be full, closed or a pipe with no reader."""

import errno
import io
import os
import stat
import sys
from contextlib import suppress
from typing import TextIO

from rltui.common.language import tr
from rltui.common.text import printable

# Windows reports a closed pipe as an invalid argument.
_READER_HAS_LEFT = (errno.EPIPE, errno.EINVAL)


def prepare() -> None:
    sys.stdout, sys.stderr = sys.stdout or _unwritable(), sys.stderr or _unwritable()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def deliver(results: str) -> bool:
    """Write to stdout. Whether all that the command had to say, on both streams, got out."""
    if not _begins_a_file(sys.stdout):  # a CSV's byte order mark would only trip a program up
        results = results.removeprefix("\ufeff")
    error = _write(sys.stdout, results)
    if error and error.errno not in _READER_HAS_LEFT:
        why = tr("it is closed") if error.errno == errno.EBADF else error.strerror
        complain(tr("The output can't be written ({why}).", why=why))
    return not (error or sys.stderr.closed)


def complain(message: str) -> None:
    remark(f"rltui: {printable(message)}\n")


def remark(text: str) -> None:
    """Write to stderr. If that fails, the results are still worth having."""
    _write(sys.stderr, text)


def _write(stream: TextIO, text: str) -> OSError | None:
    try:
        if text and not stream.closed:
            stream.write(text)
            stream.flush()
    except OSError as error:
        with suppress(OSError):
            stream.close()  # or Python's own last flush would complain too
        return error
    return None


def _begins_a_file(stream: TextIO) -> bool:
    try:
        status = os.fstat(stream.fileno())
    except (OSError, ValueError):
        return False
    if stat.S_ISFIFO(status.st_mode):
        return os.name == "nt"  # where PowerShell's > is a pipe
    return stat.S_ISREG(status.st_mode) and status.st_size == 0


def _unwritable() -> TextIO:
    """Stands for a stream that was closed from the start, which Python leaves as None."""
    return os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
