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
    "spaces": "      sun  rain\nsun   0.9  0.1 \nrain  0.25 0.75\n",
    "spaces and decimal commas": "sun 0,9 0,1\nrain 0,25 0,75\n",
    "pandas, printed": "next   sun  rain\nnow\nsun   0.90  0.10\nrain  0.25  0.75\n",
    "pandas, with its index": ",rain,sun,day\n0,0.1,0.9,sun\n1,0.75,0.25,rain\n",
    "pandas, with only an index": ",sun,rain\n0,0.9,0.1\n1,0.25,0.75\n",
    "an index that skips": "id,State,sun,rain\n4,sun,0.9,0.1\n9,rain,0.25,0.75\n",
    "numpy's header": "# sun rain\n9.0e-01 1.0e-01\n2.5e-01 7.5e-01\n",
    "numpy's header, with commas": "# Made in 2024\n# sun,rain\n0.9,0.1\n0.25,0.75\n",
    "R's write.table": '"sun" "rain"\n"sun" 0.9 0.1\n"rain" 0.25 0.75\n',
    "Markdown": "| | sun | rain |\n|---|--:|--:|\n| sun | 0.9 | 0.1 |\n| rain | 0.25 | 0.75 |\n",
    "prefixes, swapped": ",To_rain,To_sun\nFrom_sun,0.1,0.9\nFrom_rain,0.75,0.25\n",
    "suffixes": ",rain tomorrow,sun tomorrow\nsun today,0.1,0.9\nrain today,0.75,0.25\n",
    "initials, swapped": ",R,S\nsun,0.1,0.9\nrain,0.75,0.25\n",
    "other names on top": ",晴,雨\nsun,0.9,0.1\nrain,0.25,0.75\n",
    "dashes for units": "from,sun,rain\n,-,-\nsun,0.9,0.1\nrain,0.25,0.75\n",
    "margins of any name": ",sun,rain,n,ok\nsun,0.9,0.1,30,1\nrain,0.25,0.75,12,1\nMean,0.575,0.425,,\n",
    "bare percentages": ",sun,rain\nsun,90,10\nrain,25,75\n",
    "bare percentages and a check": ",sun,rain,check\nsun,90,10,1\nrain,25,75,1\n",
    "some percentages marked": ",sun,rain\nsun,90%,10\nrain,25,75\n",
    "counts": ",sun,rain\nsun,18,2\nrain,1,3\n",
    "counts with margins": ",sun,rain,Σ\nsun,18,2,20\nrain,1,3,4\nΣ,19,5,24\n",
    "counts with an unnamed margin": ",sun,rain,\nsun,18,2,20\nrain,1,3,4\n",
    "moves": "From,To,Prob\nsun,sun,0.9\nsun,rain,0.1\nrain,sun,0.25\nrain,rain,0.75\n",
    "moves, no header": "sun sun 9\nrain sun 1\nsun rain 1\nrain Rain 3\n",
    "moves, to first": "n,next,now\n9,sun,sun\n1,rain,sun\n1,sun,rain\n3,rain,rain\n",
    "moves, in Chinese": "明天，今天，次數\nsun，sun，9\nrain，sun，1\nsun，rain，1\nrain，rain，3\n",
    "moves, with more columns": ",a,b,n,p\n0,sun,sun,9,.9\n1,sun,rain,1,.1\n2,rain,sun,1,.25\n3,rain,rain,3,.75\n",
    "moves, with a total": "from,to,n\nsun,sun,9\nsun,rain,1\nrain,sun,1\nrain,rain,3\nTotal,,14\n",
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
        ("0,1\n0.9,0.1\n0.25,0.75", ["0", "1"], MATRIX),
        ("0,0.9,0.1\n1,0.25,0.75", ["0", "1"], MATRIX),
        ("0.9,0.1,\n0.25,0.75,", ["1", "2"], MATRIX),
        ("0.9,0.1,1\n0.25,0.75,1\n1.15,0.85,2", ["1", "2"], MATRIX),
        ("level,0.5,0.0\n0,0.1,0.9\n0.5,0.75,0.25", ["0", "0.5"], MATRIX),
        (",+,-\n+,0.9,0.1\n-,0.25,0.75", ["+", "-"], MATRIX),
        (",some,all\nsome,0.9,0.1\nall,0.25,0.75", ["some", "all"], MATRIX),
        ("State 1, 9, 1\nState 2, 1, 3", ["State 1", "State 2"], MATRIX),
        (",明天雨,明天晴\n今天晴,0.1,0.9\n今天雨,0.75,0.25", ["晴", "雨"], MATRIX),
        ('"","V1","V2"\n"1",0.9,0.1\n"2",0.25,0.75', ["1", "2"], MATRIX),
        (",S1,S2\n0,0.9,0.1\n1,0.25,0.75", ["S1", "S2"], MATRIX),
        ("     [,1] [,2]\n[1,] 0.90 0.10\n[2,] 0.25 0.75", ["1", "2"], MATRIX),
        ("[[0.9  0.1 ]\n [0.25 0.75]]", ["1", "2"], MATRIX),
        ("array([[0.9, 0.1],\n       [0.25, 0.75]])", ["1", "2"], MATRIX),
        ("P = [0.9 0.1; 0.25 0.75];", ["1", "2"], MATRIX),
        ("P =\n\n    0.9000    0.1000\n    0.2500    0.7500\n", ["1", "2"], MATRIX),
        ("# name: P\n# rows: 2\n# columns: 2\n 0.9 0.1\n 0.25 0.75\n", ["1", "2"], MATRIX),
        ("0,0,9\n0,1,1\n1,0,1\n1,1,3", ["0", "1"], MATRIX),
        ("0,0,0.5\n0,1,0.5\n1,0,1", ["0", "1"], [[0.5, 0.5], [1, 0]]),
        ("0,1,\n0.5,0.5,\n1,0,", ["1", "2", "3"], [[0, 1, 0], [0.5, 0.5, 0], [1, 0, 0]]),
        (",a,b\na, -   ,1\nb,1,-5.551115123125783e-17", ["a", "b"], [[0, 1], [1, 0]]),
        (",end,a,Total\na,20,80,100", ["a", "end"], [[0.8, 0.2], [0, 1]]),
        (",state,0,1\n0,0,70,30\n1,1,69,31", ["0", "1"], [[0.7, 0.3], [0.69, 0.31]]),
        ("10,20,\n0.9,0.1,\n0.25,0.75,", ["10", "20"], MATRIX),
        ("0,0.9,0.1\nmany,0.25,0.75", ["0", "many"], MATRIX),
        ("Year,2024\ni,j,n\n0,0,9\n0,1,1\n1,0,1\n1,1,3", ["0", "1"], MATRIX),
        ("from,to,p\nstart,end,1", ["start", "end"], [[0, 1], [0, 1]]),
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
        (
            ",a,b\na,90,10\nb,25,70",
            "line 3 \\(“b”\\): The chances add up to 95. Make them add up to 100",
        ),
        (",a,b\na,0.9,0.1\nb,25,75", "“b”.* add up to 100. Make them add up to 1\\."),
        (",a,b\na,0,1\nb,3,5", "add up to 8.* If these are counts"),
        ("a;15;95;\nb;47;53;\nc;;100;", "“a”.* add up to 110"),
        ("1,0,0\n0,1,0\n1,1,0", "line 3"),
        (",a,b,c\na,.5,.5,0\nb,.2,.8,0\nc,.7,1.3,0", "“c”.* add up to 2"),
        (",a,b\na,0.8,0.1\nb,0.25,0.5", "“a”.* add up to 0.9"),
        (",a,b\na,0.9,0.25\nb,0.1,0.75", "transpos"),
        (",a,b\na,90,25\nb,10,75", "transpos"),
        (",a,b\na,90,25\nb,10,70", "transpos"),
        ("to/from,a,b\na,9,2\nb,1,7", "transpos"),
        (",a,storm\na,0.9,0.1\nstomr,0.25,0.75", "No column is named “stomr”"),
        (",a,b\na,0.9,0.1\nb,0.25,0.75\nnew,1,0", "No column is named “new”"),
        (",a,b\na,9,1\nb,1,3\nc,2,2", "No column is named “c”"),
        (",a,b,end\na,1,0,0.05\nb,0.3,0.7,0", "“a”.* add up to 1.05"),
        (",a,b,c\na,.9,0,.1\nb,1,0,0\nc;0;.5;.5", "line 4: No chances can be read for “c”"),
        (',a,b\na,0.9,0.1\n"b,0.25,0.75', "No chances can be read for “b”"),
        (
            ",a,b,All\na,18,2,20\nb,1,8,4\nAll,19,5,24",
            "“b”.* add up to 9, but their total is given as 4",
        ),
        (",a,b\na,18,2\nb,7", "line 3 .* stops short"),
        (",a,b\na,18,2\nb,0,0", "“b”.* Every count is 0"),
        (',a,b\na,"1,000",20\nb,7,3', "write it as 1000"),
        (",a,b\na,1.2,-0.2\nb,0,1", "“a”.* Entry 1 is 1.2"),
        ("a,a,0.5\na,b,0.5\nb,a,1\na,b,0.5", "line 4: Line 2 gives the same move"),
        ("sun,sun,0.5\nsun,rian,0.5\nrain,sun,1", "“r...” a typo for “r...”"),
        ("a,a,7\na,b,3\nb;a;4\nb,b,6", "line 3: A move needs three cells"),
        ("a,a,7\na,b,3\nb,a,four\nb,b,6", "line 3, column 3: “four”"),
        ("from,to,n\na,a,n/a\na,b,3\nb,a,4\nb,b,6", "line 2, column 3: “n/a”"),
        ("0,1,23\n0,0,3\n1,0,36", "more than one way"),
        ("".join(f"s{n},s{n + 1},1\n" for n in range(300)), "limit of 200"),
        ('"' + "0" * 200_000, "line 1: A cell is far too long"),
        ("before,during,after\n8,2,1\n1,7,3\n2,2,9", "more than one way"),
        (",1,2\n0,39,4\n1,7,5", "more than one way"),
        ("from,to,n,reward\na,a,5,3\na,b,5,1\nb,a,4,2", "more than one way"),
        (",10,20\n0,2,6\n1,3,8", "empty corner"),
        (",a,b,end\na,5,3,\nb,2,4,l2", "line 3, column 4: “l2”"),
        ("Table 1\nP = [0.9 0.1; 0.25 0.75];", "No rows of chances"),
        ("", "No rows of chances"),
        (("0," * 299 + "1\n") * 300, "limit of 200"),
    ],
    ids=lambda given: given[:20],
)
def test_refusals_name_the_cause(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        opened(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (NAMED["counts"], "Read as counts"),
        (NAMED["bare percentages"], "read as percentages"),
        (NAMED["margins of any name"], "line 4 (“Mean”), column 4 (“n”), column 5 (“ok”)"),
        (NAMED["initials, swapped"], "sun = S, rain = R"),
        (NAMED["moves, to first"], "from column “now” to column “next”"),
        (",a,end\na,0.9,0.1", "never left: end"),
        ("0,1,\n0.5,0.5,\n1,0,", "Column 3 is empty"),
        ("0,1\n0.9,0.1\n0.25,0.75", "Read as names, not as chances: 0, 1"),
    ],
)
def test_what_was_assumed_is_said(text, words):
    assert words in " ".join(read_sheet(text).notices)


def test_a_plain_table_needs_no_notice():
    assert read_sheet(NAMED["clean"]).notices == []


@given(
    st.lists(
        st.sampled_from(
            [*',,,;\t\n\n"', "0", "1", "0.5", "a", "b", "total", " ", "%", "-", "70", "to", "from"]
        )
    )
)
def test_any_text_gives_a_matrix_or_a_message(pieces):
    with suppress(InputError):
        scene = read_sheet("".join(pieces)).values
        assert all(len(row) == len(scene["matrix"]) for row in scene["matrix"])


@pytest.mark.parametrize(
    "header", ["today,yesterday", "current,previous", "今天,昨天", "weather,lag_weather"]
)
def test_a_list_may_name_the_earlier_state_second(header):
    values = read_sheet(f"{header},n\nsun,sun,7\nrain,sun,3\nsun,rain,4\nrain,rain,6").values
    assert values == {"states": ["sun", "rain"], "matrix": [[0.7, 0.3], [0.4, 0.6]]}


def test_the_chinese_comma_of_lists_parts_cells():
    assert read_sheet("0.9、0.1\n0.25、0.75").values["matrix"] == MATRIX


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("   a   b   c\na  0.7 0.3 0\nb  0.3 0.4 0.3\nc      0.5 0.5", "line 4.*A cell is missing"),
        (",a,b,c\na,0.7,0.2,0.1\nb,0.3,0,4,0.3\nc,0.2,0.3,0.5", "line 3.*one cell too many"),
    ],
)
def test_a_row_of_the_wrong_length_is_named(text, words):
    with pytest.raises(InputError, match=words):
        read_sheet(text)
