import pytest
from hypothesis import given
from hypothesis import strategies as st

from rltui.course.prose import LISTING, Piece, placeholders, render, show


def shown(text, read=str):
    return ["".join(piece.text for piece in pieces) for pieces in render(text, read)]


@pytest.mark.parametrize(
    "text",
    [
        "v*(s) = max q*(s,a)",
        "2*3 and 4*5",
        "2 * 3 * 4",
        "x**2 + y**2",
        "π* and V* and Q*.",
        "V^*(s) = Q^*(s,a)",
        "v_*(s) and q_*(s,a)",
        "(a+b)*c and (d)*(e)",
        "r + γ*V(s')*p",
        "*.py and *.toml",
        "*args, **kwargs",
        "see (*) and (*)",
        "最佳價值V*和Q*都是",
        "價值*2，回饋*3",
        "a lone ` and C:\\new\\table",
        "期望值 = 機率*獎勵 + 機率*獎勵",
        "V(s')*2 and s'*3 and 50%*4*2",
        "0.9 *V(s) tends to V*.",
        "zip(*rows) gives a* here",
        "*****",
    ],
)
def test_notation_is_shown_as_typed(text):
    assert render(text, str) == [[Piece(text)]]


@given(
    st.lists(st.text("ab12γ()", min_size=1).map(lambda s: s + "x"), min_size=2),
    st.sampled_from(["*", "**", " * "]),
)
def test_no_product_loses_a_star(factors, times):
    text = times.join(factors)
    assert shown(f"{text} and {text}") == [f"{text} and {text}"]


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("a **b** *c*.", [("a ", ""), ("b", "bold"), (" ", ""), ("c", "italic"), (".", "")]),
        ("α=**0.1**→**[**", [("α=", ""), ("0.1", "bold"), ("→", ""), ("[", "bold")]),
        ("*the best v* there*", [("the best v* there", "italic")]),
        ("f(**kw); 是**重點**", [("f(**kw); 是", ""), ("重點", "bold")]),
        ("***both***", [("both", "bold italic")]),
        ("**a *b* c**", [("a ", "bold"), ("b", "italic bold"), (" c", "bold")]),
        ("**V*** and **Q*(s)**", [("V*", "bold"), (" and ", ""), ("Q*(s)", "bold")]),
        ("**S**tate, *n*th", [("S", "bold"), ("tate, ", ""), ("n", "italic"), ("th", "")]),
        ("仍是*上一輪*的Q**學習**", [("仍是", ""), ("上一輪", "italic"), ("的Q", ""), ("學習", "bold")]),
        ("\\*a\\* \\`b\\`", [("*a* `b`", "")]),
        ("`a*b*c` ``x`y``", [("a*b*c", "code"), (" ", ""), ("x`y", "code")]),
        ("**{gamma}** `{slip} {{`", [("gamma", "bold"), (" ", ""), ("slip {", "code")]),
        ("{gamma}*{slip}*2", [("gamma*slip*2", "")]),
    ],
)  # fmt: skip
def test_emphasis(text, pieces):
    assert render(text, str) == [[Piece(*piece) for piece in pieces]]


def test_a_facts_value_stays_text():
    assert shown("Q[s] {{x}} {name}", {"name": "**[/]**"}.get) == ["Q[s] {x} **[/]**"]


def test_fenced_code_is_kept_as_typed():
    code = "for s in {1, 2}:\n\n    v[s] = a*b*c  # **not** bold"
    text = f"Before {{gamma}}\n```python\n{code}\n```\nafter"
    assert render(text, str) == [[Piece("Before gamma")], [Piece(code, LISTING)], [Piece("after")]]
    assert placeholders(text) == ["gamma"]


@pytest.mark.parametrize(
    ("text", "paragraphs"),
    [
        ("one\ntwo\n\n一\n二", ["one two", "一二"]),
        ("  a = 1\n  b = 2\n", ["  a = 1", "  b = 2"]),
        ("so:\n  V = 1\n\n  Q = 2", ["so:", "  V = 1", "  Q = 2"]),
        ("do:\n- a\n* b\n1. c\n2) d", ["do:", "- a", "* b", "1. c", "2) d"]),
    ],
)
def test_paragraphs(text, paragraphs):
    assert shown(text) == paragraphs


def test_halves_round_up():
    assert [show(0.3375, ".3f"), show(0.2125, ".3f")] == ["0.338", "0.213"]
    assert [show(1630.0, ","), show(0.25, "+"), show(1630, "+,")] == ["1,630", "+0.25", "+1,630"]
