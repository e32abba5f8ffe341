"""Falling unconscious, and waking."""

import pytest

from domain.words import HOUR
from tests.game import refused
from tests.rules.survival.table import (
    ABDOMEN,
    ARM,
    BACK,
    BLUNT,
    BURN,
    FAIL,
    HEAD,
    NECK,
    PASS,
    PIERCING,
    Table,
    stated,
)
from woundledger.v1.views_pb2 import (
    STATUS_INCAPACITATED,
)


def out_cold(**keywords):
    return Table(unconscious=True, **keywords)


@pytest.mark.parametrize(("location", "kind"), [(HEAD, BLUNT), (HEAD, PIERCING), (HEAD, BURN), (NECK, BLUNT)])
def test_reaching_a_level_3_head_wound_knocks_them_out(location, kind):
    table = Table().wound(2, location, kind)
    assert not table.mara.survival.unconscious
    assert table.wait(6 * HOUR, FAIL).mara.survival.unconscious


def test_a_severed_artery_knocks_them_out_a_round_later():
    table = Table().wound(3, NECK, PIERCING).wait(2)
    assert not table.mara.survival.unconscious
    assert table.wait(1).mara.survival.unconscious


@pytest.mark.parametrize(("damage", "levels"), [("2", []), ("9", [1])])
def test_a_knockout_needs_no_injury(damage, levels):
    table = Table()
    table.hit("mara", damage=damage, damage_type=BLUNT, location=HEAD, knockout=True)
    assert (table.levels, table.mara.status) == (levels, STATUS_INCAPACITATED)


def test_a_second_bleeding_wound_knocks_them_out():
    assert (
        Table().wound(2, ARM, PIERCING).wound(2, ABDOMEN).told[-1] == "Mara falls unconscious (blood loss)."
    )
    assert not Table().wound(2, ARM, PIERCING).bandage(PASS).wound(2, ABDOMEN).mara.survival.unconscious


def test_the_gms_word_knocks_them_out():
    table = Table()
    table.act("mara", knock_out={"cause": "suffocation"})
    assert (table.told, table.due) == (["Mara falls unconscious (suffocation)."], {"waking roll": 1})


@pytest.mark.parametrize("harm", [{"wounds": [stated(1)]}, {"infection": {"level": 3}}])
@pytest.mark.parametrize("move", [{"wake": {}}, {"rouse": {"medicine": 50}}])
def test_only_the_stabilized_can_wake(harm, move):
    table = out_cold(**harm).wait(5 * HOUR)
    with refused("AGAINST_THE_RULES", "not stabilized"):
        table.act("mara", **move)
    table.care(PASS).act("mara", **move, outcomes=[PASS])
    assert not table.mara.survival.unconscious
    with refused("AGAINST_THE_RULES", "awake"):
        table.act("mara", **move)


def test_an_untreated_level_2_infection_does_not_keep_them_under():
    assert not out_cold(infection={"level": 2}).wait(HOUR, PASS).mara.survival.unconscious


def test_the_hour_counts_from_being_stabilized_or_the_last_waking_roll():
    table = out_cold(wounds=[stated(1)]).wait(HOUR * 3 // 2).care(PASS)
    assert table.due["waking roll"] == 1
    for move in ({"wake": {}}, {"rouse": {"medicine": 50}}):
        table.wait(HOUR // 2).act("mara", **move, outcomes=[FAIL])
        assert table.due["waking roll"] == 1
    assert not table.wait(5 * HOUR, FAIL, FAIL, PASS).mara.survival.unconscious


def test_solo_rolls_each_hour_stabilized_or_not():
    table = out_cold(solo=True, wounds=[stated(1)]).wait(HOUR * 3 // 2, FAIL)
    assert table.care(PASS).due["waking roll"] == 0.5


@pytest.mark.parametrize(
    ("wounds", "dice"),
    [([], []), ([(2, ARM)], []), ([(1, HEAD)], []), ([(2, HEAD)], [6]), ([(2, HEAD), (3, ARM)], [8])],
)
def test_an_ally_rolls_medicine_to_wake_them(wounds, dice):
    table = out_cold(wounds=[stated(*wound, treated=True) for wound in wounds])
    table.add("ines", medicine=70)
    table.act("mara", rouse={"helper_id": "ines"}, outcomes=[PASS])
    assert (table.thrown, table.rolls[0].target, table.mara.survival.unconscious) == ([100, *dice], 70, False)


@pytest.mark.parametrize(
    ("keywords", "face", "levels"),
    [
        ({}, 95, [1, 2, 2]),
        ({}, 96, [1, 3, 2]),
        ({}, 0, [1, 3, 2]),
        ({"critical_failure_from": 90}, 90, [1, 3, 2]),
        ({"survival": 125}, 100, [1, 2, 2]),
    ],
)
def test_a_critical_failure_worsens_the_oldest_of_the_worst_injuries(keywords, face, levels):
    wounds = [stated(1, treated=True), stated(2, BACK, treated=True)]
    table = out_cold(wounds=wounds, infection={"level": 2}, **keywords)
    table.act("mara", wake={}, faces=[face])
    assert (table.levels, table.mara.injuries[1].treated) == (levels, levels[1] == 2)


@pytest.mark.parametrize(("harm", "levels"), [({}, []), ({"infection": {"treated": True}}, [2])])
def test_a_critical_failure_with_no_wound_worsens_the_infection_or_nothing(harm, levels):
    assert out_cold(**harm).wait(HOUR, "critical failure").levels == levels


def test_only_their_own_waking_roll_knows_a_critical_failure():
    table = out_cold(wounds=[stated(1, treated=True)])
    table.act("mara", rouse={"medicine": 50}, faces=[100])
    assert (table.rolls[0].outcome, table.levels) == ("failure", [1])


def test_waking_removes_no_injury_or_penalty():
    sheet = Table().wound(3, HEAD).care(PASS).wait(HOUR, PASS).mara
    assert (sheet.survival.unconscious, sheet.survival.penalty, sheet.status) == (
        False,
        15,
        STATUS_INCAPACITATED,
    )
