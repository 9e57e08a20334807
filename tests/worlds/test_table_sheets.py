"""A table as spreadsheets and programs save it."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rltui.worlds.tables import sheet, table
from tests.worlds.table_helpers import ROBOT, opened, refusal, rows_of, settings

HEADER = "state,action,next state,chance,reward\n"
BODY = (
    "high,search,high,0.7,3\nhigh,search,low,0.3,3\nlow,recharge,high,1,0\nlow,search,flat,1,-3.5\n"
)
PLAIN = HEADER + BODY
LINES = PLAIN.splitlines()


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        PLAIN.replace(",", "\t"),
        PLAIN.replace(",", " , "),
        PLAIN.replace(",", "，"),
        "s a s' p r\n" + BODY.replace(",", "   "),
        "sep=;\n" + PLAIN.replace(",", ";").replace(".", ","),
        PLAIN.replace("\n", ",,\n\n,,,,,,\n"),
        PLAIN.replace("0.7", "70%").replace("0.3", "3/10").replace("-3.5", "−3.50"),
        PLAIN.replace("0.7", '"0,7"').replace(",3\n", ",$3\n").replace(",0\n", ",-\n"),
        "".join(f"{n - 1 if n else ''},{line}\n" for n, line in enumerate(LINES)),
        "".join(",".join(f'"{cell}"' for cell in line.split(",")) + "\n" for line in LINES),
        "".join(
            f"| {line.replace(',', ' | ')} |\n"
            for line in [LINES[0], "---,:-:,-,-,--:", *LINES[1:]]
        ),
        "\n".join([*LINES[:3], LINES[0], *LINES[3:]]),
        "# s, a, s′, p, r\n" + BODY,
        "From,Action,To,Probability,Reward ($)\n" + BODY,
        "current_state,action,next_state,prob,reward\n" + BODY,
        'S(t),A(t),S(t+1),"P(s\'|s,a)",R(t+1)\n' + BODY,
        "狀態,動作,下一個狀態,機率,回饋值\n" + BODY,
        "目前狀態（s）,行動,下一狀態,轉移機率,獎勵\n" + BODY,
    ],
)
def test_the_same_table_however_it_is_saved(text):
    assert opened(text) == (settings(transitions=ROBOT), [])


@given(
    st.permutations(range(5)),
    st.sampled_from(",;\t|"),
    st.text("ab ,;'\"=|貓", min_size=1).filter(str.strip),
)
def test_columns_come_in_any_order_and_names_hold_anything(order, separator, name):
    rows = [[name.strip() if cell == "low" else cell for cell in row] for row in ROBOT]
    text = io.StringIO()
    lines = ([row[column] for column in order] for row in [LINES[0].split(","), *rows])
    csv.writer(text, delimiter=separator).writerows(lines)
    assert opened(text.getvalue())[0] == settings(transitions=rows)


@pytest.mark.parametrize(
    "text",
    [
        "s,a,next,p,r\n0,0,1.0,1,0\n1,0.0,2.0,1,5\n",
        "s;a;next;p;r\n0;0;1,0;1;0\n1;0;2;1,0;5,0\n",
        "# s a next p r\n0.000e+00 0.000e+00 1.000e+00 1.000e+00 0.000e+00\n1.000e+00 0.000e+00 2.000e+00 1.000e+00 5.000e+00\n",
    ],
)
def test_numbers_as_names(text):
    assert rows_of(opened(text)[0].world()) == [["0", "0", "1", 1, 0], ["1", "0", "2", 1, 5]]


def test_squares_named_with_commas_stay_apart():
    world = opened("s;a;next;p;r\n0,0;up;1,0;1;0\n1,0;up;1,1;1;0\n")[0].world()
    assert world.states == ["0,0", "1,0", "1,1"]


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (
            "My robot\ngamma,0.5\n" + PLAIN,
            "Lines left out: 1, 2. γ and the start are given with --set.",
        ),
        (PLAIN + "# low,wait,low,1,0\nFrom the book\n", "Lines left out: 6, 7."),
        (
            HEADER.replace("\n", ",note\n") + BODY.replace("3.5", "3.5,ouch"),
            "Columns left out: note.",
        ),
    ],
)
def test_what_is_left_out_is_told(text, notice):
    made, (told,) = opened(text)
    assert made == settings(transitions=ROBOT)
    assert notice in told


def test_a_column_of_ends_is_taken_only_where_it_changes_nothing():
    header = "s,a,next,p,r,done\n0,0,1,1,5,True\n"
    assert opened(header + "1,0,1,1,0,True\n")[1] == []
    assert "line 2: It is marked as an end, but “1”" in refusal(
        opened, header + "1,0,0,1,0,False\n"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER, "The table is empty"),
        (BODY, "A table needs a header"),
        ("0,0,1,1,0\n1,0,2,1,5\n", "A table needs a header"),
        ("from,to,chance\na,b,1\n", "line 1: No column is headed “action”"),
        (PLAIN.replace("reward", "Cost ($)"), "“reward”, and add --set objective=min."),
        (PLAIN.replace("reward", "gain"), "No column is headed “reward”. A table needs"),
        ("", "The file is empty. A table needs a header"),
        (",,,\n\n", "The file is empty"),
        (PLAIN.replace(",", "   "), "write next_state as one word"),
        (PLAIN.replace("chance", "p(s'|s,a)"), "line 1: The heading “p(s'|s” is cut short. Put"),
        (PLAIN.replace("next state", "state"), "Two columns are headed as the state"),
        (PLAIN.replace("0.3", "0,3"), "line 3: It has 6 cells, but the header has 5. Put quotes"),
        (PLAIN.replace(",1,0", ",1"), "line 4: It has 4 cells, but the header has 5."),
        (PLAIN.replace(",1,0", ",1,"), "line 4, reward: The cell is empty"),
        (PLAIN.replace("\nlow,s", "\n\n\n,s"), "line 7, state: The name is empty"),
        (
            PLAIN.replace("0.3", "0.2"),
            "line 2 (state “high”, action “search”): The chances add up to 0.9",
        ),
        (PLAIN.replace("0.3", "#DIV/0!"), "line 3, chance: “#DIV/0!” is not a number"),
        (PLAIN.replace("0.3", "3-Oct"), "line 3, chance: “3-Oct” is not a number"),
        (PLAIN.replace("-3.5", "NaN"), "line 5, reward: A reward is a number"),
        (PLAIN.replace("-3.5", '"-1,000"'), "line 5, reward: “1,000” can be read two ways"),
        (
            PLAIN.replace(",", ";").replace(".", ",").replace("-3,5", "1.000"),
            "line 5, reward: “1.000” can be read two ways",
        ),
        (PLAIN.replace("chance,reward", "reward,chance"), "Are chance and reward swapped?"),
    ],
)
def test_a_bad_sheet_is_refused_by_line_and_cause(text, message):
    assert message in refusal(opened, text)


def with_columns(headings, *cells):
    return "".join(f"{line}{more}\n" for line, more in zip(LINES, [headings, *cells], strict=True))


@pytest.mark.parametrize("reward", ["-1,000", "-1,500", "-3,5", "1,234.5", "1,000,000"])
@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        with_columns(",", ",", ",", ",", ""),
        with_columns(",note", "", "", "", ""),
        with_columns(",note", ",", ",", ",", ","),
        with_columns(",note", ",a", ",b", ",c", ""),
        with_columns(",note", ",a", ",b", ",c", ",d"),
        with_columns(",done", ",0", ",0", ",0", ""),
        with_columns(",seen", ",7", ",8", ",9", ",6"),
        with_columns(",seen,note", ",7", ",8", ",9", ",6"),
        "s,a,p,r,next\n\n\na,go,1,0,b\nb,go,1,-3.5,c\n",
        "s,a,p,r,next,note\n\n\na,go,1,0,b\nb,go,1,-3.5,c\n",
    ],
)
def test_a_reward_that_spills_is_refused(text, reward):
    opened(text)
    told = refusal(opened, text.replace("-3.5", reward))
    assert told.startswith("line 5: ")
    assert "cut in two" in told or "has a comma" in told


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("s,a,next,p,r,note\na,go,b,1,0,-2\nb,go,c,1,5\n", "line 2: “-2” in column 6"),
        ("s,a,next,p,r,note\na,go,b,1,1,000\n", "line 2: “000” in column 6"),
        ("s a next p r note\na go b 1 5\nb go c 1 -1 500\n", "line 3: “500” in column 6"),
    ],
)
def test_other_spills(text, message):
    assert message in refusal(opened, text)


@pytest.mark.parametrize(
    "text",
    [
        with_columns(",seen", ",7", ",8", ",900", ",6"),
        with_columns(",done", ",", ",", ",", ",1"),
        with_columns(",", ",", ",a remark", ",", ","),
        with_columns(",sum", ",1", ",", ",1", ",1"),
        with_columns(",samples", ",70", ",30", ",n/a", ",9"),
        with_columns(",gamma", ",0.9", ",", ",", ","),
        with_columns(",,sum", ",,1", ",,", ",,1", ",,1"),
        with_columns(",sum", ",1", ",", ",1", ",1").replace(",", "\t"),
    ],
)
def test_columns_that_nothing_spilt_into(text):
    assert opened(text)[0] == settings(transitions=ROBOT)


def test_a_title_brings_no_advice_on_settings():
    assert opened("My robot\n" + PLAIN)[1] == ["Lines left out: 1."]


def test_a_workbook_is_named_as_one():
    assert "A workbook can't be read" in refusal(opened, "PK", "table.XLSX")


def test_too_many_lines_are_refused_unread_but_blank_ones_do_not_count(monkeypatch):
    for module in (sheet, table):
        monkeypatch.setattr(module, "MOST_TRANSITIONS", 4)
    assert opened("A title\n" + PLAIN + ",,,,\n" * 9)[0] == settings(transitions=ROBOT)
    assert "is past the limit of 4" in refusal(opened, PLAIN + "a,b\n" * 99)


@pytest.mark.parametrize(
    "text", [".,.,.,1,-1\nS,#,.,1,-1\n", "S . . +1", "0,0,0,0,1\n0,0,0,0,-1\n"]
)
def test_a_map_is_still_a_map(text):
    assert opened(text)[0].is_map


def test_a_scene_under_another_suffix_is_not_taken_for_a_sheet():
    text = f"transitions = [\n# state, action, next state, chance, reward\n{str(ROBOT)[1:]}"
    assert opened(text, "robot.txt")[0] == settings(transitions=ROBOT)
