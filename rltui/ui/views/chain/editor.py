"""Editing a chain in place, with each row's sum in sight."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.chain.lab import Chain
from rltui.labs.chain.words import shown_names
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Cells, Span, cut, table, window
from rltui.ui.keys import STEPS, Key, arrows, key
from rltui.ui.views.chain.symbols import brief, labels
from rltui.ui.views.view import View

NUDGE = 0.05


def draw(view: View[Chain], width: int, height: int) -> Block:
    lab, draft = view.lab, view.lab.draft
    count, unbalanced = len(draft.names), draft.unbalanced()
    rows, columns = (
        window(count + 1, height - 2, lab.cursor[0]),
        window(count, (width - 25) // 10, lab.cursor[1]),
    )
    names, heads = [Span(tr("start"), "bold"), *labels(draft.names)], shown_names(draft.names)
    cells: list[Cells] = [
        [
            Span(tr("from ╲ to"), "dim"),
            *(Span(cut(heads[c], 9), series_ink(c)) for c in columns),
            Span(tr("sum"), "dim"),
        ]
    ]
    for row in rows:
        entries = []
        for column in columns:
            here, text = (row, column) == lab.cursor, brief(draft.rows[row, column])
            look = view.acting("look", row=row, column=column + 1)
            entries.append(
                Span((f"[{text}]" if here else text + " ").rjust(8), "accent lit" * here, look)
            )
        cells.append([names[row], *entries, _sum(draft.rows[row].sum(), row in unbalanced)])
    note = tr("Every row must add up to 1; b rescales the rest of this row.")
    notes: Block = [[" ", Span(note, "bad")]] if unbalanced else []
    total = draft.rows[lab.cursor[0]].sum()
    if not unbalanced and _is_rescaled(total):
        note = tr("This row adds up to {total:.12g}, and is rescaled to 1.", total=total)
        notes = [[" ", Span(note, "dim")]]
    return [
        *view.part("matrix", table(cells, "<" + ">" * (len(columns) + 1), gap=1)),
        *notes,
    ]


def _is_rescaled(total: float) -> bool:
    return abs(total - 1) > 1e-11


def _sum(total: float, unbalanced: bool) -> Span:
    if unbalanced:
        return Span(f"{total:.4g} ✗", "bad bold")
    return Span("≈1 ✓" if _is_rescaled(total) else "1 ✓", "good")


def keys(view: View[Chain]) -> list[Key]:
    lab, page = view.lab, view.page
    (row, column), count = lab.cursor, len(lab.draft.names)
    chance, name = float(lab.draft.rows[row, column]), lab.draft.names[column]

    def move(way: str) -> None:
        across, down = STEPS[way]
        page.act(
            "look",
            row=min(max(row + down, 0), count),
            column=min(max(column + across, 0), count - 1) + 1,
        )

    def put(value: float | str, balance: bool) -> None:
        page.act("put", row=row, column=column + 1, chance=value, balance=balance)

    def nudge(by: float) -> None:
        put(min(max(round(chance + by, 10), 0), 1), balance=True)

    def type_from(first: str) -> None:
        page.ask(tr("The chance:"), lambda text: put(text, balance=False))
        if page.field:
            page.field.insert(first)

    rename = partial(
        page.ask,
        tr("The state's name:"),
        lambda text: page.act("rename", state=column + 1, name=text),
        name,
    )
    remove = partial(
        page.confirm,
        tr("Remove the state “{name}”?", name=cut(name, 30)),
        tr("remove"),
        view.acting("remove_state", state=column + 1),
    )
    return [
        arrows(tr("move"), move, "look"),
        Key("Enter", tr("type"), {"enter": partial(type_from, "")}, "put"),
        key("+ =", tr("raise"), partial(nudge, NUDGE), "put"),
        key("-", tr("lower"), partial(nudge, -NUDGE), "put"),
        key(
            "b",
            tr("balance the row"),
            partial(put, min(chance, 1), True),
            "put",
            in_footer=row in lab.draft.unbalanced(),
        ),
        Key(
            "0-9",
            tr("type"),
            {digit: partial(type_from, digit) for digit in "0123456789."},
            "put",
            False,
        ),
        view.key("a", tr("add state"), "add_state"),
        key("w", tr("rename"), rename, "rename"),
        key("x delete", tr("remove"), remove, "remove_state"),
    ]
