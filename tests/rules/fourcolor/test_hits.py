import pytest

from tests.game import refused
from tests.rules.fourcolor.fight import Fight
from woundledger.v1.views_pb2 import STATUS_HURT


def test_a_47_against_two_weapon_rows_leaves_fortitude_30_shaken():
    fight = Fight(hourly_healing=True, weapon_injury=False)
    fight.hit("atlas", weapon_rows=2, faces=[47])
    assert (fight.status, fight.standing) == (STATUS_HURT, (1, False, False))
    assert (
        fight.story[-1]
        == "Atlas rolls Red on Fortitude 30 (47 on the 10-19 row; row steps: -2 weapon): they are Shaken."
    )


@pytest.mark.parametrize(
    ("weapon_injury", "color", "when_fresh", "when_hurt"),
    [
        (False, "black", (0, True, False), (0, True, True)),
        (False, "red", (1, False, False), (1, True, True)),
        (False, "blue", (1, False, False), (1, True, False)),
        (False, "yellow", (0, False, False), (0, True, False)),
        (True, "black", (0, False, False), (0, True, False)),
        (True, "red", (1, False, False), (1, True, False)),
        (True, "blue", (1, False, False), (1, True, True)),
        (True, "yellow", (0, True, False), (0, True, True)),
    ],
)
def test_each_colour_has_its_result_and_at_risk_makes_the_hurt_dying(
    weapon_injury, color, when_fresh, when_hurt
):
    for hurt, standing in ((False, when_fresh), (True, when_hurt)):
        fight = Fight({"hurt": hurt}, weapon_injury=weapon_injury)
        fight.suffer(color, damage=10)
        assert fight.standing == standing


def test_at_risk_is_not_kept():
    fight = Fight()
    fight.suffer("red")
    fight.suffer("black")
    fight.suffer("blue")
    assert fight.standing == (2, True, False)


def test_each_shaken_takes_a_row_off_the_next_roll():
    fight = Fight()
    for row in ("30-39", "20-29", "10-19", "6-9"):
        fight.suffer("blue")
        assert fight.row == row


def test_hurt_halves_speed_takes_four_rows_and_does_not_stack():
    fight = Fight({"fortitude": 100})
    fight.suffer("black")
    assert list(fight.sheet("atlas").conditions) == ["Hurt", "half speed"]
    fight.suffer("black")
    fight.suffer()
    assert fight.row == "30-39"
    assert [(m.value, m.applies_to) for m in fight.sheet("atlas").modifiers] == [(-4, "all rolls")]


@pytest.mark.parametrize(("rows", "row"), list(enumerate(["30-39", "20-29", "10-19", "6-9", "3-5", "1-2"])))
def test_a_weapon_takes_off_its_rows_for_that_roll_alone(rows, row):
    fight = Fight()
    fight.suffer(weapon_rows=rows)
    assert (fight.row, fight.atlas.injury_row.label) == (row, "30-39")


def test_no_weapon_is_larger_than_large():
    with refused("INVALID_FIELD", "from 0 to 5"):
        Fight().hit("atlas", weapon_rows=6)


@pytest.mark.parametrize(
    ("rule", "armor", "row"),
    [
        (None, 0, "30-39"),
        (None, 1, "40-49"),
        (None, 75, "75-99"),
        ("ARMOR_BEST_OF", 49, "40-49"),
        ("ARMOR_BEST_OF", 50, "50-74"),
        ("ARMOR_HALF_STEP_PER_POINT", 1, "30-39"),
        ("ARMOR_HALF_STEP_PER_POINT", 5, "50-74"),
        ("ARMOR_HALF_STEP_PER_POINT", 20, "1000+"),
        ("ARMOR_HALF_STEP_PER_ROW", 2, "30-39"),
        ("ARMOR_HALF_STEP_PER_ROW", 20, "50-74"),
        ("ARMOR_HALF_STEP_PER_ROW", 30, "75-99"),
    ],
)
def test_armor_helps_those_who_have_the_power_as_the_setting_says(rule, armor, row):
    fight = Fight({"armor": armor}, armor=rule)
    fight.suffer()
    assert fight.row == row
    fight.roll("atlas", trait="Fortitude")
    assert fight.row == "30-39"


def test_the_fortitude_roll_is_a_check_that_can_wait_for_the_player():
    fight = Fight({"ask_for_rolls": True})
    fight.hit("atlas", weapon_rows=2)
    assert [(c.purpose, c.waiting) for c in fight.sheet("atlas").checks] == [
        ("Fortitude against injury", True)
    ]
    assert fight.atlas.injury_row.label == "10-19"
    with refused("CHECK_WAITING"):
        fight.hit("atlas")
    with refused("CHECK_WAITING"):
        fight.step(end_turn={})
    fight.answer("atlas", faces=[44])
    assert (fight.standing, list(fight.sheet("atlas").checks)) == ((0, True, False), [])


def test_damage_gains_a_row_for_each_shaken_on_the_target_and_nothing_for_their_hurt():
    fight = Fight({"shaken": 2, "hurt": True}, weapon_injury=True)
    fight.hit("atlas", damage=20, faces=[30])
    assert fight.story == [
        "An attacker hits, and rolls Red on damage 20 (30 on the 40-49 row; row steps: +2 target Shaken): "
        "Atlas is Shaken x3."
    ]


@pytest.mark.parametrize(
    ("attacker", "row"),
    [
        ({}, "50-74"),
        ({"attacker_hurt": True}, "10-19"),
        ({"attacker_id": "rictus"}, "10-19"),
        ({"attacker_id": "rictus", "attacker_hurt": False}, "50-74"),
    ],
)
def test_a_hurt_attacker_rolls_damage_four_rows_lower(attacker, row):
    fight = Fight(weapon_injury=True)
    fight.add("rictus", fortitude=20, hurt=True)
    fight.suffer(damage=50, **attacker)
    assert fight.row == row


def test_weapon_rows_and_armor_do_not_change_a_damage_roll():
    fight = Fight({"armor": 100}, weapon_injury=True, armor="ARMOR_HALF_STEP_PER_POINT")
    fight.suffer(damage=20, weapon_rows=5)
    assert fight.row == "20-29"


def test_weapon_injury_needs_the_damage_value():
    with refused("INVALID_FIELD", "damage: is required"):
        Fight(weapon_injury=True).hit("atlas")


def test_an_unknown_attacker_is_refused():
    with refused("CHARACTER_NOT_FOUND", "attacker_id"):
        Fight().hit("atlas", attacker_id="nobody")
