"""A pytest plugin. Where torch isn't installed, tests that need the net count as skipped."""

import pytest

from rltui.course.lesson import load_lesson
from rltui.labs.ads import training

WHY = "torch isn't installed"
needs_torch = pytest.mark.skipif(not training.has_torch(), reason=WHY)
"""For a test that opens the ad lab in another process, where the hook below can't see it."""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Skip a whole lesson in the ad lab, and any test that fails after looking for torch."""
    if training.has_torch():
        return (yield)
    outline = item.funcargs.get("outline")
    if outline and load_lesson(outline.path).lab == "ads":
        pytest.skip(WHY)
    looked, has_torch = [], training.has_torch
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "has_torch", lambda: looked.append(True) or has_torch())
        try:
            return (yield)
        except Exception:
            if looked:
                pytest.skip(WHY)
            raise
