"""Which torch pip is asked for, on the computers that people have."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
TORCHES = [r for r in map(Requirement, PROJECT["project"]["dependencies"]) if r.name == "torch"]


@pytest.mark.parametrize(
    ("system", "machine", "release", "python", "wanted"),
    [
        ("linux", "x86_64", "6.8.0-45-generic", "3.11", ["==2.13.0"]),
        ("linux", "x86_64", "5.15.122.1-microsoft-standard-WSL2", "3.14", ["==2.13.0"]),
        ("linux", "aarch64", "6.6.20+rpt-rpi-v8", "3.12", ["==2.13.0"]),
        ("linux", "armv7l", "6.6.20+rpt-rpi-v7", "3.11", []),
        ("linux", "x86_64", "6.8.0-45-generic", "3.15", []),
        ("win32", "AMD64", "10", "3.11", ["<2.15,>=2.14.1"]),
        ("win32", "AMD64", "2022Server", "3.14", ["<2.15,>=2.14.1"]),
        ("win32", "AMD64", "11", "3.15", []),
        ("win32", "ARM64", "11", "3.13", []),
        ("darwin", "arm64", "23.0.0", "3.11", ["<2.15,>=2.14.1"]),
        ("darwin", "arm64", "25.2.0", "3.14", ["<2.15,>=2.14.1"]),
        ("darwin", "arm64", "25.2.0", "3.15", []),
        ("darwin", "arm64", "22.6.0", "3.12", []),
        ("darwin", "arm64", "21.6.0", "3.12", []),
        ("darwin", "arm64", "20.6.0", "3.12", []),
        ("darwin", "x86_64", "24.1.0", "3.12", []),
        ("freebsd14", "amd64", "14.1-RELEASE", "3.11", []),
    ],
)
def test_torch_is_asked_for_only_where_it_has_a_wheel(system, machine, release, python, wanted):
    computer = {
        "sys_platform": system,
        "platform_machine": machine,
        "platform_release": release,
        "python_version": python,
    }
    assert [str(torch.specifier) for torch in TORCHES if torch.marker.evaluate(computer)] == wanted


def test_a_release_name_is_never_compared_as_a_version():
    """Some pips raise on 6.8.0-45-generic, even in a marker that is meant for macOS."""
    for torch in TORCHES:
        assert "platform_release" not in str(torch.marker).replace("not in platform_release", "")
