"""The Skinner box."""

import numpy as np

from rltui.common.language import tr
from rltui.labs.box import ACTIONS, STATES, Box, Event
from rltui.rl.rat import FED, PRESS
from rltui.ui.drawing.chart import Axis, chart, numbered
from rltui.ui.drawing.inks import marker, series_ink, signed
from rltui.ui.drawing.lines import Block, Cells, Line, Span, bar, beside, stack, table
from rltui.ui.drawing.sheet import Sheet
from rltui.ui.keys import Key
from rltui.ui.views.view import View

SMALL_RAT = ("    ()_()", "    ({eyes})", "~~{belly}")
BIG_RAT = (
    "       _     _",
    "      ( \\___/ )",
    "       ( {eyes} )",
    "       ==\\o/==",
    "  ___ {belly}",
    "~/   \\ (_) (_)",
)


def what_happened(event: Event) -> str:
    if event.ate:
        return tr("a pellet!")
    if event.lever == "quiet":
        return tr("silence") if event.action == PRESS else tr("the buzzer")
    if event.action != PRESS:
        return tr("nothing")
    return tr("a shock") if event.lever == "shock" else tr("wasted effort")


def reward_span(reward: float) -> Span:
    return Span(f"{reward:+g}" if reward else "0", "bold " + signed(reward))


class BoxView(View[Box]):
    def about(self) -> str:
        return tr(
            "A rat is hungry or fed, and can press the lever or wait. Be the rat, or watch one "
            "learn from its rewards alone. In the settings you can rewire the lever; the rat "
            "keeps its memories."
        )

    def paces(self) -> tuple[tuple[float, ...], float] | None:
        return ((1, 2, 4, 8, 24, 96), 4) if self.lab.mode == "watch" else None

    def keys(self) -> list[Key]:
        if self.lab.mode == "watch":
            return [self.key("space enter", tr("one step"), "step")]
        return [
            self.key("1 right l", tr("press"), "act", choice="press"),
            self.key("2 left h space", tr("wait"), "act", choice="wait"),
        ]

    def draw(self, width: int, height: int) -> Block:
        hand = self.lab.mode == "hand"
        rows = min(height - 2, 22) if hand else max(min(height - 2, 11), height // 2)
        across = max(2 * width // 5, 40 if rows >= 14 else 36)
        picture = self.part("box", self._picture(across, rows, big=rows >= 14))
        side = width - across - 4
        story = self.part("terms", self._story()) or self._plain_story()
        spare = height - rows - len(story) - 2
        if hand:
            return stack(beside(picture, self._diary(rows)), story, height=height)
        urges = self.part("urges", self._urges(side - 1))
        if spare >= 7:
            top = beside(picture, stack(urges, self._diary(rows - len(urges) - 1), height=rows))
            return stack(top, story, self._chart(width - 2, spare), height=height)
        return stack(
            beside(picture, urges + self._chart(side - 1, height - len(story) - len(urges))),
            story,
            height=height,
        )

    def _picture(self, width: int, height: int, big: bool) -> Block:
        rat, sheet = self.lab.rat, Sheet(width, height)
        event = rat.events[-1] if rat.events else None
        pressed, floor = event is not None and event.action == PRESS, height - 1
        frame = self.moving("act", "step")
        sheet.put(0, 0, "╔" + "═" * (width - 2) + "╗", "dim")
        for y in range(1, floor):
            sheet.put(0, y, "║" + " " * (width - 2) + "║", "dim")
        sheet.put(0, floor, "╚" + "╧" * (width - 2) + "╝", "dim")
        sheet.put(width - 8, floor - 3 + pressed, "●━━━━━━╢", "gold")
        sheet.put(width - 6, floor - 1, "╰───╯", "dim")
        sheet.put(width - 5, 1, "╲ ╱", "dim")
        if event and event.ate:
            sheet.put(width - 4, max(floor - 1 - 2 * frame, 2), "◆", "good bold")
        if event and event.reward == -1:
            noise = "ϟ ϟ ϟ ϟ" if event.lever == "shock" else "((( ♪ )))"
            sheet.put(width // 2 - 4 + frame % 2, 2, noise, "bad bold")
        fed = rat.state[0] == FED
        eyes = "x.x" if event and event.reward == -1 else "^.^" if fed else "o.o"
        belly = ("(       )" if fed else "  )   (") if big else ('(   "   )' if fed else '  ( " )')
        art = [row.format(eyes=eyes, belly=belly) for row in (BIG_RAT if big else SMALL_RAT)]
        left = width - (25 if big else 19) - 2 * frame if pressed else 3
        for y, row in enumerate(art, floor - len(art)):
            sheet.put(left, y, row, "series1 bold")
        mood = tr("I'm fed.") if fed else tr("I'm hungry!")
        sheet.put(left + 3, floor - len(art) - 2 + (height < 9), mood, "bold")
        return sheet.block()

    def _story(self) -> Block:
        rat = self.lab.rat
        now: Line = [Span(tr("state now") + " ", "dim"), Span(tr(STATES[rat.state[0]]), "bold")]
        if not rat.events:
            return [now]
        event = rat.events[-1]
        return [
            [
                *(Span(tr("state") + " ", "dim"), Span(tr(STATES[event.state]), "bold"), " → "),
                *(Span(tr("action") + " ", "dim"), Span(tr(ACTIONS[event.action]), "bold"), " → "),
                *(Span(tr("reward") + " ", "dim"), reward_span(event.reward), " → ", *now),
            ]
        ]

    def _plain_story(self) -> Block:
        events = self.lab.rat.events
        return (
            [["  ", reward_span(events[-1].reward), " ", what_happened(events[-1])]]
            if events
            else [[]]
        )

    def _diary(self, rows: int) -> Block:
        rat = self.lab.rat
        score = tr(
            "step {steps}  pellets {pellets}  total {total:+.1f}",
            steps=rat.steps,
            pellets=rat.pellets,
            total=rat.total,
        )
        counting = self.lab.mode == "hand" and self.shows("streak")
        run = tr("good choices in a row: {count}", count=self.lab.streak()) * counting
        entries: list[Cells] = [
            [
                tr(STATES[e.state]),
                tr(ACTIONS[e.action]),
                reward_span(e.reward),
                Span(what_happened(e), "dim"),
            ]
            for e in list(rat.events)[-max(rows - 2, 1) :]
        ]
        return self.part(
            "diary", [[Span(score, "bold")], [Span(run, "gold")], *table(entries, "<<><")]
        )

    def _urges(self, width: int) -> Block:
        rows: list[Cells] = [
            [
                Span(f"{marker(i)} {tr(state)}", series_ink(i)),
                bar(chance, width - 18, "panel " + series_ink(i)),
                f"{chance:4.0%}",
            ]
            for i, (state, chance) in enumerate(zip(STATES, self.lab.rat.urges[-1], strict=True))
        ]
        return [[Span(tr("Chance of pressing, when…"), "bold")], *table(rows, "<<>", gap=1)]

    def _chart(self, width: int, height: int) -> Block:
        rat = self.lab.rat
        urges = 100 * np.array(rat.urges)
        steps = np.arange(rat.steps + 1 - len(urges), rat.steps + 1)
        lines = [numbered(i, tr(state), steps, urges[:, i]) for i, state in enumerate(STATES)]
        across = Axis(tr("step"), high=max(rat.steps, 20), whole=True)
        return self.part(
            "chart", chart(lines, across, Axis(tr("% pressing"), 0, 100), width, height)
        )


VIEW = BoxView
