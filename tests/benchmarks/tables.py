"""The tables that the ad net is held against on `features`: `python -m tests.benchmarks.tables`."""

from contextlib import closing

import numpy as np

from rltui.common.work import complete
from rltui.labs.ads.table import BoxTable, ShopTable
from rltui.labs.curves import estimate
from tests.labs.helpers import open_lab

RUNS, SEED = 32, 100


def boxes(*cuts):
    """Each feature in turn is cut into so many equal parts. The rest are ignored."""

    def rows_of(_, worlds):
        parts = ((worlds.features[..., : len(cuts)] + 1) / 2.001 * cuts).astype(int)
        return np.ravel_multi_index(np.moveaxis(parts, 2, 0), cuts)

    return rows_of


def upper_bound(_, clicked, shown):
    return (clicked + 1.2) / (shown + 0.3) + 2 / np.sqrt(shown + 0.3)


def pooled_prior(table, clicked, shown):
    """Greedy, from a first guess that is the ad's average over all rows."""
    if table.steps != getattr(table, "pooled_at", None):  # that count moves in strides
        table.pool = (table.clicked.sum(axis=1) + 8) / (table.shown.sum(axis=1) + 1)
        table.pooled_at = table.steps
    return (clicked + 0.3 * table.pool) / (shown + 0.3)


ROWS = {
    "one row": boxes(1),
    "32 boxes": boxes(*[2] * 5),
    "64 boxes": BoxTable.rows_of,
    "144 boxes": boxes(3, 3, 2, 2, 2, 2),
    "729 boxes": boxes(*[3] * 6),
    "a row a shop": ShopTable.rows_of,
}
RULES = {
    "Thompson": ShopTable.scores,
    "hopeful greedy": BoxTable.scores,
    "upper bound": upper_bound,
    "pooled prior": pooled_prior,
}


def main():
    with closing(open_lab("ads", "features", seed=SEED, runs=RUNS)) as lab:
        report = complete(lab.report()).json
        print(f"the net: {report['regret']:,.0f} ± {report['regret_se']:,.0f}")
        for rows, rows_of in ROWS.items():
            for rule, scores in RULES.items():
                kind = type("Table", (ShopTable,), {"rows_of": rows_of, "scores": scores})
                table = kind(lab.worlds(RUNS), lab.settings.steps, lab.stream("table"))
                complete(table.play())
                print(f"{rows}, {rule}: {estimate(table.regret).text(0)}", flush=True)


if __name__ == "__main__":
    main()
