"""Teleports, wind, bumps and back-to-start squares: how they are written, and what they do."""

import random

import gymnasium
import pytest

from rltui.common.errors import InputError
from rltui.labs import lab_class
from rltui.labs.scenes import load_scene
from rltui.labs.world.settings import MapSettings
from rltui.rl.mdp import outcomes
from rltui.worlds.maps.world import MOVES
from tests.worlds.plain_maps import random_map, random_settings


def settings_with(map_, **settings):
    return MapSettings().changed({"map": map_, **settings})


def bundled(name):
    return load_scene(lab_class("grid"), name).world()


def step(world, x, y, move):
    """The square reached and the reward, as an agent meets them."""
    mdp = world.played
    (outcome,) = outcomes(mdp, world.layout.state(x, y), MOVES.index(move))
    return world.layout.square(mdp.next_state[outcome]), world.shown(mdp.reward[outcome])


@pytest.mark.parametrize("seed", range(150))
def test_the_builder_agrees_with_the_plain_rules(seed):
    rng = random.Random(seed)
    plain, settings = random_map(rng), random_settings(rng)
    world = settings_with(plain.text, **settings).world()
    mdp, places = world.mdp, [tuple(place) for place in world.layout.places.tolist()]
    assert places == [place for place, kind in plain.kind.items() if kind != "wall"]
    assert world.standing.tolist() == [plain.kind[place] != "back" for place in places]
    assert world.standing[mdp.next_state[~mdp.terminated]].all()
    assert mdp.start.tolist() == [place == plain.start for place in places]
    for state, place in enumerate(places):
        for action, move in enumerate(MOVES if world.standing[state] else ()):
            chances = {}
            for o in outcomes(mdp, state, action):
                key = (places[mdp.next_state[o]], world.shown(mdp.reward[o]), mdp.terminated[o])
                chances[key] = chances.get(key, 0) + mdp.chance[o]
                gone = world.direction(state, action, o)
                assert world.neighbour[state, gone] == mdp.next_state[o]
            assert chances == pytest.approx(plain.outcomes(place, move, settings))
            events = [] if plain.kind[place] == "exit" else plain.walk(place, move)[1]
            assert world.events(state, action) == events


def test_the_books_cliff_is_gymnasiums():
    world, table = bundled("book-cliff"), gymnasium.make("CliffWalking-v1").unwrapped.P
    mdp = world.played
    assert mdp.start[36] == 1 and (~world.standing).nonzero()[0].tolist() == list(range(37, 47))
    for state in range(37):
        for theirs, move in enumerate(("up", "right", "down", "left")):
            ours = [
                (mdp.chance[o], mdp.next_state[o], mdp.reward[o], mdp.terminated[o])
                for o in outcomes(mdp, state, MOVES.index(move))
            ]
            assert ours == table[state][theirs]


def test_the_windy_gridworld_adds_the_wind_to_the_move():
    world, wind = bundled("windy"), [0, 0, 0, 1, 1, 1, 2, 2, 1, 0]
    steps = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
    for x, y in {(x, y) for x in range(1, 11) for y in range(1, 8)} - {(8, 4)}:
        for move, (across, up) in steps.items():
            there = (min(max(x + across, 1), 10), min(max(y + up + wind[x - 1], 1), 7))
            assert step(world, x, y, move) == (there, -1)


def test_nothing_slips_on_a_pad():
    world = settings_with("A+1 S A'", slip=0.5).world()
    assert {world.direction(0, 2, o) for o in outcomes(world.mdp, 0, 2)} == {2}


@pytest.mark.parametrize(("reward_on", "paid"), [("state", 10 + 0.5 * 4), ("entry", 10 + 4)])
def test_a_teleport_onto_an_exit_pays_both(reward_on, paid):
    world = settings_with("S A+10 # +4A'", gamma=0.5, reward_on=reward_on).world()
    assert step(world, 2, 1, "left") == ((4, 1), paid)


@pytest.mark.parametrize(
    "written",
    [
        "S^ a+10 !-5\n.a’ ↑↑ g",
        "Ｓ＾　Ａ＋１０　！－５\nＡ＇　＾＾　＋１",
        "s^,A+10,!-5\nA′,F^^,+1",
        [["S^", "A+10", "!-5"], ["A'", ".^^", "+1"]],
    ],
)
def test_other_ways_to_write_them(written):
    cells = settings_with(written).world().layout.cells
    assert cells == (("S^", "A+10", "!-5"), ("A'", "^^", "+1"))


def test_a_map_without_spaces_keeps_a_prime_with_its_letter():
    cells = settings_with("SA^!\n#A'v1").world().layout.cells
    assert cells == (("S", "A", "^", "!"), ("#", "A'", "v", "1"))


def test_without_an_s_the_start_is_floor():
    world = settings_with("A' +1\n! A").world()
    assert world.layout.name(world.layout.start) == "(1,2)"


@pytest.mark.parametrize(
    ("map_", "words"),
    [
        ("S . .\n. A+10 +1", "row 2, column 2: “A” is a teleport pad with no landing"),
        ("S W +1", "row 1, column 2: “W” .* # a wall"),
        ("S A A'\n. . A'", "row 2, column 3: A second landing for A"),
        ("S B' +1", "row 1, column 2: B' is a landing with no pad"),
        ("S A #A'", "row 1, column 3: .* can't land on a wall"),
        ("S A !-1A'", "row 1, column 3: .* can't land"),
        ("S 2^ +1", r"row 1, column 2: “2\^”: only floor has wind"),
        ("S A+1^ A'", "row 1, column 2: .* only floor has wind"),
        ("S ^> +1", "row 1, column 2: .* only one way"),
        ("S ^^^^^^^^^^ +1", "row 1, column 2: .* limit of 9"),
        ("S !-2e6 +1", "row 1, column 2: A reward is past the limit"),
        ("# !-1", "row 1, column 2: There is no start"),
        ("S!-1.\n...1", "row 1: “!-1” could be one square or two"),
        *(
            (f"S {cell} +1", "row 1, column 2: .* is not a cell")
            for cell in ("X", "X'", "V", "S'", "G+1", "A10", "A'+10", "A''", "^2", "^S", "~", "!!")
        ),
    ],
)
def test_refusals(map_, words):
    with pytest.raises(InputError, match=words):
        settings_with(map_)


@pytest.mark.parametrize(
    ("map_", "words"),
    [
        ("S A+1A' .", "lands on its own pad"),
        ("S < < +1", "No moves lead from the start"),
        ("S ! +1", "No moves lead from the start"),
        ("S ^ .", "no exit"),
        ("S . !+1", ""),
        ("S A # A' +1", ""),
    ],
)
def test_notices(map_, words):
    told = " ".join(settings_with(map_).notices())
    assert words in told and bool(words) == bool(told)
