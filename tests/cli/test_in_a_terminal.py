"""The real program in a real pseudo-terminal."""

import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from rltui.course.outline import open_course
from rltui.course.progress import Progress
from rltui.course.record import Record

if sys.platform == "win32":
    pytest.skip("there are no pseudo-terminals here", allow_module_level=True)

import termios

from tests.terminal import RLTUI, Terminal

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
            while terminal.read(timeout=30):
                pass
            assert terminal.child.wait() == 0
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
        terminal.wait_for("2/7")
        terminal.process.kill()
    assert Record(Progress(), open_course()).place_in("bellman") == "second"


def test_home_loads_nothing_heavy():
    script = (
        "import sys, rltui.cli.commands, rltui.ui.app\n"
        "print(*{'numpy', 'torch', 'plotext', 'scipy', 'msgspec'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b""
