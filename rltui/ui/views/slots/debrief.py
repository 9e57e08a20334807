"""After the duel: the truth, and how much of the result was skill."""

from rltui.common.language import tr
from rltui.labs.slots.debrief import money, remarks, split, verdict
from rltui.labs.slots.lab import Slots
from rltui.ui.drawing.lines import Block, Cells, Line, Span, number, stack, table, window, wrap
from rltui.ui.views.slots.view import SlotsView, name_tag


def names(lab: Slots) -> list[Span]:
    labels = [tr("You"), *(rival.entrant.label for rival in lab.duel.rivals)]
    return [name_tag(colour, label) for colour, label in enumerate(labels)]


def draw_debrief(view: SlotsView, width: int, height: int) -> Block:
    lab = view.lab
    said = [row for remark in remarks(lab.duel.you) for row in wrap(remark, width - 2)]
    blocks: list[Block] = [
        [[" ", *_headline(lab)]],
        view.part("truth", _truth(lab, width - 2)),
        view.part("split", wrap(_split(lab), width - 2)),
        view.part("remarks", said),
        view.part("ranks", _ranks(lab)),
    ]
    room = height - sum(map(len, blocks))
    room = max(room - 5, min(room, 7))
    return stack(*blocks, view.winnings_chart(width - 2, room) if room > 6 else [], height=height)


def _headline(lab: Slots) -> Line:
    duel = lab.duel
    outcome = Span(verdict(duel.you, duel.rivals), "gold bold")
    if len(duel.series) <= 1:
        return [Span(tr("Game over."), "bold"), " ", outcome]
    series = tr(
        "{count} games: less regret than {beaten}/{rivals}",
        count=len(duel.series),
        beaten=duel.opponents_beaten(),
        rivals=len(duel.rivals),
    )
    return [" ", outcome, "  ", Span(series, "dim")]


def _truth(lab: Slots, width: int) -> Block:
    you = lab.duel.you
    counts, means, truth = you.counts, you.means, you.casino.means
    arms = window(len(truth), (width - 13) // 6, lab.duel.cursor)
    best = truth == you.casino.best_mean
    rows: list[Cells] = [
        [
            Span(tr("machine"), "dim"),
            *(
                Span(f"★{a + 1}".rjust(5), "gold bold") if best[a] else Span(f"{a + 1:5}", "dim")
                for a in arms
            ),
        ],
        [Span(tr("your pulls"), "dim"), *(Span(str(counts[a] or "·")) for a in arms)],
        [
            Span(tr("your average"), "dim"),
            *(Span(number(means[a], 1, 5) if counts[a] else "·") for a in arms),
        ],
        [
            Span(tr("true average"), "dim"),
            *(Span(number(truth[a], 1, 5), "gold bold" if best[a] else "bold") for a in arms),
        ],
    ]
    return table(rows, "<" + ">" * len(arms), gap=1)


def _split(lab: Slots) -> Line:
    won, ideal, regret, luck = split(lab.duel.you)
    fortune = tr("good luck") if luck >= 0 else tr("bad luck")
    return [
        Span(money(won), "bold"), " " + tr("won") + " = ",
        Span(money(ideal), "bold"), " " + tr("expected at best") + " − ",
        Span(money(regret), "bad bold"), " " + tr("regret") + (" + " if luck >= 0 else " − "),
        Span(money(abs(luck)), "good bold"), " " + fortune,
    ]  # fmt: skip


def _ranks(lab: Slots) -> Block:
    you, rivals, replays = lab.duel.you, lab.duel.rivals, lab.duel.replays
    heads = ["", tr("won"), tr("regret")]
    if replays:
        heads += [tr("in {count:,} replays", count=replays[0].runs), tr("you beat")]
    rows: list[Cells] = [[Span(head, "dim") for head in heads]]
    for index, (name, player) in enumerate(zip(names(lab), (you, *rivals), strict=True)):
        rank = []
        if index and replays:
            theirs = replays[index - 1]
            rank = [
                tr("mean regret {mean}", mean=money(theirs.regret.mean)),
                tr("{share:.0%} of them", share=theirs.share_worse_than(you.regret)),
            ]
        rows.append([name, Span(money(player.winnings), "bold"), money(player.regret), *rank])
    return table(rows, "<>>>>")
