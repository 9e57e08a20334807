"""The real program in a real pseudo-terminal."""

import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from rltui.course.outline import open_course
from rltui.course.progress import Progress
from rltui.course.record import CourseRecord

if sys.platform == "win32":
    pytest.skip("there are no pseudo-terminals here", allow_module_level=True)

import termios

from tests.terminal import RLTUI, Terminal
from tests.without_torch import needs_torch

ENDINGS = {
    "Ctrl+C": lambda terminal: terminal.child.send("\x03"),
    "SIGTERM": lambda terminal: terminal.process.terminate(),
    "closed terminal": lambda terminal: terminal.child.ptyproc.fileobj.close(),
    "kill -9": lambda terminal: terminal.process.send_signal(signal.SIGKILL),
}


def has_ended(process):
    for _ in range(300):
        try:
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        psutil.wait_procs([process], timeout=0.05)
    return False


@needs_torch
@pytest.mark.parametrize("ending", ENDINGS)
def test_ending_in_mid_training_leaves_no_process_behind(ending):
    with Terminal([*RLTUI, "play", "ads"]) as terminal:
        terminal.wait_for("Press p to train")
        terminal.child.send("p")
        terminal.wait_for("clicks [0-9]")
        (trainer,) = terminal.process.children()
        if sys.platform == "linux":
            assert "libtorch" not in Path(f"/proc/{terminal.child.pid}/maps").read_text()
        ENDINGS[ending](terminal)
        if ending in ("Ctrl+C", "SIGTERM"):
            assert terminal.exit_status() == 0
            assert b"\x1b[?1049l" in terminal.raw[-500:]
            assert termios.tcgetattr(terminal.child.child_fd)[3] & termios.ECHO
        assert has_ended(trainer)
        assert has_ended(terminal.process)
        terminal.child.ptyproc.terminated = True


def test_a_killed_lesson_resumes_at_the_very_step():
    with Terminal([*RLTUI, "learn", "bellman"]) as terminal:
        terminal.wait_for("Your turn")
        terminal.child.send(" ")
        terminal.wait_for("Enter to go on")
        terminal.child.send("\r")
        terminal.wait_for(" 2/")
        terminal.process.kill()
    assert CourseRecord(Progress(), open_course()).place_in("bellman") == "second"


def test_keys_that_are_not_utf8_neither_end_the_app_nor_act_as_other_keys():
    with Terminal([*RLTUI, "play", "grid", "--seed", "77777"]) as terminal:
        terminal.wait_for("Sweep 0")
        terminal.child.send(b"\xa6n\xa6q")
        terminal.wait_for("isn't UTF-8")
        terminal.child.send("\u3000")
        terminal.wait_for("Sweep 1")
        assert "seed 77777" in terminal.text
        terminal.child.send("Q")
        assert terminal.exit_status() == 0


def test_the_kitty_protocol_is_understood_but_not_asked_for():
    with Terminal([*RLTUI, "play", "slots"], TEXTUAL_DISABLE_KITTY_KEY="1") as terminal:
        terminal.wait_for("help")
        terminal.child.send("\x1b[97;1:3u\x1b[27u")
        terminal.wait_for("Labs")
        terminal.child.send("\x1b[99;5u")
        assert terminal.exit_status() == 0
        assert b"\x1b[>" not in terminal.raw


@pytest.mark.parametrize("broken", ["terminal.KeyDecoder.decode", "page.Page.press"])
def test_a_crash_is_a_failure(broken):
    script = (
        "from rltui.ui import page, terminal\n"
        f"{broken} = lambda *_, **__: 1 / 0\n"
        "import rltui.__main__"
    )
    with Terminal([sys.executable, "-c", script]) as terminal:
        terminal.wait_for("Labs")
        terminal.child.send("x")
        assert terminal.exit_status() == 1
        assert b"ZeroDivisionError" in terminal.raw


def test_the_screen_shows_though_stderr_goes_elsewhere():
    with Terminal(["sh", "-c", '"$@" 2> log', "sh", *RLTUI]) as terminal:
        terminal.wait_for("Labs")
        terminal.child.send("q")
        assert terminal.exit_status() == 0


def test_paste_and_the_wheel_arrive_and_the_cursor_is_at_the_caret():
    with Terminal(RLTUI) as terminal:
        terminal.wait_for("Labs")
        terminal.child.send("\x1b[13~")
        terminal.wait_for("Type to search")
        terminal.child.send("\x1b[<65;8;8M")
        terminal.wait_for(r"search.*\n.*\n│ +action space")
        terminal.child.send("\x1b[200~regret\x1b[201~")
        terminal.wait_for("search: regret")
        while (terminal.screen.cursor.x, terminal.screen.cursor.y) != (24, 2):
            assert terminal.read(timeout=10)


def test_home_loads_nothing_heavy():
    script = (
        "import sys, rltui.cli.commands, rltui.ui.app\n"
        "heavy = {'numpy', 'torch', 'plotext', 'scipy', 'msgspec', 'textual.widgets._text_area'}\n"
        "print(*heavy & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b""
