"""Figures, free rolls, checks that wait, and the GM's corrections."""

import pytest

from domain.words import DAY, HOUR
from tests.game import refused
from tests.rules.survival.table import (
    ARM,
    BACK,
    BLUNT,
    BURN,
    CHEST,
    FAIL,
    HAND,
    HEAD,
    LEG,
    NECK,
    PASS,
    PIERCING,
    Table,
    stated,
)
from woundledger.survival.v1 import survival_pb2 as pb
from woundledger.v1.views_pb2 import (
    STATUS_DEAD,
    STATUS_DYING,
    STATUS_UNHURT,
)


@pytest.mark.parametrize(("faces", "outcome"), [([46, 6, 2], PASS), ([47, 6, 2], FAIL)])
def test_any_roll_succeeds_at_or_under_the_skill(faces, outcome):
    table = Table(skills=[{"name": "Stealth", "value": 55}]).wound(1)
    table.roll("mara", skill="stealth", difficulty="1d6", bonus="d4", faces=faces)
    assert table.rolls[0].outcome == outcome


def test_any_roll_can_ignore_the_penalty():
    table = Table(ask_for_rolls=True).wound(2)
    table.roll("mara", value=30, ignore_penalty=True, purpose="the last rung", faces=[30])
    assert table.told == ["Mara passes a roll (30, against 30): the last rung."]
    table.advance(6 * HOUR)
    answer = {"character_id": "mara", "check_id": table.mara.checks[0].check_id, "dice": {"faces": [60]}}
    with refused("INVALID_FIELD", "rolled on survival"):
        table.send(record_roll={**answer, "survival": {"skill": "Medicine"}})
    table.send(record_roll={**answer, "survival": {"ignore_penalty": True}})
    assert table.levels == [2]


def test_a_healing_roll_uses_the_skill_that_its_answer_names():
    table = Table(ask_for_rolls=True, survival=60, medicine=40).wound(1)
    table.treat("mara", supplies="SUPPLIES_PROPER", faces=[1])
    table.advance(7 * DAY)
    answer = {"character_id": "mara", "check_id": table.mara.checks[0].check_id}
    table.send(record_roll={**answer, "survival": {"skill": "medicine"}})
    assert table.rolls[0].target == 40


def test_a_free_roll_that_makes_no_sense_is_refused():
    with refused("AGAINST_THE_RULES", "choose Survival or Medicine"):
        Table().roll("mara", skill="Juggling")
    with refused("INVALID_FIELD", "1d6+1d4"):
        Table().roll("mara", skill="Survival", difficulty="1d6-50")
    with refused("AGAINST_THE_RULES", "only Survival"):
        Table(unconscious=True).roll("mara", skill="Medicine")


def test_an_update_changes_only_what_it_names():
    table = Table(skills=[{"name": "Stealth", "value": 55}, {"name": "Guns", "value": 40}]).wound(1)
    skills = [{"name": "STEALTH", "value": 0}, {"name": "Lore", "value": 9}]
    table.update("mara", iron_constitution=True, skills=skills)
    profile = table.mara.profile.survival
    assert (profile.survival, [skill.name for skill in profile.skills]) == (60, ["Guns", "Lore"])
    assert table.due == {"escalation roll (chest)": 24}


def test_named_skills_are_capped_and_cannot_shadow_the_two_built_in():
    table = Table(skills=[{"name": f"skill {number}", "value": 1} for number in range(50)])
    with refused("FULL"):
        table.update("mara", skills=[{"name": "one more", "value": 1}])
    with refused("INVALID_FIELD", "set medicine"):
        table.update("mara", skills=[{"name": "Medicine", "value": 1}])


def test_a_profile_adds_the_same_character_again():
    table = Table(quick_healer=True, environment=pb.ENVIRONMENT_DIRTY, skills=[{"name": "Guns", "value": 40}])
    table.send(add_character={"character_id": "twin", "survival": table.mara.profile.survival})
    assert table.character("twin").state.survival == table.character("mara").state.survival


def test_a_forced_check_waits_for_the_player():
    table = Table(ask_for_rolls=True, environment=pb.ENVIRONMENT_CONTAMINATED)
    table.hit("mara", damage="9", damage_type=BURN, location=ARM)
    assert table.mara.checks[0].waiting
    table.answer("mara", faces=[55, 1])
    assert table.levels == [1, 1]


def test_actions_put_the_worst_untreated_injury_first_and_never_guess_supplies():
    actions = Table().wound(1, ARM).wound(2).mara.actions
    assert [action.label for action in actions[:2]] == ["Stabilize the chest wound", "Treat the chest wound"]
    assert not any(action.command.treat.survival.supplies for action in actions)


def test_wounds_entered_as_they_stand_force_no_roll():
    wounds = [stated(2, place, BURN) for place in (ARM, LEG, BACK, HAND)]
    wounds.append(stated(2, treated=True, next_check_in={"seconds": DAY}))
    table = Table(wounds=wounds, environment=pb.ENVIRONMENT_DISEASE_OR_POISON)
    assert (table.rolls, table.levels, table.due["drops a level (chest)"]) == ([], [2] * 5, 24)


def test_what_needs_no_roll_follows_from_stated_injuries_unless_the_gm_says_otherwise():
    assert Table(wounds=[stated(3, HEAD)]).mara.survival.unconscious
    assert not Table(wounds=[stated(3, NECK, PIERCING)], unconscious=False).wait(60).mara.survival.unconscious
    three = [stated(3, place) for place in (ARM, LEG, BACK)]
    assert Table(wounds=three).mara.status == STATUS_DEAD
    assert Table(wounds=three, dead=False).mara.status == STATUS_DYING


def test_a_correction_changes_only_what_it_names():
    table = Table().wound(2, kind=PIERCING).wait(HOUR)
    table.correct("mara", wound={"injury_id": "1", "location": BACK, "needs": "forceps"})
    assert table.due == {"escalation roll (back)": 5, "infection check (back)": 23}
    table.correct("mara", wound={"location": BACK, "level": 1, "open": False})
    assert table.due == {"escalation roll (back)": 12}
    table.correct("mara", remove_injury_ids=["1"], unconscious=True)
    table.correct("mara", unconscious=False, circumstances={"exertion": True})
    assert (table.mara.status, list(table.mara.conditions)) == (STATUS_UNHURT, ["exertion"])


def test_removing_the_infection_forces_no_check():
    table = Table(infection={}, iron_constitution=True).wound(1, kind=BURN).wait(DAY, PASS)
    table.correct("mara", remove_injury_ids=["1"])
    assert (table.rolls, table.due["infection check (chest)"]) == ([], 24)


def test_a_correction_can_lift_the_shock_that_waits():
    table = Table(ask_for_rolls=True, wounds=[stated(2, place) for place in (ARM, LEG, BACK, HAND)])
    table.hit("mara", damage="13", damage_type=BLUNT, location=CHEST)
    assert "shock roll" in table.due
    table.correct("mara", remove_injury_ids=["5"])
    assert "shock roll" not in table.due


def test_the_dead_can_be_brought_back_with_fresh_timers():
    table = Table(infection={}).wound(1, ARM, BURN).wound(4).wait(30 * DAY)
    with refused("AGAINST_THE_RULES", "lower or remove"):
        table.correct("mara", dead=False)
    table.correct("mara", dead=False, wound={"injury_id": "3", "level": 3})
    assert (table.rolls, sorted(table.due.values())) == ([], [1, 12, 48])
    table.correct("mara", dead=True)
    assert table.mara.survival.death == pb.DEATH_DECLARED


@pytest.mark.parametrize(
    ("reason", "wound", "saying"),
    [
        ("INVALID_FIELD", {"location": LEG}, "wound.damage_type: is required"),
        ("INVALID_FIELD", {"injury_id": "1", "level": 1}, "is the infection"),
        ("INVALID_FIELD", stated(4, treated=True), "never treated"),
        ("INVALID_FIELD", stated(2, treated=False, care=pb.CARE_FIELD), "wound.care"),
        ("INVALID_FIELD", stated(2, mending=True), "wound.mending"),
        ("AGAINST_THE_RULES", {"injury_id": "2", "location": ARM}, "has a wound already"),
        ("AGAINST_THE_RULES", stated(3, care=pb.CARE_FIELD, next_check_in={"seconds": 5}), "no timer"),
    ],
)
def test_a_wound_that_cannot_stand_is_refused(reason, wound, saying):
    with refused(reason, saying):
        Table(infection={}).wound(1).wound(1, ARM).correct("mara", wound=wound)


def test_two_wounds_cannot_be_entered_in_one_location():
    with refused("INVALID_FIELD", "wounds[1].location"):
        Table(wounds=[stated(1), stated(2)])


def test_a_profile_raises_no_one_from_the_dead():
    table = Table(dead=True)
    table.send(add_character={"character_id": "twin", "survival": table.mara.profile.survival})
    assert table.sheet("twin").status == STATUS_DEAD
