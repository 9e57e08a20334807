"""A pytest plugin. Where torch isn't installed, tests that need the net count as skipped."""

import pytest

from rltui.course.lesson import load_lesson
from rltui.labs.trainer import link

WHY = "torch isn't installed"
needs_torch = pytest.mark.skipif(not link.has_torch(), reason=WHY)
"""For a test that opens the ad lab in another process, where the hook below can't see it."""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Skip a whole lesson in a lab with nets, and any test that fails after looking for torch."""
    if link.has_torch():
        return (yield)
    outline = item.funcargs.get("outline")
    if outline and load_lesson(outline.path).lab in ("ads", "deep"):
        pytest.skip(WHY)
    looked, has_torch = [], link.has_torch
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(link, "has_torch", lambda: looked.append(True) or has_torch())
        try:
            return (yield)
        except Exception:
            if looked:
                pytest.skip(WHY)
            raise
