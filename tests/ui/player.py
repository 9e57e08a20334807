"""Plays the real app headless, by key presses, and reads what it shows."""

import asyncio
from contextlib import asynccontextmanager

from textual import events

from rltui.course.outline import BUNDLED
from rltui.course.progress import Progress
from rltui.ui.app import Tutor
from rltui.ui.drawing.lines import CLIPPED, text_width
from rltui.ui.page import Page
from rltui.ui.pages.lab import LabPage
from tests.labs.helpers import open_lab


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def page(self):
        """The page on top, or the one that is asking a question."""
        stack = self.app.screen_stack
        return stack[-2] if getattr(stack[-1], "is_question", False) else stack[-1]

    @property
    def strips(self):
        """The whole window, with any widgets and dialogs."""
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text.rstrip() for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The text with its line breaks and padding taken out."""
        text = self.text.replace("│", " ") if self.app.screen.is_modal else self.text
        return " ".join(text.replace("▌", " ").split())

    @property
    def clipped(self):
        return any(CLIPPED in span.ink for row in self.app.screen.canvas.rows for span in row)

    async def press(self, *keys, wait=True):
        """Press keys, and unless told not to, let any work that each starts come to its end."""
        for key in keys:
            character = " " if key == "space" else key if len(key) == 1 else None
            self.app.post_message(events.Key(key, character))
            await self.settle(wait)

    async def settle(self, wait=True):
        await self.pilot.pause(0)
        while wait and not all(worker.is_finished for worker in self.app.workers):
            await asyncio.gather(*(w.wait() for w in self.app.workers), return_exceptions=True)
        for _ in range(3):
            await self.pilot.pause(0)
        for page in self.app.screen_stack:  # what a timer would do, without waiting for it
            while isinstance(page, Page) and page.is_running and page.canvas.laggards.behind:
                page.redraw()
                await self.pilot.pause(0)

    def find(self, text):
        """The column and row where the text first shows."""
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        return text_width(line[: line.index(text)]), y

    async def click(self, text):
        await self.pilot.click(offset=self.find(text))
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        while self.app.is_running and self.app.screen.size != (width, height):
            await self.pilot.pause()
        await self.settle(wait=False)

    async def hold(self, action, share):
        """Show one frame of an action's animation."""
        self.page.motion.hold(action, share)
        self.page.redraw()
        await self.settle()

    async def tick(self, times=1):
        """What the play timer does, without waiting for it."""
        for _ in range(times):
            self.page.playback.tick()
            await self.settle()


@asynccontextmanager
async def at_home(size=(80, 24), course=BUNDLED, first=None, animated=False):
    app = Tutor(Progress(), course, first)
    app.animated = app.animated and animated
    async with app.run_test(size=size) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player


def in_lab(name, scene=None, seed=1, size=(80, 24), animated=False, **settings):
    lab = open_lab(name, scene, seed, **settings)
    return at_home(size, first=lambda _: LabPage(lab), animated=animated)


def in_lesson(lesson_id, size=(80, 24), course=BUNDLED):
    def page(app):
        return app.lesson_page(next(o for o in app.record.course.lessons if o.id == lesson_id))

    return at_home(size, course, page)
