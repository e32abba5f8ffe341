import pytest

from tests.game import refused
from tests.rules.rustpunk.crew import CONDITION, MINOR, SEVERE, TRAUMA, crew, pool
from woundledger.rustpunk.v1 import rustpunk_pb2 as pb


def test_advantage_dice_come_before_threat_dice():
    game = crew()
    game.roll("vex", purpose="the leap", skill="Toughness", threat=1, faces=[6, 4, 5])
    dice = "Advantage 6 4 from Toughness; Threat 5 from the task"
    assert game.story == [f"Vex rolls for the leap ({dice}): major success with a boon."]


def test_a_stored_skill_is_rolled_by_name():
    game = crew()
    game.roll("doc", skill=" mediCINE", advantage=1, threat=2)
    assert pool(game) == (4, 2)
    with refused("AGAINST_THE_RULES", "choose Toughness or Medicine"):
        game.roll("doc", skill="Hacking")


def test_an_edit_changes_only_the_skills_that_it_lists_and_0_dice_remove_one():
    game = crew()
    game.update("doc", skills=[{"name": "Hacking", "value": 1}, {"name": "Guns", "value": 2}])
    game.update("doc", skills=[{"name": "hacking", "value": 0}, {"name": "Guns", "value": 4}])
    skills = game.sheet("doc").profile.rustpunk.skills
    assert {skill.name: skill.value for skill in skills} == {"Medicine": 3, "Guns": 4}
    with refused("INVALID_FIELD", "toughness"):
        game.update("doc", skills=[{"name": "Toughness", "value": 1}])
    with refused("FULL", "50 skills"):
        game.update("doc", skills=[{"name": str(number), "value": 1} for number in range(49)])


@pytest.mark.parametrize("traumas", [0, 1, 2])
def test_each_trauma_adds_2_threat_to_every_check(traumas):
    game = crew(*[TRAUMA] * traumas, trauma_boxes=3)
    game.roll("vex", advantage=1)
    assert pool(game) == (1, 2 * traumas)
    assert (
        game.figures("vex").threat == sum(each.value for each in game.sheet("vex").modifiers) == 2 * traumas
    )


def test_conditions_and_wounds_add_nothing_unless_named():
    game = crew(CONDITION, MINOR, SEVERE)
    game.roll("vex", advantage=1)
    assert pool(game) == (1, 0)


def test_a_condition_adds_one_threat_or_one_advantage_as_often_as_it_matters():
    game = crew(CONDITION, CONDITION, CONDITION)
    for _ in range(2):
        game.roll("vex", advantage=1, hindered_by=["1", "2", "2"], helped_by=["3"])
        assert pool(game) == (2, 2)
    with refused("INVALID_FIELD", "both"):
        game.roll("vex", hindered_by=["1"], helped_by=["1"])


def test_a_helpful_condition_is_an_advantage_die_for_one_who_has_no_other():
    game = crew(CONDITION)
    game.roll("vex", helped_by=["1"])
    assert pool(game) == (1, 0)


@pytest.mark.parametrize(("severity", "threat"), [(MINOR, 1), (SEVERE, 2)])
def test_a_wound_is_invoked_for_its_level_once_per_scene(severity, threat):
    game = crew(severity, severity)
    game.roll("vex", advantage=1, invoke=["1"])
    assert pool(game) == (1, threat)
    with refused("AGAINST_THE_RULES", "Harm 1 was invoked"):
        game.roll("vex", invoke=["1"])
    game.roll("vex", invoke=["2"])
    game.step(end_scene={})
    game.roll("vex", advantage=1, invoke=["1", "2"])
    assert pool(game) == (1, 2 * threat)


def test_a_wound_that_is_reduced_stays_invoked():
    game = crew(SEVERE)
    game.roll("vex", invoke=["1"])
    game.treat("vex", injury_id="1", relief=pb.RELIEF_REDUCE)
    with refused("AGAINST_THE_RULES", "was invoked"):
        game.roll("vex", invoke=["1"])


@pytest.mark.parametrize(
    "named", [{"invoke": ["1"]}, {"invoke": ["3"]}, {"hindered_by": ["2"]}, {"helped_by": ["2"]}]
)
def test_only_wounds_are_invoked_and_only_conditions_help_or_hinder(named):
    with refused("AGAINST_THE_RULES", "; name a "):
        crew(CONDITION, MINOR, TRAUMA).roll("vex", **named)


def test_a_gm_can_declare_the_outcome():
    game = crew()
    game.roll("vex", purpose="the leap", outcomes=["Hollow Success with a Bane"])
    assert game.story == ["Vex rolls for the leap (declared): hollow success with a bane."]
