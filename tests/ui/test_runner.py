"""How work shares the event loop with keys."""

import asyncio
from types import SimpleNamespace

import pytest
from textual import events

from rltui.ui import runner
from tests.ui.player import in_lab


@pytest.fixture
def clock(monkeypatch):
    """A clock that only work and sleep move. As on Windows, no sleep is under 15 ms."""
    clock = SimpleNamespace(now=1.0)

    async def sleep(seconds):
        clock.now += max(seconds, 0.015) if seconds else 0
        await asyncio.sleep(0)

    monkeypatch.setattr(runner, "perf_counter", lambda: clock.now)
    monkeypatch.setattr(runner, "asyncio", SimpleNamespace(sleep=sleep))
    return clock


async def run(work, tutor):
    workers = []
    page = SimpleNamespace(tutor=tutor, redraw=lambda: None, run_worker=workers.append)
    runner.Runner(page, lambda: None, pytest.fail).run(work)
    await asyncio.gather(*workers)


async def test_a_coarse_timer_does_not_starve_the_work(clock):
    def one_second_of_work():
        for _ in range(1000):
            clock.now += 0.001
            yield None

    await run(one_second_of_work(), SimpleNamespace(animated=True, last_key_at=0))
    assert clock.now == pytest.approx(2)


async def test_work_makes_way_after_a_key(clock):
    tutor, resumed = SimpleNamespace(animated=True, last_key_at=0), []

    def interrupted():
        clock.now = tutor.last_key_at = 2
        yield None
        resumed.append(clock.now)

    await run(interrupted(), tutor)
    assert resumed[0] >= 2 + runner.MAKE_WAY


async def test_a_key_is_answered_before_the_next_slice(clock):
    async with in_lab("box") as player:
        page, seen = player.page, []

        def work():
            for number in range(3):
                clock.now += 1
                seen.append(page.knobs is not None)
                if number == 1:  # the way that the terminal's thread sends it
                    player.app._driver.send_message(events.Key("s", "s"))
                yield None

        page.runner.run(work())
        await player.settle()
        assert seen == [False, False, True]
