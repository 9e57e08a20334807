"""After the duel: the truth, and how much of the result was skill."""

from rltui.common.language import tr
from rltui.labs.slots.lab import Slots
from rltui.labs.slots.words import money, remarks
from rltui.ui.drawing.lines import Block, Cells, Line, Span, number, stack, table, window, wrap
from rltui.ui.views.slots.duel import names, winnings_chart
from rltui.ui.views.view import View


def draw(view: View[Slots], width: int, height: int) -> Block:
    lab = view.lab
    said = [row for remark in remarks(lab.you, lab.yours) for row in wrap(remark, width - 2)]
    blocks: list[Block] = [
        [[" ", *_headline(lab)]],
        view.part("truth", _truth(lab, width - 2)),
        view.part("split", wrap(_split(lab), width - 2)),
        view.part("remarks", said if len(lab.yours) == lab.you.pulls else []),
        view.part("ranks", _ranks(lab)),
    ]
    room = height - sum(map(len, blocks))
    room = max(room - 5, min(room, 7))
    return stack(*blocks, winnings_chart(view, width - 2, room) if room > 6 else [], height=height)


def _headline(lab: Slots) -> Line:
    yours = lab.you.winnings[0]
    ahead = [rival for rival in lab.rivals if rival.winnings[0] > yours]
    if ahead:
        winner = max(ahead, key=lambda rival: rival.winnings[0])
        verdict = tr(
            "{name} wins; you are number {place}.", name=winner.agent.label, place=len(ahead) + 1
        )
    elif any(rival.winnings[0] == yours for rival in lab.rivals):
        verdict = tr("A draw.")
    else:
        verdict = tr("You win!") if lab.rivals else ""
    tally = {"count": len(lab.series), "beaten": lab.opponents_beaten(), "rivals": len(lab.rivals)}
    series = tr("{count} games: less regret than {beaten}/{rivals}", **tally) * (
        len(lab.series) > 1
    )
    return [
        Span(tr("Game over.") * (not series), "bold"),
        " ",
        Span(verdict, "gold bold"),
        "  ",
        Span(series, "dim"),
    ]


def _truth(lab: Slots, width: int) -> Block:
    counts, means, truth = lab.you.counts[0], lab.you.means[0], lab.casino.means[0]
    arms = window(len(truth), (width - 13) // 6, lab.cursor)
    best = truth == truth.max()
    rows: list[Cells] = [
        [
            Span(tr("machine"), "dim"),
            *(
                Span(f"{'★' * int(best[a])}{a + 1}".rjust(5), "gold bold" if best[a] else "dim")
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
    won, regret = round(lab.winnings()), round(lab.regret())
    ideal = round(lab.you.pulls * lab.best_mean())
    luck = won - ideal + regret  # from the rounded figures, so that the sum on screen is right
    fortune = tr("good luck") if luck >= 0 else tr("bad luck")
    return [
        Span(money(won), "bold"), " " + tr("won") + " = ",
        Span(money(ideal), "bold"), " " + tr("expected at best") + " − ",
        Span(money(regret), "bad bold"), " " + tr("regret") + (" + " if luck >= 0 else " − "),
        Span(money(abs(luck)), "good bold"), " " + fortune,
    ]  # fmt: skip


def _ranks(lab: Slots) -> Block:
    heads = ["", tr("won"), tr("regret")]
    if lab.replays:
        heads += [tr("in {count:,} replays", count=len(lab.replays[0].regrets)), tr("you beat")]
    rows: list[Cells] = [[Span(head, "dim") for head in heads]]
    for index, (name, player) in enumerate(zip(names(lab), (lab.you, *lab.rivals), strict=True)):
        rank = []
        if index and lab.replays:
            regrets = lab.replays[index - 1].regrets
            beaten = (regrets > lab.regret() + 1e-9).mean()
            rank = [
                tr("mean regret {mean}", mean=money(regrets.mean())),
                tr("{share:.0%} of them", share=beaten),
            ]
        rows.append([name, Span(money(player.winnings[0]), "bold"), money(player.regret[0]), *rank])
    return table(rows, "<>>>>")
