"""The Skinner box's screens."""

from rltui.common.language import tr
from rltui.labs.box.lab import Box
from rltui.labs.box.life import ACTIONS, STATES, Event
from rltui.rl.box import PRESS
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.inks import marker, series_ink, signed
from rltui.ui.drawing.lines import Block, Cells, Line, Span, bar, beside, stack, table
from rltui.ui.keys import Key
from rltui.ui.views.box.picture import BIG_FROM, picture
from rltui.ui.views.view import View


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


def box_width(width: int, rows: int) -> int:
    return max(2 * width // 5, 40 if rows >= BIG_FROM else 36)


class BoxView(View[Box]):
    def about(self) -> str:
        return tr(
            "A rat is hungry or fed, and can press the lever or wait. Be the rat, or watch one "
            "learn from its rewards alone. In the settings you can rewire the lever; the rat "
            "keeps its memories."
        )

    def box(self, width: int, height: int) -> Block:
        return self.part("box", picture(self.lab.life, width, height, self.moving("act", "step")))

    def story(self) -> Block:
        """The last step: in plain words, until a lesson has given the terms."""
        if self.shows("terms"):
            return self.part("terms", [self._terms()])
        event = self.lab.life.last
        return [["  ", reward_span(event.reward), " ", what_happened(event)] if event else []]

    def _terms(self) -> Line:
        life = self.lab.life
        now: Line = [Span(tr("state now") + " ", "dim"), Span(tr(STATES[life.state]), "bold")]
        if (event := life.last) is None:
            return now
        return [
            *(Span(tr("state") + " ", "dim"), Span(tr(STATES[event.state]), "bold"), " → "),
            *(Span(tr("action") + " ", "dim"), Span(tr(ACTIONS[event.action]), "bold"), " → "),
            *(Span(tr("reward") + " ", "dim"), reward_span(event.reward), " → ", *now),
        ]

    def diary(self, rows: int, note: str = "") -> Block:
        life = self.lab.life
        score = tr(
            "step {steps}  pellets {pellets}  total {total:+.1f}",
            steps=life.steps,
            pellets=life.pellets,
            total=life.total,
        )
        entries: list[Cells] = [
            [
                tr(STATES[event.state]),
                tr(ACTIONS[event.action]),
                reward_span(event.reward),
                Span(what_happened(event), "dim"),
            ]
            for event in list(life.events)[-max(rows - 2, 1) :]
        ]
        return self.part(
            "diary", [[Span(score, "bold")], [Span(note, "gold")], *table(entries, "<<><")]
        )


class HandView(BoxView):
    def keys(self) -> list[Key]:
        return [
            self.key("1 right l", tr("press"), "act", choice="press"),
            self.key("2 left h space", tr("wait"), "act", choice="wait"),
        ]

    def draw(self, width: int, height: int) -> Block:
        rows = min(height - 2, 22)
        streak = tr("good choices in a row: {count}", count=self.lab.streak())
        diary = self.diary(rows, streak if self.shows("streak") else "")
        top = beside(self.box(box_width(width, rows), rows), diary)
        return stack(top, self.story(), height=height)


class WatchView(BoxView):
    def paces(self) -> tuple[tuple[float, ...], float]:
        return (1, 2, 4, 8, 24, 96), 4

    def keys(self) -> list[Key]:
        return [self.key("space enter", tr("one step"), "step")]

    def draw(self, width: int, height: int) -> Block:
        rows = max(min(height - 2, 11), height // 2)
        across = box_width(width, rows)
        box, story, side = self.box(across, rows), self.story(), width - across - 5
        urges, spare = self._urges(side), height - rows - len(story) - 2
        if spare >= 7:
            top = beside(box, stack(urges, self.diary(rows - len(urges) - 1), height=rows))
            return stack(top, story, self._chart(width - 2, spare), height=height)
        chart = self._chart(side, height - len(story) - len(urges))
        return stack(beside(box, urges + chart), story, height=height)

    def _urges(self, width: int) -> Block:
        rows: list[Cells] = [
            [
                Span(f"{marker(state)} {tr(STATES[state])}", series_ink(state)),
                bar(chance, width - 18, "panel " + series_ink(state)),
                f"{chance:4.0%}",
            ]
            for state, chance in enumerate(self.lab.life.pressing)
        ]
        title = Span(tr("Chance of pressing, when…"), "bold")
        return self.part("urges", [[title], *table(rows, "<<>", gap=1)])

    def _chart(self, width: int, height: int) -> Block:
        return self.part("chart", draw_chart(self.lab.mode.charts()["pressing"], width, height))
