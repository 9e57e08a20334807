"""One visitor's training step, stage by stage."""

from collections.abc import Iterable

from rltui.common.language import tr
from rltui.labs.ads.lab import Ads
from rltui.labs.ads.modes import STAGES, Microscope
from rltui.labs.ads.scores import Visit
from rltui.labs.ads.settings import ad_name, shop_name
from rltui.rl.arrays import Floats
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    indent,
    number,
    pad,
    stack,
    text_width,
    window,
    wrap,
)
from rltui.ui.keys import Key
from rltui.ui.views.ads.view import NetView

LABEL_WIDTH = 14
MIRROR = str.maketrans("╱╲", "╲╱")


class MicroscopeView(NetView):
    def about(self) -> str:
        return tr("One visitor's training step, in eight stages, with the real numbers.")

    def net_paces(self) -> tuple[tuple[float, ...], float]:
        return (0.5, 1, 2), 1

    def net_keys(self) -> list[Key]:
        return [self.key("space enter", tr("next stage"), "step"), self.compare_key()]

    def draw_net(self, width: int, height: int) -> Block:
        lab, stage = self.lab, self.lab.stage()
        visit, beliefs = lab.training.last, lab.training.beliefs
        if not stage or visit is None or beliefs is None:
            note = tr("Space lets one visitor in, and walks through what the net does.")
            note = tr("Loading torch…") if self.page.runner.busy else note
            return indent(stack(_portrait(lab), wrap(Span(note, "gold"), width - 2), height=height))
        groups = _stages(lab, visit, beliefs[0, visit.shop], width)
        words = wrap([Span(f"{stage}/{STAGES} ", "accent"), _explanation(lab, visit)], width - 2)
        rows = stack(*groups, height=height if height >= 21 else 0)
        return stack(self.part("microscope", rows), indent(words), height=height)


def _stages(lab: Ads, visit: Visit, after: Floats, width: int) -> list[Block]:
    site, ad = visit.shop, visit.ad
    each = min(max((width - LABEL_WIDTH - 2) // 10, 6), 10)
    room = (width - LABEL_WIDTH - 2) // each
    ads, shops = window(lab.settings.ads, room, ad), window(lab.settings.sites, room, site)

    def cells(texts: Iterable[str], among: range = ads, marked: int = -1) -> Line:
        return [
            Span(pad(text, each, ">"), "gold bold" if i == marked else "")
            for i, text in zip(among, texts, strict=True)
        ]

    def figures(values: Iterable[float], marked: int = -1) -> Line:
        return cells((number(value, 2, each - 1) for value in values), marked=marked)

    def only_shown(text: str) -> Line:
        return cells((text if i == ad else "" for i in ads), marked=ad)

    part = slice(ads.start, ads.stop)
    stages: list[tuple[str, Line]] = [
        (tr("input"), cells((str(int(shop == site)) for shop in shops), shops, site)),
        (tr("predicted"), figures(visit.predicted[part])),
        (tr("chances"), cells(f"{chance:.0%}" for chance in visit.chances[part])),
        (tr("the draw"), only_shown("▲")),
        (tr("clicks"), only_shown(f"{visit.clicks:.0f}")),
        (tr("target"), figures(visit.target[part], ad)),
        (tr("loss"), only_shown(number(visit.loss, 3, each - 1))),
        (tr("updated"), figures(after[part], ad)),
    ]
    rows: Block = []
    for stage, (label, line) in enumerate(stages, 1):
        reached, current = stage <= lab.stage(), stage == lab.stage()
        rows.append(
            [
                Span(
                    pad(f"{stage} {label}", LABEL_WIDTH),
                    "accent" if current else "" if reached else "faint",
                ),
                *(line if reached else ()),
            ]
        )
    shop_heads = Span("".join(pad(" " + shop_name(shop), each, ">") for shop in shops), "dim")
    ad_heads = Span("".join(pad(" " + ad_name(i), each, ">") for i in ads), "dim")
    return [
        [[" " * LABEL_WIDTH, shop_heads], rows[0]],
        [[" " * LABEL_WIDTH, ad_heads], rows[1]],
        *([row] for row in rows[2:]),
    ]


def _portrait(lab: Ads) -> Block:
    settings = lab.settings
    ends, wires = ["", "○", "○", ":", "○", ""], ["  ╱ ", "──╳─", "──╳─", "    ", "──╳─", "  ╲ "]
    columns = [
        (tr("{count} inputs", count=settings.sites), ends, tr("the shop"), "series0"),
        (tr("weights"), wires, "", "faint"),
        (
            tr("{count} hidden units", count=settings.hidden),
            [*"○○○:○○"],
            tr("ReLU(weighted sum + bias)"),
            "series1",
        ),
        (tr("weights"), [wire[::-1].translate(MIRROR) for wire in wires], "", "faint"),
        (tr("{count} outputs", count=settings.ads), ends, tr("clicks for each ad"), "series2"),
    ]
    blocks: list[Block] = []
    for title, marks, caption, ink in columns:
        size = max(text_width(title), text_width(caption))
        blocks.append([[Span(pad(text, size, "^"), ink)] for text in (title, *marks, caption)])
    return beside(*blocks)


def _explanation(lab: Ads, visit: Visit) -> str:
    ad, settings, found = visit.ad, lab.settings, lab.mode_of(Microscope).found
    return [
        tr(
            "A visitor from {shop}. The input is 1 for that shop and 0 for the others.",
            shop=shop_name(visit.shop),
        ),
        tr(
            "Each hidden unit adds a bias to its weighted sum, and passes that on only if it is "
            "above 0: a ReLU. From those, the net predicts each ad's clicks."
        ),
        tr(
            "Softmax, at τ = {tau:.3g}, turns the predictions into chances of being shown.",
            tau=found("tau"),
        ),
        tr(
            "The chances are laid end to end, and a roll of {roll:.2f} lands on {ad}.",
            roll=found("roll", "draw"),
            ad=ad_name(ad),
        ),
        tr(
            "Ten viewers see it, and {clicks:.0f} click. That is the reward.",
            clicks=visit.clicks,
        ),
        tr(
            "The target copies the predictions, but puts the real clicks in for {ad}.",
            ad=ad_name(ad),
        ),
        tr(
            "The loss is the mean squared error: ({reward:.0f} − {predicted:.2f})² / {ads} = "
            "{loss:.3f}.",
            reward=visit.clicks,
            predicted=visit.predicted[ad],
            ads=settings.ads,
            loss=visit.loss,
        ),
        tr("Adam nudges the weights to shrink the loss, and this shop's predictions shift."),
    ][lab.stage() - 1]
