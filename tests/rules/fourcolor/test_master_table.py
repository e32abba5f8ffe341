"""`master_table.csv` gives each row's lowest Rank Value, and the lowest roll of each colour."""

import csv
from pathlib import Path

import pytest

from tests.game import refused
from tests.rules.fourcolor.fight import Fight

ROWS = list(csv.DictReader(Path(__file__).with_name("master_table.csv").read_text().splitlines()))


@pytest.mark.parametrize("index", range(len(ROWS)), ids=[f"{row['table']}-{row['row']}" for row in ROWS])
def test_every_cell_holds_at_both_its_edges_for_both_ends_of_its_row(index):
    row, after = ROWS[index], ROWS[(index + 1) % len(ROWS)]
    highest = int(after["rank_value_from"]) - 1 if after["table"] == row["table"] else 1_000_000
    red, blue, yellow = (int(row[f"{color}_from"]) for color in ("red", "blue", "yellow"))
    cells = {
        "Black": (0, red - 1),
        "Red": (red, blue - 1),
        "Blue": (blue, yellow - 1),
        "Yellow": (yellow, 99),
    }
    fight = Fight(table=f"TABLE_{row['table'].upper()}")
    for rank_value in (int(row["rank_value_from"]), highest):
        for color, edges in cells.items():
            for face in edges:
                fight.roll("atlas", rank_value=rank_value, faces=[face])
                assert fight.rolls[0].outcome == color, (rank_value, face)
        fight.update("atlas", fortitude=rank_value)
        shown = fight.atlas.injury_row
        assert (shown.red_from, shown.blue_from, shown.yellow_from) == (red, blue, yellow)
        assert shown.number == int(row["row"])


def test_the_table_is_basic_by_default():
    assert Fight({"fortitude": 500}).atlas.fortitude_row.label == "150-999"
    assert Fight({"fortitude": 500}, table="TABLE_ADVANCED").atlas.fortitude_row.label == "500-999"


def test_a_typed_100_is_refused_since_the_die_counts_from_0():
    with refused("BAD_FACE", "it shows 0 to 99, and 0 is its lowest face"):
        Fight().hit("atlas", faces=[100])


@pytest.mark.parametrize(
    ("rank_value", "steps", "row"),
    [(30, 0, "3-5"), (3, 5, "6-9"), (150, 4, "150-999"), (1, -3, "0"), (150, 20, "1000+")],
)
def test_all_the_steps_are_added_first_and_then_stop_at_the_ends(rank_value, steps, row):
    fight = Fight({"hurt": True})
    fight.roll("atlas", rank_value=rank_value, row_steps=steps)
    assert fight.row == row


def test_hurt_lowers_any_other_roll_and_shaken_does_not():
    fight = Fight({"hurt": True, "shaken": 2})
    before = fight.sheet("atlas")
    fight.roll("atlas", trait="fortitude", faces=[55])
    assert fight.story == ["Atlas rolls Red on Fortitude 30 (55 on the 3-5 row; row steps: -4 Hurt)."]
    assert fight.sheet("atlas") == before


def test_a_trait_on_the_sheet_is_rolled_by_name():
    fight = Fight({"traits": [{"name": "Brawn", "value": 75}]})
    fight.roll("atlas", trait="BRAWN")
    assert fight.row == "75-99"
    with refused("AGAINST_THE_RULES", "'Melee' is not on their sheet; choose Fortitude or Brawn"):
        fight.roll("atlas", trait="Melee")
    with refused("INVALID_FIELD", "trait: is required"):
        fight.roll("atlas")
