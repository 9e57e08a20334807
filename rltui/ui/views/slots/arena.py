"""Results over many casinos: the arena, and the sweep of one agent's number."""

from rltui.common.language import tr
from rltui.labs.curves import estimate
from rltui.labs.slots.arena import Record
from rltui.labs.slots.lab import Slots
from rltui.labs.slots.settings import DIALS
from rltui.ui.drawing.chart import Axis, chart, level, numbered
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import Block, Cells, Line, Span, beside, stack, table, widest, wrap
from rltui.ui.views.view import View


def _status(view: View[Slots], idle: bool) -> Line:
    settings = view.lab.settings
    size = tr("{runs:,} casinos, {pulls:,} pulls each", runs=settings.runs, pulls=settings.pulls)
    waiting = idle and not view.page.runner.busy and view.page.allows(view.lab.mode)
    return [" ", Span(size, "bold"), "   ", Span(tr("Space runs them.") * waiting, "gold")]


def draw(view: View[Slots], curve: int, width: int, height: int) -> Block:
    lab = view.lab
    heads = ["", tr("regret"), tr("$ per pull"), tr("late pulls on best"), tr("tried")]
    rows: list[Cells] = [[Span(head, "dim") for head in heads]]
    for index, bot in enumerate(lab.watched):
        pointer = "▶ " if index == lab.chosen else "  "
        name = Span(f"{pointer}{marker(index + 1)} {bot.agent.label}", series_ink(index + 1))
        rows.append([name, *_figures(lab.records[index] if lab.records else None)])
    top = [_status(view, not lab.finished()), *view.part("results", table(rows, "<>>>>", gap=2))]
    room = height - len(top) - (height > 18)
    if width >= 100 and room >= 20:
        half = (width - 5) // 2
        lower = beside(*(_chart(view, which, half, room // 2) for which in (1, 2)), gap=1)
        return stack(top, _chart(view, 0, width - 2, room - room // 2) + lower, height=height)
    return stack(top, _chart(view, curve, width - 2, room), height=height)


def _figures(record: Record | None) -> list[Span | str]:
    if record is None or not record.complete:
        return ["·"] * 4
    return [
        Span(estimate(record.regrets).text(), "bold"),
        estimate(record.rewards).text(2),
        estimate(100 * record.best_shares).text() + "%",
        f"{record.tried.mean():.1f}",
    ]


def _chart(view: View[Slots], which: int, width: int, height: int) -> Block:
    records = view.lab.records
    name, scale, up = [
        ("regret", 1, Axis(tr("Total regret, $ (lower is better)"), 0)),
        ("reward", 1, Axis(tr("Mean winnings per pull, $"))),
        ("best", 100, Axis(tr("% of pulls on the best machine"), 0, 100)),
    ][which]
    lines = [
        numbered(i + 1, "", r.curves[name].steps, scale * r.curves[name].means)
        for i, r in enumerate(records)
    ]
    if name == "reward" and records and records[0].complete:
        lines.insert(0, level(tr("the best machine"), records[0].ideal.mean()))
    return view.part(
        "chart",
        chart(lines, Axis(tr("pulls"), 0, view.lab.settings.pulls, whole=True), up, width, height),
    )


def draw_sweep(view: View[Slots], width: int, height: int) -> Block:
    lab = view.lab
    assert lab.subject is not None
    agent = lab.subject.agent
    if agent.kind not in DIALS:
        return wrap(
            " " + tr("{name} has no number to sweep. Choose another agent.", name=agent.label),
            width,
        )
    dial = DIALS[agent.kind]
    done = {
        r.agent.number: estimate(r.regrets)
        for r in lab.swept
        if r.complete and r.agent.kind == agent.kind
    }
    rows: list[Cells] = [[Span(dial.symbol, "dim"), Span(tr("regret"), "dim"), ""]]
    for stop in dial.stops:
        best = stop == lab.sweep_best() and stop in done
        rows.append(
            [
                f"{stop:g}",
                Span(done[stop].text() if stop in done else "·", "gold bold" * best),
                Span("★" * best, "gold"),
            ]
        )
    results = view.part("results", table(rows, ">><"))
    room = width - max(widest(results), 24) - 4
    ticks = tuple((float(i), f"{stop:g}") for i, stop in enumerate(dial.stops))[
        :: 1 if room > 70 else 2
    ]
    line = numbered(lab.chosen + 1, "", range(len(done)), [result.mean for result in done.values()])
    up = Axis(tr("Total regret, $ (lower is better)"), 0)
    plot = chart(
        [line],
        Axis(
            tr("{symbol}, in uneven steps", symbol=dial.symbol), 0, len(dial.stops) - 1, ticks=ticks
        ),
        up,
        room,
        height - 1,
    )
    return [_status(view, not lab.finished()), *beside(view.part("chart", plot), results)]
