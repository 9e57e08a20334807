"""Textual's link to the terminal, made safe for input methods, wide symbols and Windows."""

import codecs
import os
import re
import sys
from contextlib import suppress
from typing import Any, cast

from textual import events
from textual._xterm_parser import XTermParser
from textual.keys import Keys
from textual.message import Message

from rltui.ui.narrow import StandIns

_KITTY_REQUEST = re.compile(r"\x1b\[>\d+u")
# On the second row, since an answer from the first would read as F3.
_MEASURE_A_SYMBOL = "\x1b[2;1H▀\x1b[6n\x1b[2K"


def _skip_character(error: UnicodeError) -> tuple[str, int]:
    """In Big5, GBK and Shift JIS a character's second byte may be a letter, which is no key."""
    assert isinstance(error, UnicodeDecodeError)
    second = error.object[error.start + 1 : error.start + 2]
    is_pair = second >= b"@" and second != b"\x7f"
    return "�", error.start + (2 if is_pair else 1)


codecs.register_error("rltui.keys", _skip_character)


class KeyDecoder:
    """UTF-8, with � for a character in any other encoding."""

    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")("rltui.keys")

    def decode(self, data: bytes, final: bool = False) -> str:
        if data[:1].isascii():  # a new key, so a stray byte before it must not take it along
            self._utf8.reset()
        return self._utf8.decode(data, final)


class KeyParser(XTermParser):
    def _parse_extended_key(self, sequence: str) -> list[events.Key] | None:  # type: ignore[override]
        """Textual raises on the kitty protocol's rarer forms, such as a key's release."""
        with suppress(ValueError, OverflowError):
            return super()._parse_extended_key(sequence)
        return [events.Key(Keys.Ignore, sequence)]


class Output:
    """Stdout, but with no error once the terminal has been closed.

    An error would end Textual's writing thread, and the app would wait on its queue for ever.
    """

    def __init__(self, file: Any) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


# Textual offers no setting for its decoder or its parser, so ours take their names.
if sys.platform == "win32":
    import ctypes

    from textual.drivers import win32
    from textual.drivers.windows_driver import WindowsDriver as SystemDriver

    vars(win32).update(XTermParser=KeyParser)
    # Or each short wait, for a thread or a child process, would hold the keys up for 15 ms.
    ctypes.windll.winmm.timeBeginPeriod(1)
else:
    from textual.drivers import linux_driver
    from textual.drivers.linux_driver import LinuxDriver as SystemDriver

    vars(linux_driver).update(XTermParser=KeyParser, getincrementaldecoder=lambda _: KeyDecoder)


class TerminalDriver(SystemDriver):
    _stand_ins: StandIns | None = None

    def start_application_mode(self) -> None:
        """Draw on stdout. Textual would take stderr, which may have been sent to a file."""
        self._file = cast(Any, Output(sys.__stdout__))
        super().start_application_mode()  # type: ignore[no-untyped-call, unused-ignore]
        if os.environ.get("RLTUI_SYMBOLS") == "narrow":
            self._stand_ins = StandIns()
        else:
            self.write(_MEASURE_A_SYMBOL)

    def process_message(self, message: Message) -> None:
        """The terminal says how far the symbol moved its cursor. Nothing waits for the answer."""
        if isinstance(message, events.CursorPosition) and (message.x, message.y) == (2, 1):
            self._stand_ins = StandIns()
            message = events.Callback(self._repaint)
        super().process_message(message)

    def _repaint(self) -> None:
        self._app.refresh()

    def write(self, data: str) -> None:
        """The kitty keyboard protocol is understood, but never asked for.

        Under it, an input method's long commits would leak through as keys.
        """
        if not _KITTY_REQUEST.fullmatch(data):
            super().write(data.translate(self._stand_ins) if self._stand_ins else data)
