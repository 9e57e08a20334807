"""Reading users' files with clear refusals, and writing them without loss."""

import os
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.text import shorten

MOST_BYTES = 2 * 1024 * 1024
MOST_VALUES = 100_000
TOP_CHARACTERS = 20_000

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the content inside the package; a checkout keeps it beside the package.
CONTENT = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    """The file's text, with `\\n` line ends. Call it inside `at(path)`, which names the file."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
        if len(data) > most_bytes:
            raise _too_large(most_bytes)
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        raise InputError(tr("The file can't be read: {why}.", why=error.strerror)) from None
    except UnicodeDecodeError:
        raise InputError(
            tr("The file is not UTF-8 text. Save it as UTF-8 (in a spreadsheet: “CSV UTF-8”).")
        ) from None


def check_bytes(text: str, most_bytes: int = MOST_BYTES) -> None:
    if len(text.encode(errors="replace")) > most_bytes:
        raise _too_large(most_bytes)


def _too_large(most_bytes: int) -> InputError:
    return InputError(tr("The file is larger than the limit of {most} MB.", most=most_bytes >> 20))


def read_top(path: Path) -> str:
    """Enough of a file to tell its kind by. What is wrong with it is for `read_text` to say."""
    if not os.path.isfile(path):  # noqa: PTH113 - it takes any string
        return ""
    with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(TOP_CHARACTERS)
    return ""


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path))


def parse_toml(text: str, most_values: int = MOST_VALUES) -> dict[str, Any]:
    # Parsing a million numbers only to refuse them would take seconds.
    if text.count(",") > most_values:
        raise InputError(
            tr("The file holds over 100,000 values. The limit for a chain is 200 states.")
        )
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        problem = tr("This is not valid TOML: {why}.", why=error)
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else ""
        if lookalike := re.search("[\xa0\u3000“”‘’＝，−]", line):
            mend = tr(
                "Retype the “{mark}” (U+{code:04X}) as plain ASCII.",
                mark=lookalike[0],
                code=ord(lookalike[0]),
            )
            problem += " " + mend
        elif re.search(r"(?m)^\s*\[step\]", text):
            problem += " " + tr("Each step begins with [[step]], in double brackets.")
        elif re.search(r"(?m)^\s*\[line\]", text):
            problem += " " + tr("Each line begins with [[line]], in double brackets.")
        elif number := re.search(r"[=\[,]\s*(-?\.\d+|\d+/\d+)\s*(?:[,\]}#]|$)", line):
            problem += " " + tr('Put quotes round the number: "{number}".', number=number[1])
        elif key := re.search(r"(?<![\w\"'])\w+\[[^\]]*\](?=\s*=)", line):
            problem += " " + tr('Put quotes round the key: "{key}".', key=shorten(key[0]))
        elif line.strip():
            problem += " " + tr("The line is: {line}", line=shorten(line.strip(), 60))
        raise InputError(problem) from None


class AlreadyExistsError(InputError):
    def __init__(self, path: Path) -> None:
        super().__init__(tr("{path} already exists.", path=path))


def write_atomically(path: Path, content: str | bytes, overwrite: bool = True) -> None:
    """Leave either the old file or the whole new one, whatever happens.

    A link still leads to the file, and the file keeps its permissions.
    """
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        target = Path(os.path.realpath(path))
        draft = target.parent / f".{os.getpid()}.rltui.tmp"
        try:
            with draft.open("wb") as file:
                if os.path.lexists(target):
                    if not overwrite:
                        raise AlreadyExistsError(path)
                    target.open("ab").close()  # renaming would succeed even if it is read-only
                    draft.chmod(target.stat().st_mode)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: Path, error: OSError) -> InputError:
    return InputError(tr("{path} can't be written: {why}.", path=path, why=error.strerror))
