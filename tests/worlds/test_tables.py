"""A table in TOML: what it means, and how a bad one is refused."""

import json
import math
import tomllib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rltui.common.language import speaking
from rltui.worlds.maps.world import MapWorld
from rltui.worlds.tables import rows as table_rows
from rltui.worlds.tables import table, toml
from tests.worlds.table_helpers import ROBOT, opened, refusal, rows_of, settings


def robot_with(row, column, cell):
    rows = [list(cells) for cells in ROBOT]
    rows[row - 1][column] = cell
    return rows


def test_names_count_in_the_order_in_which_they_first_appear():
    rows = [["a", "y", "c", 1, 0], ["b", "x", "d", 1, 0], ["c", "x", "b", 1, 0]]
    world = settings(transitions=rows).world()
    assert (world.states, world.actions) == (["a", "c", "b", "d"], ["y", "x"])
    assert world.mdp.start.tolist() == [1, 0, 0, 0]
    assert world.mdp.allowed.tolist() == [[True, False], [False, True], [False, True], [False] * 2]
    assert world.mdp.terminated.tolist() == [False, False, True]


def test_one_next_state_may_appear_twice_and_an_impossible_one_is_left_out():
    rows = [["a", "bet", "end", 0.5, -1], ["a", "bet", "end", 0.5, 1], ["a", "bet", "a", 0, 9]]
    assert rows_of(settings(transitions=rows).world()) == rows[:2]


def test_names_that_look_exactly_alike_are_one():
    world = settings(transitions=[["caf\xe9 1", "stay", "cafe\u0301\xa01", 1, 0]]).world()
    assert world.states == ["café 1"]


def test_a_number_is_one_name_however_it_is_written():
    rows = [[1, 0, "2.0", 1, 0], [2.0, "0", "1", 0.5, 0], ["2", 0.0, "01", 0.5, 0]]
    world = settings(transitions=rows, start=2.0).world()
    assert (world.states, world.actions) == (["1", "2", "01"], ["0"])
    assert world.mdp.start.tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    ("written", "meant", "notice"),
    [
        (["1/4", "3/4"], [0.25, 0.75], None),
        (["25%", 0.75], [0.25, 0.75], None),
        (["0,25", "７５％"], [0.25, 0.75], None),
        ([0.1] * 10, [0.1] * 10, None),
        ([0.7, 99.3], [0.007, 0.993], "Read as percentages"),
        (["95%", 5], [0.95, 0.05], "Read as percentages"),
        ([0.33] * 3, [pytest.approx(1 / 3)] * 3, "Rescaled to add up to exactly 1"),
        ([0.8, 0.2, 1 - 0.8 - 0.2], [0.8, 0.2], "A rounding error just below 0 was read as 0"),
    ],
)
def test_chances_are_read_as_in_a_chain(written, meant, notice):
    made = settings(transitions=[["a", "go", "end", chance, 0] for chance in written])
    assert made.world().mdp.chance.tolist() == meant
    assert [told.partition(": row ")[0] for told in made.notices()] == ([notice] if notice else [])


def test_one_notice_covers_every_rounded_action_and_follows_the_language():
    made = settings(transitions=[[s, "go", "end", 0.333, 0] for s in "abc" for _ in range(3)])
    (notice,) = made.notices()
    assert "and 2 more" in notice
    with speaking("zh-TW"):
        assert "狀態「a」" in made.notices()[0]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "The table is empty"),
        ("robot.csv", "Write a list of rows"),
        (ROBOT[0], "row 1: “high” is not a row"),
        ([*ROBOT, ["low", "wait", "low", 1]], "row 5: It has 4 entries"),
        ([*ROBOT, {"state": "low"}], "row 5: “{'state': 'low'}” is not a row"),
        (
            robot_with(2, 3, 0.2),
            "row 1 (state “high”, action “search”): The chances add up to 0.9.",
        ),
        (robot_with(3, 3, 0), "row 3 (state “low”, action “recharge”): The chances add up to 0."),
        (robot_with(2, 1, "Search"), "“Search” and “search” count as two names."),
        ([*ROBOT, ROBOT[2]], "add up to 2."),
        (robot_with(2, 3, -0.3), "row 2 (state “high”, action “search”): A chance is from 0 to 1"),
        (robot_with(3, 3, 1.5), "not 1.5"),
        (robot_with(2, 3, math.nan), "not nan"),
        (robot_with(2, 3, 10**400), "row 2"),
        (robot_with(3, 3, True), "row 3, chance: “true” is not a number"),
        (robot_with(2, 3, "1/0"), "row 2, chance: “1/0” is not a number"),
        (robot_with(2, 4, math.inf), "row 2, reward: A reward is a number from"),
        (robot_with(2, 4, math.nan), "row 2, reward: A reward is a number from"),
        (robot_with(4, 4, -1e10), "row 4, reward: A reward is a number from"),
        (robot_with(4, 4, "1,000"), "row 4, reward: “1,000” can be read two ways"),
        (robot_with(4, 4, [1]), "row 4, reward: “[1]” is not a number"),
        (robot_with(3, 0, " "), "row 3, state: The name is empty"),
        (robot_with(3, 1, ""), "row 3, action: The name is empty"),
        (robot_with(3, 2, [1, 2]), "row 3, next state: “[1, 2]” is not a name"),
        (robot_with(3, 2, math.nan), "row 3, next state: “nan” is not a name"),
        ([[1, "go", True, 1, 0]], "row 1, next state: “true” is not a name"),
        (robot_with(1, 0, "x" * 201), "at most 200 characters"),
        ([[s, a, to, r, p] for s, a, to, p, r in ROBOT], "Are chance and reward swapped?"),
        ([[s, a, p, to, r] for s, a, to, p, r in ROBOT], "Are next state and chance swapped?"),
        ([[s, to, a, p, r] for s, a, to, p, r in ROBOT], "Are action and next state swapped?"),
    ],
)
def test_a_bad_table_is_refused_by_row_and_cause(rows, message):
    said = refusal(settings, transitions=rows)
    assert message in said
    assert ("swapped" in said) == ("swapped" in message)


def test_a_name_cannot_reach_the_terminal_through_a_message():
    said = refusal(settings, transitions=[["\x1b[2J{0}", "{x}", "b", 0.5, 0]])
    assert "\x1b" not in said
    assert "{0}" in said


@pytest.mark.parametrize(
    ("rows", "notice"),
    [
        (
            robot_with(2, 2, "Low"),
            "row 2: “Low” has no rows, so it ends the episode. Did you mean “low”?",
        ),
        (robot_with(3, 2, "high "), "row 3: “high ” has no rows"),
        (robot_with(4, 1, "Search"), "row 4: “Search” and “search” count as two actions"),
        ([["a", "b", "go", 1, 0], ["b", "a", "go", 1, 0]], "Are two columns swapped?"),
    ],
)
def test_a_probable_slip_gets_a_notice(rows, notice):
    (told,) = settings(transitions=rows).notices()
    assert notice in told


def test_states_that_differ_by_case_and_both_have_rows_are_meant():
    assert not settings(transitions=[["a", "go", "A", 1, 0], ["A", "go", "a", 1, 0]]).notices()


@pytest.mark.parametrize(
    ("start", "chances"),
    [
        ("low", [0, 1, 0]),
        ({"low": "1/4", "high": "75%"}, [0.75, 0.25, 0]),
        ({"low": 50, "flat": 50}, [0, 0.5, 0.5]),
        ({"high": 0.33, "low": 0.33, "flat": 0.33}, [1 / 3] * 3),
    ],
)
def test_the_start(start, chances):
    assert settings(transitions=ROBOT, start=start).world().mdp.start == pytest.approx(chances)


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ("hihg", "start: There is no state “hihg”. Did you mean “high”?"),
        ({"high": 0.5, "zzz": 0.5}, "Choose from: high, low, flat."),
        ({"high": 0.5, "low": 0.2}, "start: The chances add up to 0.7"),
        ({"high": 1.5, "low": -0.5}, "start: A chance is from 0 to 1"),
        ({"high": "most"}, "“most” is not a number"),
        ([0.5, 0.5], "start: Write a state's name"),
        ({}, "start: Write a state's name"),
    ],
)
def test_a_bad_start(start, message):
    assert message in refusal(settings, transitions=ROBOT, start=start)


def test_seeking_the_least_negates_the_rewards_only_inside():
    world = settings(transitions=ROBOT, objective="min").world()
    assert sorted(world.mdp.reward) == [-3, -3, 0, 3.5]
    assert sorted(world.shown(world.mdp.reward)) == [-3.5, 0, 3, 3]


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"map": "S +1", "transitions": ROBOT}, "Give map or transitions, not both"),
        ({"gym": "Taxi-v4", "transitions": ROBOT}, "Give transitions or gym, not both"),
        ({"transitions": ROBOT, "slip": 0}, "slip goes with map"),
        ({"gym": "Taxi-v4", "step_reward": -1}, "step_reward goes with map"),
        ({"transitions": ROBOT, "gym_options": {}}, "gym_options goes with gym"),
        ({"start": "high"}, "start goes with transitions / gym"),
    ],
)
def test_a_scene_has_one_world_and_only_its_keys(values, message):
    assert message in refusal(settings, **values)


def test_another_world_inherits_only_gamma():
    robot = settings(transitions=ROBOT, start="low", title="Robot", gamma=0.5)
    for world in ({"transitions": [[1, 1, 2, 1, 0]]}, {"gym": "Taxi-v4"}, {"map": "S +1"}):
        assert robot.changed(world) == settings(gamma=0.5, **world)
    assert isinstance(robot.changed({"map": "S +1"}).world(), MapWorld)
    icy = settings(slip=0.2, title="Icy")
    assert icy.changed({"transitions": ROBOT}) == settings(transitions=ROBOT)
    assert icy.changed({"map": "S +1"}) == settings(map="S +1", slip=0.2, title="Icy")


def test_each_kind_of_world_hides_the_others_settings():
    assert set(settings().unused()) == {"transitions", "start", "gym", "gym_options"}
    unused = set(settings(transitions=ROBOT).unused())
    assert {"map", "slip", "gym"} <= unused
    assert not unused & {"gamma", "objective", "start", "transitions"}


def test_turning_gamma_leaves_the_rows_alone(monkeypatch):
    before = settings(transitions=ROBOT, start={"high": 0.5, "low": 0.5}, objective="min")
    old = before.world().mdp
    monkeypatch.setattr(table_rows, "table_of", None)
    monkeypatch.setattr(np, "array_equal", None)
    after = before.changed({"gamma": 0.5})
    assert after.differences(before) == {"gamma": 0.5}
    assert [k for k, v in vars(after.world().mdp).items() if v is not vars(old)[k]] == ["gamma"]


@pytest.mark.parametrize(
    ("limit", "most", "message"),
    [
        ("MOST_STATES", 2, "states: 3 is past the limit of 2"),
        ("MOST_TRANSITIONS", 3, "rows: 4 is past the limit of 3"),
        ("MOST_PAIRS", 5, "states × actions: 6 is past the limit of 5"),
    ],
)
def test_each_limit_holds_exactly(monkeypatch, limit, most, message):
    monkeypatch.setattr(table, limit, most)
    assert message in refusal(settings, transitions=ROBOT)
    monkeypatch.setattr(table, limit, most + 1)
    assert settings(transitions=ROBOT).world()


def test_a_refusal_counts_the_states_truly(monkeypatch):
    monkeypatch.setattr(table, "MOST_STATES", 10)
    rows = [[n, "go", n + 1, 1, 0] for n in range(99)]
    assert "states: 100 is past" in refusal(settings, transitions=rows)


def test_only_a_table_gets_the_larger_file_limit():
    rows = "".join(f'["state {n}", "go", "state {n + 1}", 1, -1],\n' for n in range(60_000))
    assert len(opened(f"transitions = [\n{rows}]", "long.toml")[0].world().states) == 60_001
    padding = "#" * 2**21 + "\n"
    assert "limit of 2 MB" in refusal(opened, padding + 'map = "S +1"', "map.toml")
    assert "limit of 2 MB" in refusal(opened, f"{padding}transitions = {ROBOT}", "padded.toml")


def test_too_many_rows_are_refused_unparsed(monkeypatch):
    monkeypatch.setattr(table, "MOST_TRANSITIONS", 10)
    text = "transitions = [" + "[1, 1, 1, 1, what]," * 11
    assert "rows: 11 is past" in refusal(opened, text, "long.toml")


@pytest.mark.parametrize(
    "text",
    [
        "transitions = []",
        'transitions=[["a","b","c",1,0]]\ngamma = 0.5',
        '"transitions" = [ # it\'s "odd" ]\n["a # b", "]", "[", 1, 0], # note\n  # ["x"],\n]',
        "transitions = [['a', \"b's\", 'c\\d', +1, 1_000], [1, 2, 3, nan, 0x10]]",
        'transitions = [["a\\"", "\\u00e9\\U0001F600", """c""", 1.0, -0.0, 1e3]]',
        'transitions = [["a", # why\n "b", "c", 1, 0,],]',
        'transitions = [[[1, 2], "b", "c", 1, 0]]',
        'title = """\ntransitions = [["a", "b", "c", 1, 0]]\n"""',
        'title = """\ntransitions = [["a", "b", "c", 1, 0]]\n"""\ntransitions = []',
        '[start]\ntransitions = [["a", "b", "c", 1, 0]]',
    ],
)
def test_the_quick_reading_agrees_with_tomllib(text):
    assert repr(toml.parse_scene(text)) == repr(tomllib.loads(text))


NAMES = st.text("ab #'\"\\[],\n\t\x7f貓😀", min_size=1, max_size=5)


@given(st.lists(st.tuples(NAMES, NAMES, st.floats(-9, 9)), max_size=4), NAMES)
def test_the_quick_reading_agrees_with_tomllib_on_any_names(rows, remark):
    remark = json.dumps(remark)[1:-1].replace("\x7f", "")
    lines = [f"[{toml.quoted(a)}, {toml.quoted(b)}, {x!r}], # {remark}\n" for a, b, x in rows]
    text = f"transitions = [\n# {remark}\n{''.join(lines)}]"
    assert toml.parse_scene(text) == tomllib.loads(text) == {"transitions": [*map(list, rows)]}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('transitions = [\n["a", "b", "c", 1, 0]\n["a", "c", "c", 1, 0],\n]', 3),
        ('transitions = [\n["a", "b", "c", 1, 0],\n["a", "c", c, 1/2, 0],\n]', 3),
        ('transitions = [\n["a", "b", "c", 1, 0],\n]\ngamma = = 1', 4),
    ],
)
def test_bad_toml_is_found_on_its_own_line(text, line):
    assert f"line {line}" in refusal(opened, text, "bad.toml")


@pytest.mark.parametrize(
    ("numbers", "advice"),
    [
        ("1/2, 0", 'fraction or percentage: "1/2".'),
        ("50%, 0", 'fraction or percentage: "50%".'),
        ("1, -1,000", "write numbers like 1000 and 0.5."),
        ("1, -1,500", "write numbers like 1000 and 0.5."),
        ("1, x", "x]]"),
    ],
)
def test_numbers_that_toml_does_not_have(numbers, advice):
    text = f'# 1/3\ntransitions = [["a", "go 1/4", "b", {numbers}]]'
    assert refusal(opened, text, "table.toml").endswith(advice)


def test_a_list_of_names_is_refused_with_where_names_go():
    assert "in its rows" in refusal(settings, transitions=ROBOT, state_names=["high", "low"])


def test_a_start_that_is_terminal_is_told():
    (told,) = settings(transitions=ROBOT, start="flat").notices()
    assert told.startswith("The start, “flat”, has no rows")
    assert settings(transitions=ROBOT, start={"flat": 0.5, "low": 0.5}).notices() == []
