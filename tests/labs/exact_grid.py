"""Maps solved in exact fractions, from the rules in the manual, with none of the product's code."""

from fractions import Fraction

MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def snake(side, first="+1", last="S", floor="."):
    """A corridor that winds from `first`, at the top left, to `last`."""
    rows = [[floor] * side for _ in range(side)]
    for y in range(1, side, 2):
        rows[y] = ["#"] * side
        rows[y][-1 if y % 4 == 1 else 0] = floor
    rows[0][0] = first
    rows[-1][-1 if (side - 1) % 4 < 2 else 0] = last
    return rows


def text(cells):
    return "\n".join(map(" ".join, cells))


def outcomes(cells, slip, step_reward, reward_on):
    """For each floor square and move: (chance, next floor square or None, reward now, reward a move later)."""
    paid = {
        (y, x): step_reward if cell in ".S" else Fraction(cell.lstrip("~"))
        for y, row in enumerate(cells)
        for x, cell in enumerate(row)
        if cell != "#"
    }
    floor = {square for square in paid if cells[square[0]][square[1]][0] in ".S~"}

    def going(square, dy, dx, chance):
        to = (square[0] + dy, square[1] + dx)
        to = to if to in paid else square
        if reward_on == "entry":
            return chance, to if to in floor else None, paid[to], 0
        return chance, to if to in floor else None, paid[square], 0 if to in floor else paid[to]

    return {
        square: {
            move: [
                going(square, *way)
                for way in ((dy, dx, 1 - slip), (dx, dy, slip / 2), (-dx, -dy, slip / 2))
                if way[2]
            ]
            for move, (dy, dx) in MOVES.items()
        }
        for square in sorted(floor)
    }


def evaluate(chosen, gamma):
    """Gaussian elimination, with a dict for each row. The key None holds the constant."""
    rows = {}
    for square, ways in chosen.items():
        row = rows[square] = {None: 0}
        for chance, to, now, later in ways:
            row[None] += chance * (now + gamma * later)
            if to:
                row[to] = row.get(to, 0) + gamma * chance
    order = list(rows)
    for index, square in enumerate(order):
        stay = rows[square].pop(square, 0)
        rows[square] = {key: Fraction(share) / (1 - stay) for key, share in rows[square].items()}
        for other in order[index + 1 :]:
            if (weight := rows[other].pop(square, None)) is not None:
                for key, share in rows[square].items():
                    rows[other][key] = rows[other].get(key, 0) + weight * share
    values = {None: 1}
    for square in reversed(order):
        values[square] = sum(share * values[key] for key, share in rows[square].items())
    return values | {None: 0}


def solve(cells, policy, *, gamma, slip, step_reward, reward_on, objective, method):
    """Each floor square's value and best moves. `policy` is only where the search begins."""
    gamma, sign = Fraction(gamma), 1 if objective == "max" else -1
    model = outcomes(cells, Fraction(slip), Fraction(step_reward), reward_on)
    policy = {(y, x): policy[y][x] for y, x in model}
    while True:
        chosen = {square: moves[policy[square]] for square, moves in model.items()}
        if method == "random":
            chosen = {
                square: [(p / 4, *rest) for ways in moves.values() for p, *rest in ways]
                for square, moves in model.items()
            }
        values, best = evaluate(chosen, gamma), {}
        for square, moves in model.items():
            q = {
                move: sign
                * sum(p * (now + gamma * (later + values[to])) for p, to, now, later in ways)
                for move, ways in moves.items()
            }
            best[square] = [move for move in q if q[move] == max(q.values())]
        worse = [square for square in model if policy[square] not in best[square]]
        if method == "random" or not worse:
            return values, best
        policy |= {square: best[square][0] for square in worse}
