"""The compiler's cache, in a copy of the package whose files can be changed and spoiled."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rltui

JOB = """
from rltui.helper import payment

class Wallet:
    def __init__(self):
        self.total, self.done = 0, False

    def advance(self, effort):
        self.total += payment()
"""
SCRIPT = """
from rltui.numerics.jobs.compiler import compiled
from rltui.wallet import Wallet
wallet = Wallet()
compiled(wallet)(wallet, 1)
print("total", wallet.total)
"""


@pytest.fixture
def package(tmp_path):
    copy = tmp_path / "site" / "rltui"
    ignore = shutil.ignore_patterns("__pycache__", "ui", "labs", "course", "locale")
    shutil.copytree(Path(rltui.__file__).parent, copy, ignore=ignore)
    (copy / "wallet.py").write_text(JOB)
    (copy / "helper.py").write_text("def payment():\n    return 3\n")
    return copy


def output(package):
    """With numba's account of its cache. The user's own cache folder is a file, and so unusable."""
    home = package.parent / "home"
    home.touch()
    env = {k: v for k, v in os.environ.items() if not k.startswith("NUMBA")} | {
        "PYTHONPATH": str(package.parent),
        "NUMBA_DEBUG_CACHE": "1",
        **dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(home)),
    }
    return subprocess.check_output([sys.executable, "-B", "-c", SCRIPT], env=env, text=True)


def kept(package):
    return sorted(package.rglob("*.nb?"))


def test_it_is_used_again_until_any_file_changes(package):
    assert "data saved" in output(package)
    again, before = output(package), kept(package)
    assert "data loaded" in again and "total 3" in again
    (package / "helper.py").write_text("def payment():\n    return 4\n")
    assert "total 4" in output(package)
    assert len(kept(package)) == len(before) and not set(kept(package)) & set(before)


def test_a_damaged_one_is_made_afresh(package):
    output(package)
    for path in kept(package):
        path.write_bytes(path.read_bytes()[:200])
    mended = output(package)
    assert "total 3" in mended and "data saved" in mended


@pytest.mark.skipif(os.name == "nt", reason="The user's cache folder can't be moved there.")
def test_with_nowhere_to_write_it_compiles_all_the_same(package):
    (package / "numerics" / "jobs" / "__pycache__").touch()
    assert output(package).strip() == "total 3"
