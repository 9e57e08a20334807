"""Training stands still, and one update shows its numbers."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.deep.modes import Updates
from rltui.labs.deep.orders import Sample, Workings
from rltui.ui.drawing.lines import Block, Line, Span, inked, stack, table, widest, width_of, wrap
from rltui.ui.drawing.panels import centred
from rltui.ui.drawing.tweens import ease, phase
from rltui.ui.keys import Key, arrows
from rltui.ui.views.deep.players import AGENT, NIGHT, Cast, Player
from rltui.ui.views.deep.policy import draw_map
from rltui.ui.views.deep.senses import action_name, draw_senses
from rltui.ui.views.deep.slider import amount, draw_slider
from rltui.ui.views.deep.stage import draw_game, draw_move
from rltui.ui.views.deep.sums import UNSEEN, change, figure, moral, sums, terms
from rltui.ui.views.deep.view import AgentView

TABLE_ROWS = 7
LEAST_TOP = 12
ROOMY = 32


class UpdateView(AgentView):
    keeps_playing = False

    @property
    def updates(self) -> Updates:
        return self.lab.mode_of(Updates)

    @property
    def told(self) -> bool:
        return self.shows("target")

    @property
    def shows_after(self) -> bool:
        return self.told and self.shows("after")

    def about(self) -> str:
        return tr(
            "Training is frozen, and Space takes one update. It learns from a whole batch of "
            "moves. ↑ and ↓ pick among five of them, from the one that went best, against what "
            "was expected, to the one that went worst."
        )

    def working_paces(self) -> tuple[tuple[float, ...], float]:
        return (0.5, 1, 2, 4, 12), 1

    def working_keys(self) -> list[Key]:
        keys = [] if self.lab.trained() else [self.key("space enter", tr("one update"), "update")]
        if self.updates.sample:
            keys.append(arrows(tr("another move"), self._look, "look", "up down"))
        return keys

    def _look(self, way: str) -> None:
        count = len(self._samples())
        self.page.act("look", move=(self._cursor() + (1 if way == "down" else -1)) % count + 1)

    def _samples(self) -> list[Sample]:
        return self.updates.workings.samples if self.updates.workings else []

    def _cursor(self) -> int:
        return min(self.updates.cursor, len(self._samples()) - 1)

    def motion_seconds(self, action: str) -> float:
        return 0.8 if action in ("update", "step") and self.updates.sample else 0

    def _phase(self, begin: float, end: float) -> float:
        return ease(phase(self.progress("update", "step"), begin, end))

    def draw_working(self, width: int, height: int) -> Block:
        lab, move = self.lab, self.updates.sample
        counted = [tr("update {count:,}", count=lab.updates())]
        top = self.summary(width, counted, self.verdict() or [Span(tr("frozen"), "series2")])
        room = height - len(top)
        below: Block = []
        if height >= ROOMY:
            cards = ("senses", 3, self._senses), ("map", 3, self._map), ("chart", 4, self.chart)
            below = self.page.motion.once(
                ("cards", width), lambda: [[], *self.side_by_side(width, room // 3, *cards)]
            )
        if move and room - len(below) > LEAST_TOP + TABLE_ROWS:
            below = [[], *self.card("moves", "", self._table, width - 1, TABLE_ROWS - 1), *below]
        columns = ("world", 1, self._picture), ("sums", 2.2 if width < 110 else 1.5, self._sums)
        return top + self.side_by_side(width, room - len(below), *columns) + below

    def _picture(self, width: int, rows: int) -> Block:
        lab, move = self.lab, self.updates.sample
        if move is None:
            idle = Cast(Player(lab.race.live, lab.race.live.moves, "", AGENT))
            return self.part("world", draw_game(idle, width - 1, rows).block())
        picture = draw_move(lab.world, move, self._phase(0, 0.4), width - 1, rows)
        picture.rect(0, 0, width, 2, NIGHT)
        picture.text(1, 0, action_name(lab.world, move.action), "#ffffff bold")
        paid = tr("reward {reward:g}", reward=move.reward)
        picture.text(width - 2, 0, f"✗ {paid}" if move.terminated else paid, "#ffd65c", ">")
        return self.part("world", picture.block())

    def _sums(self, width: int, rows: int) -> Block:
        move, workings = self.updates.sample, self.updates.workings
        if not (move and workings):
            return self.card("sums", "", self._invitation, width, rows)
        title: list[Span | str] = [Span(tr("Of its {count:,} moves:", count=workings.moves), "dim")]
        for place in range(len(workings.samples)):
            ink = "reverse bold" if place == self._cursor() else "dim"
            title += [" ", Span(f" {place + 1} ", ink, self.acting("look", move=place + 1))]
        pointed = self.page.pointed_part()
        name = pointed if pointed in ("target", "after") and self.shows(pointed) else "sums"
        return self.card(name, title, partial(self._working, move, workings), width, rows)

    def _invitation(self, width: int, rows: int) -> Block:
        if self.is_loading():
            said: Line = [Span(tr("Loading torch…"), "accent")]
        elif self.lab.trained():
            said = [*self.verdict(), " ", tr("Training is over. r starts it again.")]
        else:
            said = [Span(tr("Press Space to take one update, and see its numbers."), "accent")]
        return centred(wrap(said, width), width, rows)

    def _working(self, move: Sample, batch: Workings, width: int, rows: int) -> Block:
        lines: Block = []
        for line, remark in sums(self.lab, move, batch, self.told, self.shows_after):
            aside = Span(remark, "dim")
            fits = not remark or width_of([*line, "  ", aside]) <= width
            lines += [[*line, "  ", aside]] if fits else [*wrap(line, width), *wrap(aside, width)]
        said = [moral(self.lab, move, batch)] if self.shows_after else []
        note = wrap(self.verdict() if self.lab.blew_up() else said, width) if said else []
        share = self._phase(0.35, 1) if self.shows_after else None
        room = rows - len(lines) - len(note)
        tall = 5 if room >= 8 else min(room, 3)
        slider = draw_slider(self.lab, move, self.told, share, width, tall) if room > 0 else []
        blocks = stack(lines, slider, note, height=rows)
        return [*[[]] * min((rows - len(blocks) + 1) // 2, 2), *blocks]

    def _table(self, width: int, rows: int) -> Block:
        lab = self.lab
        moved = "Q" if lab.learner.learns_q else tr("chance")
        heads = ("", tr("action"), *terms(lab), moved)
        cells: list[list[Span | str | Line]] = [[Span(head, "dim") for head in heads]]
        for place, move in enumerate(self._samples()):
            after = amount(lab, move.after[move.action]) if self.shows_after else UNSEEN
            cells.append(
                [
                    f"{'▶' if place == self._cursor() else ' '} {place + 1}",
                    action_name(lab.world, move.action) + (" ✗" if move.terminated else ""),
                    figure(move.target) if self.told else UNSEEN,
                    figure(move.expected),
                    change(move.surprise) if self.told else UNSEEN,
                    [amount(lab, move.before[move.action]), " → ", after],
                ]
            )
        gap = min(max((width - widest(table(cells, "<<>>>>", 0))) // 5, 1), 20)
        heading, *lines = table(cells, "<<>>>>", gap)
        return [heading] + [
            inked(line, "lit" if at == self._cursor() else "", self.acting("look", move=at + 1))
            for at, line in enumerate(lines)
        ]

    def _senses(self, width: int, rows: int) -> Block:
        move, workings = self.updates.sample, self.updates.workings
        seen = move.seen if move else self.lab.race.live.now.seen
        inside = partial(draw_senses, self.lab.world, seen, workings and workings.brain_before)
        return self.card("senses", tr("Before the update"), inside, width, rows)

    def _map(self, width: int, rows: int) -> Block:
        move, workings = self.updates.sample, self.updates.workings
        seen = move.seen if move else self.lab.race.live.now.seen
        brain = workings.brain_before if workings and not self.shows_after else self.brain
        inside = partial(draw_map, self.lab.world, brain, seen)
        return self.card("map", tr("What it would do"), inside, width, rows)
