import pytest

from rltui.common.errors import InputError
from tests.labs.helpers import open_lab

MATRIX = (("1/3", "2/3", 0), (80, 20, 0), (0.33, 0.66, "-"))


def editor(**settings):
    scene = {"states": ["a", "b", "c"], "looks": ["x", "x", "c"], "start": "B", "matrix": MATRIX}
    return open_lab("chain", **scene | settings)


def edits(lab):
    return lab.settings.differences(lab.opened_with)


def test_an_edit_changes_only_its_row():
    lab = editor()
    lab.do("put", row=1, column=2, chance="1/6")
    lab.do("put", row=1, column=3, chance=50)
    assert edits(lab) == {"matrix": (("1/3", "1/6", 0.5), *MATRIX[1:])}


def test_a_row_of_percentages_can_be_edited():
    lab = editor()
    lab.do("put", row=2, column=1, chance="70", balance=True)
    assert edits(lab) == {"matrix": (MATRIX[0], (0.7, 0.3, 0), MATRIX[2])}


@pytest.mark.parametrize("start", ["B", None, ("1/2", "1/2", 0)])
def test_adding_a_state_and_removing_it_changes_nothing(start):
    lab = editor(start=start)
    lab.do("add_state")
    assert lab.settings.looks == ("x", "x", "c", "4")
    assert lab.settings.matrix[0] == ("1/3", "2/3", 0, 0)
    lab.do("remove_state", state=4)
    assert edits(lab) == {}


def test_removing_a_state_takes_its_look_along():
    lab = editor(matrix=[[1, 0, 0], [0, 40, 60], [95, 5, 0]])
    lab.do("remove_state", state=1)
    assert lab.editor.draft.rows.tolist() == [[1, 0], [0.4, 0.6], [0.05, 0]]
    lab.do("put", row=2, column=2, chance=95)
    assert edits(lab) == {
        "states": ("b", "c"),
        "looks": ("x", "c"),
        "matrix": ((40, 60), (0.05, 0.95)),
    }


def test_the_start_and_a_look_of_its_own_follow_a_new_name():
    lab = editor()
    lab.do("rename", state=2, name="sun")
    lab.do("rename", state=3, name="rain")
    assert edits(lab) == {
        "states": ("a", "sun", "rain"),
        "start": "sun",
        "looks": ("x", "x", "rain"),
    }


def test_states_that_had_no_names_get_none():
    lab = open_lab("chain", matrix=[[1, 0], [0, 1]])
    lab.do("add_state")
    assert edits(lab).keys() == {"matrix"}


@pytest.mark.parametrize("typed", ["101", "150%", "3/2", "-0.1"])
def test_what_is_no_chance(typed):
    with pytest.raises(InputError, match="from 0 to 1"):
        editor().do("put", row=1, column=1, chance=typed)
