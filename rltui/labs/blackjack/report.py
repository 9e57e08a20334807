"""What `rltui run blackjack` prints."""

from rltui.common.language import tr
from rltui.labs.blackjack.cells import ACTIONS, CELLS, LETTERS, ROWS, Cell, Strategy, choice_in
from rltui.labs.blackjack.charts import winnings_chart
from rltui.labs.blackjack.odds import Odds
from rltui.labs.blackjack.seat import Seat
from rltui.labs.planning.blackjack import CARDS
from rltui.labs.report import Report, Table

HEADER = "hand action best_action stick_average hit_average stick_count hit_count"


def report_on(seat: Seat, odds: Odds, design: Strategy) -> Report:
    evidence, strategy = seat.evidence, seat.evidence.strategy
    differing = [cell.name for cell in CELLS if strategy[cell.state] != odds.best[cell.state]]
    figures = {
        "worth": (tr("Monte Carlo's chart"), seat.worth()),
        "best_worth": (tr("the best chart"), odds.best_worth),
        "design_worth": (tr("your chart"), odds.worth(design)),
        "winnings": (tr("while exploring"), seat.env.winnings / seat.hands),
    }
    rows = [
        (
            cell.name,
            choice_in(strategy, cell),
            choice_in(odds.best, cell),
            *(evidence.average(state, action) for action in range(len(ACTIONS))),
            *evidence.counts[state].tolist(),
        )
        for state, cell in enumerate(CELLS)
    ]
    return Report(
        {
            "hands": seat.hands,
            **{name: value for name, (_, value) in figures.items()},
            "differing": differing,
            "policy": {row[0]: row[1] for row in rows},
        },
        [
            *(_sheet(soft, strategy, odds.best) for soft in (False, True)),
            tr(
                "S is stick, and h is hit. After {hands:,} hands, {count} of 200 cells (×) differ "
                "from the best chart.",
                hands=seat.hands,
                count=len(differing),
            ),
            Table("", ["", tr("Winnings per hand")], list(figures.values()), decimals=4),
        ],
        Table("", HEADER.split(), rows),
        curves={"winnings": winnings_chart(seat.history(), odds.best_worth, seat.hands)},
    )


def _sheet(soft: bool, strategy: Strategy, best: Strategy) -> Table:
    def letter(cell: Cell) -> str:
        hitting = strategy[cell.state]
        mark = "" if hitting == best[cell.state] else "×"
        return ("=" if hitting == 0.5 else LETTERS[int(hitting)]) + mark

    rows = [[str(row[0].total), *(letter(c) for c in row if c.soft == soft)] for row in ROWS]
    return Table(tr("soft hands") if soft else tr("hard hands"), ["", *CARDS], rows)
