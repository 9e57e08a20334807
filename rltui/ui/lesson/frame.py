"""How a lesson's text, its lab and the learner's progress share the window."""

from collections.abc import Callable
from functools import partial

from rltui.common.language import language, tr
from rltui.course.glossary import introduced
from rltui.course.scorekeeper import Scorekeeper
from rltui.course.session import Phase, Session
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    fill,
    fit,
    inked,
    stack,
    width_of,
    wrap,
)
from rltui.ui.drawing.panels import Drawer, panel
from rltui.ui.drawing.tweens import phase
from rltui.ui.keys import Handler
from rltui.ui.lesson import moments, trail
from rltui.ui.lesson.pane import Pane
from rltui.ui.motion import Motion

SIDE_BY_SIDE = 120
LAB_ROWS = 14
STAR_ROWS = (4, 13)
MOST_WORDS = 3
ARRIVING, CHEERING, WINNING = "lesson: arriving", "lesson: cheering", "lesson: winning"
SECONDS = {ARRIVING: 0.35, CHEERING: 0.35, WINNING: 2 * moments.SECONDS}
"""The stars stand still for a while, before they give way to the lab."""


class Frame:
    def __init__(
        self,
        session: Session,
        pane: Pane,
        scores: Scorekeeper,
        motion: Motion,
        onward: Handler,
        steps_done: Callable[[], tuple[bool, ...]],
    ) -> None:
        self._session, self._pane, self._scores = session, pane, scores
        self._motion, self._onward, self._steps_done = motion, onward, steps_done
        self._tallest = 3
        """The pane never shrinks within a step, so that the lab doesn't jump about."""

    def outcome(self) -> str:
        """What there is to celebrate, if anything."""
        session = self._session
        missed = session.verdict and not session.verdict.right
        if session.phase is not Phase.DONE or session.helped or missed:
            return ""
        return WINNING if session.step.challenge else CHEERING

    def draw(self, lab: Drawer, reading: bool, width: int, height: int) -> Block:
        margin = Span("▌", "accent") if reading else Span(" ")
        if (share := self._motion.progress(WINNING)) < 1:
            lab = partial(self._stars, phase(share, 0, moments.SECONDS / SECONDS[WINNING]))
        if width >= SIDE_BY_SIDE:
            side = min(max(width - 100, 39), 56)
            return beside(self._column(margin, side, height), lab(width - side, height), gap=0)
        room = max(height - LAB_ROWS - 1, 4)
        lines = self._pane.draw(self._scores, width - 3, room)
        self._tallest = min(max(self._tallest, len(lines)), room)
        top: Block = [[margin, " ", *line] for line in fill(lines, self._tallest)]
        cue = [Span("── ", "faint"), *self._pane.cue(self._onward), " "]
        rule = [*cue, Span("─" * (width - width_of(cue)), "faint")]
        return [*top, rule, *lab(width, height - len(top) - 1)]

    def _column(self, margin: Span, width: int, height: int) -> Block:
        """The text, then the words taught so far and a picture of progress, as far as they fit."""
        lines = self._pane.draw(self._scores, width - 3, height - 3)
        lines = [[], *lines, [], self._pane.cue(self._onward)]
        challenge, landed = self._session.step.challenge, self._motion.progress(WINNING) // 1
        rows = min(max(height - len(lines) - 1, STAR_ROWS[0]), STAR_ROWS[1])
        picture = self._stars(landed, width, rows) if challenge else self._trail(width)
        picture = picture if len(lines) + len(picture) < height else []
        words = self._words(width, height - len(lines) - len(picture) - 2)
        text = [inked([margin, " ", *fit(line, width - 2)], "card") for line in lines]
        spare = height - len(text) - len(words) - len(picture)
        return text + panel("", [], width, spare) + words + picture

    def _words(self, width: int, room: int) -> Block:
        entries: list[Block] = []
        for term in introduced(self._session.lesson.step[: self._session.index])[:MOST_WORDS]:
            name, meaning = term.name[language()], term.meaning[language()]
            entry = wrap([Span(name, "gold"), "  ", Span(meaning, "dim")], width - 3)
            if sum(len(each) + 1 for each in [*entries, entry]) + 2 > room:
                break
            entries.append([[" ", *line] for line in entry])
        title: Line = [" ", Span(tr("Words so far"), "dim bold")]
        return [[], *panel(title, stack(*entries, height=room), width), []] if entries else []

    def _trail(self, width: int) -> Block:
        walked, hop = (self._motion.progress(cause) for cause in (ARRIVING, CHEERING))
        glad = self.outcome() == CHEERING
        return trail.trail(self._steps_done(), self._session.index, glad, walked, hop, width)

    def _stars(self, share: float, width: int, height: int) -> Block:
        won = self._session.stars if self.outcome() and share else 0
        own, helped = (0, won) if self._scores.solution_seen else (won, 0)
        return moments.stars_won(width, height, share, own, helped)
