import csv
import json

import pytest

RUN = ("run", "blackjack", "--set", "hands=2000", "--seed", "1")


def test_the_table_the_json_and_the_csv_tell_one_story(rltui):
    text, found = rltui(*RUN)[1], json.loads(rltui(*RUN, "--json")[1])
    rows = list(csv.DictReader(rltui(*RUN, "--csv")[1].splitlines()))
    assert found["best_worth"] == pytest.approx(-0.0466, abs=5e-5)
    assert f"After 2,000 hands, {len(found['differing'])} of 200 cells" in text
    assert f"{found['worth']:.4f}" in text
    assert {row["hand"]: row["action"] or None for row in rows} == found["policy"]
    assert [r["hand"] for r in rows if r["action"] != r["best_action"]] == found["differing"]


def test_one_hand_is_enough(rltui):
    code, out, _ = rltui("run", "blackjack", "--set", "hands=1", "--json", "--curves")
    assert not code and json.loads(out)["hands"] == 1
