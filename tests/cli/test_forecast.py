"""Mara has a Level 3 wound, and lives through each hour on 45%."""

import json
import re
from pathlib import Path

import pytest

OPERATE = "treat mara medicine=70 supplies=proper"


@pytest.fixture
def camp(party):
    party("hit mara damage=18 damage_type=blunt location=chest")
    return party


def test_plans_stand_side_by_side_with_a_chart(camp):
    printed = camp(["forecast", "--who", "mara", "3h", f"Operate: {OPERATE}; 3h", f"Carry: 1h; {OPERATE}"])
    assert re.search(r"Mara +A +B Operate +C Carry", printed)
    # d100 + 2d8 is at most 70 on 61%.
    assert re.search(r"dead +90\.9% +39\.0% +72\.[56]%", printed)
    assert "55.0% of the time, command 2 is skipped: Mara is dead" in printed
    chart = printed.partition("Chance of being alive\n")[2].splitlines()
    assert (chart[0][6:22], chart[4][-20:], chart[9][-1]) == ("*" * 16, "B" * 20, "A")
    assert camp.json("campaign")["campaign"]["position"] == "4"


def test_a_large_party_gets_a_line_each_with_the_worst_off_first(camp):
    camp('add ana name="[red]Ana" tolerance=8 survival=60')
    printed = camp("forecast 1h")
    assert re.search(r"Mara +45\.0% +55\.0% +exact\n\[red]Ana +100% +exact", printed)


def test_a_plan_can_come_from_a_file_and_the_odds_as_json(camp):
    Path("night.txt").write_text("# Sit it out.\n\nadvance 1h\nadvance 1h\n", encoding="utf-8")
    replies = camp("forecast 1h --file night.txt --who mara --json").splitlines()
    dead = [json.loads(reply)["forecasts"][0]["statuses"][-1]["probability"] for reply in replies]
    assert dead == pytest.approx([0.55, 1 - 0.45**2])


def test_a_semicolon_in_quotes_is_text(camp):
    plan = 'act finn knock_out cause="rum: dark; strong"'
    assert re.search(r"incapacitated +100%", camp(["forecast", "--who", "finn", plan]))


@pytest.mark.parametrize(
    ("plans", "saying"),
    [
        ([], "give 1 to 6 plans"),
        (["1h", " ; "], "plan B holds no command"),
        ([f"Late: 1h; {OPERATE} injury_id=9"], "plan Late, command 2: injury_id: no injury '9'"),
        (["undo"], "plan A, command 1: 'undo' is no command"),
        (["1h", "--who", "zed"], "no character 'zed'"),
    ],
)
def test_a_mistake_names_its_plan_and_command(camp, plans, saying):
    assert saying in camp.refused(["forecast", *plans])
