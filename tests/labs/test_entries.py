"""The casino's agents and a race's rivals are written by the same rules."""

import pytest

from rltui.common.errors import InputError
from rltui.labs.qlearn.settings import QLearnSettings
from rltui.labs.slots.settings import SlotsSettings, parse_entrant


def agents(given):
    return [entrant.name for entrant in SlotsSettings().changed({"agents": given}).line_up()]


def rivals(given):
    return list(QLearnSettings().changed({"rivals": given}).rivals)


@pytest.fixture(
    params=[
        (agents, {"one": "greedy", "two": "random", "size": "step_size", "flag": "try_each_first"}),
        (rivals, {"one": "sarsa", "two": "dyna-q", "size": "alpha", "flag": "shrink_alpha"}),
    ],
    ids=["slots", "qlearn"],
)
def lab(request):
    return request.param


def full_width(text):
    return "".join("\u3000" if each == " " else chr(ord(each) + 0xFEE0) for each in text)


@pytest.mark.parametrize(
    "respell",
    [
        str,
        str.upper,
        full_width,
        lambda text: text.split(", "),
        lambda text: text.replace("=", " = ").replace("0.25", "1 / 4").split(),
        lambda text: text.replace("_", "-"),
        lambda text: text.replace(" ", ","),
        lambda text: text.replace(", ", "、"),
        lambda text: text.replace(", ", ";"),
        lambda text: text.replace("0.25", "0,25"),
        lambda text: text.replace("0.25", "25 %"),
    ],
)
def test_a_line_up_may_be_spelled_in_many_ways(lab, respell):
    read, words = lab
    text = respell("{one} {flag}=on {size}=0.25, {two}".format(**words))
    assert read(text) == ["{one} {size}=0.25 {flag}=true".format(**words), words["two"]]


@pytest.mark.parametrize(
    ("typed", "meant"), [("1", "true"), ("Yes", "true"), ("開", "true"), ("off", "false"), ("0", "false")]
)  # fmt: skip
def test_a_switch_takes_any_yes_or_no(lab, typed, meant):
    read, words = lab
    start = "{one} {flag}=".format(**words)
    assert read(start + typed) == [start + meant]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("{one} {size}=0.1 {size}=0.9", "{one}: {size} is given twice"),
        ("{one} {size}=2", "{one}: {size} must be a number from 0 to 1"),
        ("{one} {size}=on", "is not a number"),
        ("{one} {flag}=maybe", "{flag} must be one of"),
        ("{one} {size}e=1", "Did you mean “{size}”"),
        ("{one} runs=5", "can't have its own runs"),
        ("{size}=1 {one}", "Put a name before “{size}=1”"),
    ],
)
def test_both_labs_refuse_alike(lab, text, problem):
    read, words = lab
    with pytest.raises(InputError, match=problem.format(**words)):
        read([text.format(**words)])


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        (["epsilon=0.01"], "Write epsilon:0.01, with a colon"),
        (["greedy", "UCB = 2"], "Write ucb:2, with a colon"),
        (["greedy=1"], "greedy takes no number"),
        (["greedy initial 5"], "then initial= and a value"),
        (["greedy step-size:0.1"], "then step_size= and a value"),
        (["ucb initial=5"], "ucb: It can't have its own initial, only step_size, try_each_first"),
        ([3], "a list such as"),
    ],
)
def test_a_miswritten_bandit_is_told_what_to_write(given, problem):
    with pytest.raises(InputError, match=problem):
        agents(given)


@pytest.mark.parametrize("text", ["", "greedy ucb"])
def test_an_agent_is_built_from_one_name(text):
    with pytest.raises(InputError, match="Name one agent"):
        parse_entrant(text)


def test_a_dial_is_not_rounded_and_twins_both_play():
    line_up = SlotsSettings().changed({"agents": ["softmax : 1/3"] * 2}).line_up()
    assert [entrant.number for entrant in line_up] == [1 / 3, 1 / 3]
