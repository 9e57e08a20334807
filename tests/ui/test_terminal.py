"""From the terminal's bytes to keys."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual.drivers._writer_thread import WriterThread

from rltui.ui.keys import typed_by
from rltui.ui.terminal import KeyDecoder, KeyParser, Output, TerminalDriver


def decoded(*reads):
    decoder = KeyDecoder()
    return "".join(map(decoder.decode, reads))


@given(st.text(), st.integers(0, 20))
def test_utf8_is_whole_wherever_a_read_ends(text, cut):
    data = text.encode()
    assert decoded(data[:cut], data[cut:]) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("好", "big5"), ("你好中文功蓋許", "big5"), ("說們", "gbk"), ("ソ表あ", "shift_jis")],
)
def test_no_part_of_a_character_in_another_encoding_becomes_a_key(text, encoding):
    assert decoded(text.encode(encoding) + b"q") == "�" * len(text) + "q"


@pytest.mark.parametrize("stray", [b"\xa6", b"\xe9", b"\xff", b"\xe4\xb8"])
def test_a_stray_byte_leaves_later_keys_alone(stray):
    assert decoded(stray, b"q").lstrip("�") == "q"
    assert decoded(stray + b"\x1b[201~").lstrip("�") == "\x1b[201~"


@pytest.mark.parametrize(
    ("sequence", "keys"),
    [
        ("\x1b[27u", [("escape", None)]),
        ("\x1b[99;5u", [("ctrl+c", None)]),
        ("\x1b[99;69u", [("ctrl+c", None)]),
        ("\x1b[27;5;99~", [("ctrl+c", None)]),
        ("\x1b[13u", [("enter", None)]),
        ("\x1b[32u", [("space", " ")]),
        ("\x1b[45u", [("minus", "-")]),
        ("\x1b[97;2u", [("shift+a", "A")]),
        ("\x1b[57400;129u", [("1", "1")]),
        ("\x1b[1;129A", [("up", None)]),
        ("\x1b[97;1:3u", []),
        ("\x1b[99999999999u", []),
    ],
)
def test_the_kitty_protocols_keys(sequence, keys):
    events = KeyParser().feed(sequence)
    assert [(event.key, typed_by(event.key, event.character)) for event in events] == keys


def test_the_request_that_textual_makes_on_windows_is_not_sent():
    driver, sent = TerminalDriver.__new__(TerminalDriver), []
    driver._writer_thread = SimpleNamespace(write=sent.append)
    for data in ("\x1b[?25l", "\x1b[>1u", "text"):
        driver.write(data)
    assert sent == ["\x1b[?25l", "text"]


def test_writing_goes_on_to_the_end_when_the_terminal_has_gone():
    closed = Mock(**{"write.side_effect": OSError, "flush.side_effect": OSError})
    writer = WriterThread(Output(closed))
    for _ in range(5):
        writer.write("a frame")
    writer.start()
    writer.stop()
    assert closed.write.call_count == 5 and closed.flush.called
