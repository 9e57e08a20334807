from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rltui.common.errors import InputError
from rltui.labs.chain.sheet import read_sheet
from tests.labs.helpers import open_lab

MATRIX = [[0.9, 0.1], [0.25, 0.75]]
NAMED = {
    "clean": ",sun,rain\nsun,0.9,0.1\nrain,0.25,0.75\n",
    "mark and CRLF": "\ufeff,sun,rain\r\nsun,0.9,0.1\r\nrain,0.25,0.75\r\n",
    "tabs": "\tsun\train\nsun\t0.9\t0.1\nrain\t0.25\t0.75",
    "decimal commas": ";sun;rain\nsun;0,9;0,1\nrain;0,250;0,750\n",
    "quoted decimal commas": ',sun,rain\nsun,"0,9","0,1"\nrain,"0,25","0,75"\n',
    "percentages and fractions": "from/to,sun,rain\nsun,90%,10 %\nrain,1/4,3/4\n",
    "a title and empty rows": "Weather, by season,,\n,,\n\n,sun,rain\nsun,0.9,0.1\n,,\nrain,0.25,0.75\nSource: me\n",
    "a title with a year": "Year,2024\nstate,sun,rain\nsun,0.9,0.1\nrain,0.25,0.75\n",
    "columns swapped, in capitals": ",RAIN, Sun \nsun,0.1,0.9\nrain,0.75,0.25\n",
    "a row of units": "from,sun,rain\n-,chance,chance\nsun,0.9,0.1\nrain,0.25,0.75\n",
    "an empty column of notes": ",sun,rain,notes\nsun,0.9,0.1,\nrain,0.25,0.75,\n",
    "names last": "sun,rain,state\n0.9,0.1,sun\n0.25,0.75,rain\n",
    "no corner cell": "sun,rain\nsun,0.9,0.1\nrain,0.25,0.75\n",
    "names on top only": "sun,rain\n0.9,0.1\n0.25,0.75\n",
    "names at the left only": "sun,0.9,0.1\nrain,0.25,0.75\n",
    "indented, with totals": ",,sun,rain,Total\n,sun,0.9,0.1,1\n,rain,0.25,0.75,1\n,Total,1.15,0.85,2\n",
    "Excel's separator line": "sep=;\n;sun;rain\nsun;0.9;0.1\nrain;0.25;0.75\n",
}


def opened(tmp_path, text):
    path = tmp_path / "chain.csv"
    path.write_bytes(text.encode())
    lab = open_lab("chain", str(path))
    return lab.names, lab.matrix.tolist()


@pytest.mark.parametrize("form", NAMED)
def test_sheets_as_people_save_them(tmp_path, form):
    assert opened(tmp_path, NAMED[form]) == (["sun", "rain"], MATRIX)


@pytest.mark.parametrize(
    ("text", "names", "matrix"),
    [
        ("0.9,0.1\n0.25,0.75", ["1", "2"], MATRIX),
        ("0,9;0,1\n0,25;0,75", ["1", "2"], MATRIX),
        ("0,1\n1,0", ["1", "2"], [[0, 1], [1, 0]]),
        (",1\n1,", ["1", "2"], [[0, 1], [1, 0]]),
        (",1,0\n0,0.1,0.9\n1,0.75,0.25", ["0", "1"], MATRIX),
        (",晴,雨\n晴,０．９,０．１\n雨,0.25,0.75", ["晴", "雨"], MATRIX),
        (",A,a\na,0.1,0.9\nA,0.75,0.25", ["a", "A"], MATRIX),
        (",a,b\na,,1\nb,,1", ["a", "b"], [[0, 1], [0, 1]]),
        ("1", ["1"], [[1]]),
    ],
)
def test_other_names(tmp_path, text, names, matrix):
    assert opened(tmp_path, text) == (names, matrix)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (",sun,rain\nsun,0.9,O.1\nrain,0.25,0.75", "line 2, column 3: “O.1”"),
        (",sun,snow\nsun,0.9,0.1\nrain,0.25,0.75", "line 3: No column is named “rain”"),
        (",a,b,c\na,0.9,0.1,0\nb,0.25,0.75,0", "“c”.* has no row"),
        (",a,a\na,0.9,0.1\nb,0.25,0.75", "named “a”"),
        ("0.5,0.25,0.25\n0.5,0.25,0.25", "2 rows of chances but 3 columns"),
        (",a,b\na,90,10\nb,25,75", "100%"),
        ("", "No rows of chances"),
        (("0," * 299 + "1\n") * 300, "limit of 200"),
    ],
    ids=range(8),
)
def test_refusals_name_the_cause(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        opened(tmp_path, text)


@given(st.lists(st.sampled_from([*',,,;\t\n\n"', "0", "1", "0.5", "a", "b", "total", " ", "%"])))
def test_any_text_gives_a_matrix_or_a_message(pieces):
    with suppress(InputError):
        scene = read_sheet("".join(pieces))
        assert all(len(row) == len(scene["matrix"]) for row in scene["matrix"])
