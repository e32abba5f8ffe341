"""The game's worked examples, and the demo."""

from domain.words import DAY, HOUR
from tests.game import Game
from tests.rules.survival.table import ARM, CHEST, FAIL, PASS, PIERCING, RIGHT_ARM, Table
from woundledger.survival.v1 import survival_pb2 as pb
from woundledger.v1.views_pb2 import (
    STATUS_DEAD,
    STATUS_HURT,
    STATUS_UNHURT,
)


def test_an_infected_laceration_is_two_injuries():
    table = Table().wound(1, ARM, PIERCING).wait(DAY, PASS, PASS, FAIL)
    assert (table.levels, table.mara.survival.penalty) == ([1, 1], 10)


def test_field_medicine_holds_a_chest_wound_until_proper_care_lowers_it():
    table = Table().wound(2, CHEST, PIERCING).bandage(PASS).wait(2 * DAY)
    assert (table.mara.survival.penalty, table.mara.survival.wounds[0].bleeding) == (10, False)
    assert table.care(PASS).thrown == [100, 6]
    assert table.wait(7 * DAY).levels == [1]


def test_a_simple_laceration_heals_in_seven_days():
    table = Table().wound(1, RIGHT_ARM, PIERCING).care(faces=[55])
    assert table.wait(7 * DAY, PASS).mara.status == STATUS_UNHURT


def test_a_simple_laceration_left_alone_escalates():
    assert Table().wound(1, RIGHT_ARM, PIERCING).wait(12 * HOUR, FAIL).mara.survival.penalty == 10


def test_a_gunshot_treated_in_a_clinic_is_level_1_a_week_later():
    table = Table()
    table.hit("mara", damage="14", damage_type=PIERCING, location=CHEST)
    sheet = table.care(injury_id="1", facility=pb.FACILITY_CLINIC, faces=[20, 3, 4]).mara
    assert (sheet.status, table.levels, sheet.injuries[0].treated) == (STATUS_HURT, [2], True)
    assert (table.rolls[0].total, sheet.survival.penalty) == (19, 10)
    assert table.wait(7 * DAY - 1).levels == [2]
    assert table.wait(1).levels == [1]


def test_a_gunshot_left_alone_can_kill_in_seven_hours():
    foul = pb.ENVIRONMENT_HIGHLY_CONTAMINATED
    table = Table().wound(2, CHEST, PIERCING, contamination=foul, outcomes=[PASS])
    assert table.wait(7 * HOUR, FAIL, FAIL).mara.status == STATUS_DEAD


def test_a_severe_infection_clears_on_antibiotics():
    table = Table(infection={"level": 2}).care(faces=[50, 6, 1], facility=pb.FACILITY_CLINIC)
    assert table.wait(3 * DAY).levels == [1]
    assert table.wait(4 * DAY).levels == []


def test_a_severe_infection_left_alone_kills_in_48_hours():
    table = Table(infection={"level": 2})
    assert table.wait(DAY).mara.injuries[0].name == "sepsis"
    assert table.wait(DAY).mara.status == STATUS_DEAD


def test_the_demo_ends_with_someone_to_save():
    game = Game()
    for command in Table().ruleset.demo:
        game.send(command)
    assert "bleeding" in game.sheet("mara").conditions
    assert game.figures("dutch").unconscious
    assert game.figures("wren").infection.level == 1
    assert game.figures("theo").wounds[0].mending
    assert game.sheet("ines").status == STATUS_UNHURT
