"""Windows on ARM has no plotext wheel."""

import sys

from tests.ui.player import in_lab


async def test_a_lab_runs_and_says_why_it_has_no_chart(monkeypatch):
    monkeypatch.setitem(sys.modules, "plotext", None)
    async with in_lab("chain", size=(131, 37)) as player:
        await player.press("m", "m", "space")
        assert "Charts need plotext" in player.words
        assert player.page.lab.steps_taken() == 1
        assert not player.clipped
