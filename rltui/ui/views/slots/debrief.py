"""After the duel: the truth, the podium, and how much of the result was skill."""

from rltui.common.language import tr
from rltui.labs.slots.debrief import (
    best_machines,
    money,
    places,
    remarks,
    split,
    verdict,
    won_outright,
)
from rltui.labs.slots.lab import Slots
from rltui.ui.drawing.lines import (
    Block,
    Cells,
    Line,
    Span,
    beside,
    fit,
    inked,
    number,
    table,
    widest,
    wrap,
)
from rltui.ui.drawing.panels import padding
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.slots.cabinets import Face, model_for
from rltui.ui.views.slots.cast import duellists
from rltui.ui.views.slots.evidence import TRUTH, Evidence, draw_evidence, figures_line, your_figures
from rltui.ui.views.slots.layout import ROOMY, Row, give_spare, grant, line_by_line, row_of
from rltui.ui.views.slots.meters import STRIP
from rltui.ui.views.slots.podium import LEAST_ROWS, Finisher, draw_podium, throw_confetti
from rltui.ui.views.slots.stage import draw_stage, faces_of, overview, visitor
from rltui.ui.views.slots.view import SlotsView

ENDINGS = ("pull", "step", "finish", "play_well")
WORDS, PODIUM, CHART = 68, 28, 40
"""The least columns for each, side by side."""


def draw_debrief(view: SlotsView, width: int, height: int) -> Block:
    lab = view.lab
    row = row_of(lab.settings.arms, lab.duel.cursor, width)
    strip = view.part("truth", overview(row, lab.settings.arms, []))
    words, podium, chart = _columns(view, row.width + 1, height)
    account = _account(view, words - 1 - 2 * padding(words - 1)) if words else {}
    said = sum(map(len, account.values()))
    foot = max(said, 10 * bool(podium or chart))
    cabinets = model_for(row.pitch, height * 2 // 5).rows
    bare, words_said = {"truth": 3}, line_by_line("foot", said)
    plotted = {"machines": 4, "truth": 9}
    legible = {"machines": 8, "foot": foot}
    comfortable = {"truth": 10, "machines": min(cabinets, 13), "gap": 1, "foot": 12 * bool(podium)}
    roomy = {"machines": cabinets, "truth": 15, "foot": said + 2 * bool(said)}
    grand = {"foot": height // 3 * bool(podium)}
    tiers = [bare, *words_said, plotted, legible, comfortable, roomy, grand]
    room, unwanted = height - 1 - len(strip), view.hidden("machines", "truth")
    rows = grant(room, tiers, unwanted)
    if view.shows("truth") and not rows["machines"]:  # cabinets carry their own numbers
        rows = grant(room, [{**bare, "signs": 1}, *tiers], unwanted)
    give_spare(rows, "truth", "machines", "foot")
    return [
        _headline(lab, row.width),
        *strip,
        *view.part("machines", _floor(view, row, rows["machines"])),
        *view.part("truth", _truth(view, row, rows["truth"], bool(rows["signs"]))),
        *[[]] * rows["gap"],
        *beside(
            view.part("scores", _podium(view, podium - 1, rows["foot"])) if podium else [],
            _cards(view, account, words, max(rows["foot"] - said, 0))[: rows["foot"]],
            view.winnings_chart(chart, rows["foot"]) if chart else [],
            gap=0,
        ),
    ]


def _columns(view: SlotsView, width: int, height: int) -> tuple[int, int, int]:
    """The widths of the words, the podium and the chart. Those without room get 0."""
    words = WORDS * (len(view.hidden("split", "remarks", "ranks")) < 3)
    tall = height >= ROOMY or (height >= 20 and not words)
    ranked = bool(view.lab.duel.rivals) and view.shows("scores")
    podium = PODIUM * (tall and ranked and width >= words + PODIUM)
    wanted = podium * (1 + _you_won(view.lab))  # a win needs room for the cup
    chart = CHART * (tall and view.shows("chart") and width >= words + wanted + CHART)
    spare = width - words - podium - chart
    if chart:
        return words, podium + spare // 2 * bool(podium), chart + spare - spare // 2 * bool(podium)
    return (words, podium + spare, 0) if podium else (width * bool(words), 0, 0)


def _you_won(lab: Slots) -> bool:
    return won_outright(lab.duel.you, lab.duel.rivals)


def _headline(lab: Slots, width: int) -> Line:
    duel, won = lab.duel, _you_won(lab)
    outcome = verdict(duel.you, duel.rivals)
    line = [Span(f"★ {outcome} ★", "bold") if won else Span(outcome, "gold bold")]
    if len(duel.series) <= 1 or not duel.rivals:
        line = [Span(tr("Game over.") + " ", "bold"), *line]
    else:
        series = tr(
            "{count} casinos: you beat {beaten} of {rivals} on regret.",
            count=len(duel.series),
            beaten=duel.opponents_beaten(),
            rivals=len(duel.rivals),
        )
        here = tr("In this one's winnings: number {place}.", place=places(duel.players)[0])
        line = [Span(series + " ", "bold" if won else "gold bold"), Span(here)]
    return [" ", *inked(fit(line, width, "^"), "on_bright on:#f2b632" if won else "panel")]


def _floor(view: SlotsView, row: Row, rows: int) -> Block:
    """Each cabinet owns up to its true average, and the best is lit."""
    if not rows:
        return []
    lab, casino = view.lab, view.lab.duel.you.casino
    faces = faces_of(lab.duel.you, row, None, 1)
    for arm in row.arms if view.shows("truth") else ():
        best = arm in best_machines(lab.duel.you)
        faces[arm] = Face(_sign(lab, arm), number(casino.means[arm], 1, 4), arm, best)
    visitors = [
        visitor(who, player)._replace(cheering=place == 1)
        for who, player, place in zip(
            duellists(lab), lab.duel.players, places(lab.duel.players), strict=True
        )
    ]
    picture = draw_stage(row, rows, faces, visitors if view.shows("rivals") else visitors[:1], 1)
    if _you_won(lab) and rows >= 8:
        throw_confetti(picture, 6, view.progress(*ENDINGS))
    return picture.block()


def _sign(lab: Slots, arm: int) -> str:
    return f"★{arm + 1}" if arm in best_machines(lab.duel.you) else str(arm + 1)


def _truth(view: SlotsView, row: Row, rows: int, signs: bool) -> Block:
    if not rows:
        return []
    you = view.lab.duel.you
    truth, bests = you.casino.means.tolist(), best_machines(you)
    best = bests[0]
    drifted = bool(view.lab.settings.drift)  # so that the gaps at the end are not what was lost
    evidence = Evidence(you, best, truth=truth, gaps=view.shows("split") and not drifted)
    inks = ["gold bold" if arm in bests else f"{TRUTH} bold" for arm in row.arms]
    names = map(Span, (_sign(view.lab, arm) for arm in row.arms), inks)
    means = map(Span, (number(truth[arm], 1, row.pitch - 2) for arm in row.arms), inks)
    return [
        *([figures_line(row, tr("machine"), names, best)] if signs else []),
        *draw_evidence(evidence, row, rows - 3),
        figures_line(row, tr("by now") if drifted else tr("truth"), means, best),
        *your_figures(you, row, best),
    ]


def _podium(view: SlotsView, width: int, rows: int) -> Block:
    if rows < LEAST_ROWS:
        return Picture(width, rows).block()
    lab, players = view.lab, view.lab.duel.players
    won = (money(player.winnings) for player in players)
    finishers = list(map(Finisher, duellists(lab), places(players), won))
    return draw_podium(finishers, width, rows, _you_won(lab), view.progress(*ENDINGS)).block()


def _account(view: SlotsView, room: int) -> dict[str, Block]:
    """The words, by part."""
    lab = view.lab
    parts = {
        "split": wrap(_split(lab), room),
        "remarks": [line for remark in remarks(lab.duel.you) for line in wrap(remark, room)],
        "ranks": _ranks(lab, room),
    }
    return {name: lines for name, lines in parts.items() if view.shows(name) and lines}


def _cards(view: SlotsView, account: dict[str, Block], width: int, spare: int) -> Block:
    """The parts share the spare rows."""
    block: Block = []
    for place, (name, lines) in enumerate(account.items()):
        more = (spare + place) // len(account)
        above: Block = [[]] * (more // 2)
        block += view.card(name, "", above + lines, width, len(lines) + more)
    return block


def _split(lab: Slots) -> Line:
    won, ideal, regret, luck = split(lab.duel.you)
    fortune = tr("good luck") if luck >= 0 else tr("bad luck")
    return [
        Span(money(won), "bold"), " " + tr("won") + " = ",
        Span(money(ideal), "bold"), " " + tr("expected at best") + " − ",
        Span(money(regret), "bad bold"), " " + tr("regret") + (" + " if luck >= 0 else " − "),
        Span(money(abs(luck)), "good bold" if luck >= 0 else "bad bold"), " " + fortune,
    ]  # fmt: skip


def _ranks(lab: Slots, width: int) -> Block:
    you, replays = lab.duel.you, lab.duel.replays
    heads = ["", tr("won"), tr("regret")]
    if replays:
        heads += [tr("in {count:,} replays", count=replays[0].runs), tr("you beat")]
    rows: list[Cells] = [[Span(head, "dim") for head in heads]]
    for index, (name, player) in enumerate(
        zip((who.tag for who in duellists(lab)), lab.duel.players, strict=True)
    ):
        rank = []
        if index and replays:
            theirs = replays[index - 1]
            rank = [
                tr("mean regret {mean}", mean=money(theirs.regret.mean)),
                tr("{share:.0%} of them", share=theirs.share_worse_than(you.regret)),
            ]
        rows.append([name, Span(money(player.winnings), "bold"), money(player.regret), *rank])
    whole = table(rows, "<>>>>")
    if widest(whole) > width:
        return table([[*row[:3], *row[4:]] for row in rows], "<>>>")
    if (length := min(width - widest(whole) - 2, 20)) < 6 or not lab.duel.rivals:
        return whole
    worst = max(player.regret for player in lab.duel.players) or 1
    bars = [
        Span(STRIP * round(length * player.regret / worst), who.ink)
        for who, player in zip(duellists(lab), lab.duel.players, strict=True)
    ]
    barred = [[*row[:3], bar, *row[3:]] for row, bar in zip(rows, [Span(""), *bars], strict=True)]
    return table(barred, "<>><>>")
