"""Terminals that draw symbols of ambiguous width two columns wide."""

import re
import unicodedata
from pathlib import Path

import pytest

import rltui
from rltui.course.outline import BUNDLED
from rltui.ui.narrow import StandIns
from tests.terminal import RLTUI, Terminal


def ambiguous(text):
    return {each for each in text if unicodedata.east_asian_width(each) == "A"}


def test_every_symbol_that_we_write_has_one_narrow_stand_in():
    folders = (Path(rltui.__file__).parent, BUNDLED.parent)
    files = [p for folder in folders for kind in ("*.py", "*.toml") for p in folder.rglob(kind)]
    texts = (re.sub(r"(?m)^# .*", "", path.read_text("utf-8")) for path in files)
    symbols = "".join(ambiguous("".join(texts)))
    narrow = symbols.translate(StandIns())
    assert len(narrow) == len(symbols) > 50
    assert {unicodedata.east_asian_width(each) for each in narrow} <= {"N", "Na"}, ambiguous(narrow)


def test_other_text_stays_readable():
    assert "\x1b[1m貓 café ┌─┐│ Жук".translate(StandIns()) == "\x1b[1m貓 cafe +-+| Жук"


@pytest.mark.parametrize("how", ["answer", "variable"])
def test_the_screen_is_redrawn_with_them_once_the_terminal_says_that_symbols_are_wide(how):
    asked = {"RLTUI_SYMBOLS": "narrow"} if how == "variable" else {}
    with Terminal([*RLTUI, "play", "grid"], **asked) as terminal:
        terminal.wait_for("help")
        if how == "answer":
            assert "▀\x1b[6n".encode() in terminal.raw
            assert "γ" in terminal.text
            terminal.child.send("\x1b[2;3R")
        terminal.wait_for("(?s)ɣ.*help")
        assert not ambiguous(terminal.text)


def test_a_terminal_with_narrow_symbols_keeps_them():
    with Terminal([*RLTUI, "play", "grid"]) as terminal:
        terminal.wait_for("help")
        terminal.child.send("\x1b[2;2R ")
        terminal.wait_for("Sweep 1")
        assert "γ" in terminal.text
