"""Output that can't be written."""

import errno
import io
import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from rltui.cli import main

with_a_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")
COMMANDS = [
    "--help",
    "--version",
    "run --help",
    "run box",
    "run box --json",
    "run box --csv",
    "new folder",
    "code softmax --check",
]


def shell(words):
    command = f"{shlex.quote(sys.executable)} -m rltui {words}"
    return subprocess.run(command, shell=True, capture_output=True, text=True)


class Failing(io.StringIO):
    def __init__(self, number):
        super().__init__()
        self.number = number

    def write(self, text):
        raise OSError(self.number, "no luck")


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("number", "said"),
    [
        (errno.ENOSPC, ["rltui: The output can't be written (no luck)."]),
        (errno.EPIPE, []),
        (errno.EINVAL, []),
    ],
    ids=["full disk", "closed pipe", "closed pipe on Windows"],
)
def test_every_command_fails_plainly(capsys, monkeypatch, command, number, said):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
        patch.setattr(sys, "stdout", Failing(number))
        main(command.split())
    assert stop.value.code == 1
    assert [line for line in capsys.readouterr().err.splitlines() if "rltui:" in line] == said


@with_a_full_disk
@pytest.mark.parametrize(
    ("redirect", "why"), [("> /dev/full", "No space left on device"), (">&-", "it is closed")]
)
def test_a_real_stdout_that_fails(redirect, why):
    done = shell(f"--version {redirect}")
    assert (done.returncode, done.stderr) == (1, f"rltui: The output can't be written ({why}).\n")


@with_a_full_disk
@pytest.mark.parametrize("redirect", ["2> /dev/full", "2>&-"])
def test_a_stderr_that_fails_neither_loses_nor_spoils_the_results(redirect):
    Path("mine.py").write_text("def choose(*_):\n    print('hi')\n    return 0\n")
    remarking = shell(f"run slots --agent mine.py --set runs=1 --set pulls=1 --json {redirect}")
    assert (remarking.returncode, json.loads(remarking.stdout)["pulls"]) == (1, 1)
    assert shell(f"--version {redirect}").returncode == 0
    refused = shell(f"run gird {redirect}")
    assert (refused.returncode, refused.stdout) == (2, "")


@pytest.mark.skipif(sys.platform == "win32", reason="there a pipe may be PowerShell's >")
def test_only_a_new_file_with_more_than_ascii_gets_a_byte_order_mark():
    Path("c.toml").write_text('states = ["晴", "雨"]\nmatrix = [[0.5, 0.5], [0.5, 0.5]]', "utf-8")
    piped = shell("run chain c.toml --csv").stdout
    assert "晴" in piped and "\ufeff" not in piped
    shell("run chain c.toml --csv > a.csv")
    shell("run chain c.toml --csv >> a.csv")
    assert Path("a.csv").read_text("utf-8") == "\ufeff" + 2 * piped
    shell("run box --csv > b.csv")
    assert Path("b.csv").read_text("utf-8")[0].isascii()
