"""A Markov chain. `matrix[source][target]` is the chance of going from one state to another."""

from numpy.random import Generator

from rltui.rl.choosing import draw

Chances = list[float]
Matrix = list[Chances]


def run_chain(
    state: int, distribution: Chances, crowd: list[int], matrix: Matrix, steps: int, rng: Generator
) -> tuple[int, Chances, list[int]]:
    """Follow one thrower, the exact chances, and a crowd of throwers."""
    for _ in range(steps):
        state = throw(state, matrix, rng)
        distribution = chain_step(distribution, matrix)
        crowd = crowd_step(crowd, matrix, rng)
    return state, distribution, crowd


def throw(state: int, matrix: Matrix, rng: Generator) -> int:
    """One thrower's next state. Only the current state's row matters."""
    return draw(matrix[state], rng)


def chain_step(distribution: Chances, matrix: Matrix) -> Chances:
    """S·T: each state's chance flows out along its row."""
    states = range(len(matrix))
    following = [0.0 for _ in states]
    for source in states:
        for target in states:
            following[target] += distribution[source] * matrix[source][target]
    return following


def crowd_step(crowd: list[int], matrix: Matrix, rng: Generator) -> list[int]:
    """Everyone throws once. `crowd[state]` is how many stand there."""
    states = range(len(matrix))
    following = [0 for _ in states]
    for source in states:
        landed = throw_many(crowd[source], matrix[source], rng)
        for target in states:
            following[target] += landed[target]
    return following


def throw_many(throws: int, chances: Chances, rng: Generator) -> list[int]:
    """Have numpy make that many throws, and count where they land."""
    landed: list[int] = rng.multinomial(throws, chances).tolist()
    return landed
