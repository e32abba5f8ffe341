import pytest

from domain.rulesets import RULESETS
from tests.game import Game, refused
from tests.rules.fourcolor.fight import Fight
from woundledger.v1.views_pb2 import STATUS_DEAD, STATUS_HURT

HARMS = [
    {"shaken": 2},
    {"hurt": True},
    {"hurt": True, "dying": True, "rows_lost": 2, "stabilized": True},
    {"dead": True},
]


def test_a_character_needs_a_fortitude():
    with refused("INVALID_FIELD", "fortitude: is required"):
        Fight().add("flicker")


def test_an_update_changes_only_the_traits_that_it_names():
    fight = Fight({"armor": 5, "traits": [{"name": name, "value": 10} for name in ("Brawn", "Melee", "Wit")]})
    fight.update("atlas", traits=[{"name": "brawn", "value": 40}, {"name": "MELEE", "value": 0}])
    assert fight.story == ["Atlas has Fortitude 30, Armor 5, brawn 40 and Wit 10."]
    assert fight.update("atlas", armor=5) is None


@pytest.mark.parametrize(
    ("trait", "advice"),
    [
        ({"name": "armor", "value": 3}, "has a field of its own"),
        ({"name": "Wit"}, "value: is required"),
    ],
)
def test_a_trait_that_could_not_be_rolled_is_refused(trait, advice):
    with refused("INVALID_FIELD", advice):
        Fight({"traits": [trait]})


def test_a_character_holds_50_traits():
    fight = Fight({"traits": [{"name": str(number), "value": 1} for number in range(50)]})
    with refused("FULL", "50 traits"):
        fight.update("atlas", traits=[{"name": "Wit", "value": 1}])


@pytest.mark.parametrize("harm", HARMS)
def test_a_profile_reads_back_to_the_same_character(harm):
    fight = Fight({"armor": 20, "traits": [{"name": "Brawn", "value": 75}], **harm})
    profile = fight.sheet("atlas").profile.fourcolor
    assert {name: getattr(profile, name) for name in harm} == harm
    fight.send(add_character={"character_id": "twin", "fourcolor": profile})
    assert fight.figures("twin") == fight.atlas


@pytest.mark.parametrize("harm", HARMS)
def test_a_correction_sets_and_lifts_any_condition(harm):
    fight = Fight()
    before = fight.sheet("atlas")
    fight.correct("atlas", **harm)
    assert fight.sheet("atlas") == Fight(harm).sheet("atlas") != before
    fight.correct("atlas", **{name: type(value)() for name, value in harm.items()})
    assert fight.sheet("atlas") == before


def test_the_dead_can_be_corrected_back_to_life():
    fight = Fight({"fortitude": 1, "dying": True})
    fight.end_turns(1)
    fight.correct("atlas", dead=False)
    fight.end_turns(1)
    assert fight.status == STATUS_HURT


@pytest.mark.parametrize(
    ("correction", "advice"),
    [
        ({"dying": True, "hurt": False}, "the Dying are always Hurt"),
        ({"stabilized": True}, "applies only to the Dying"),
        ({"dying": True, "dead": True}, "the dead cannot be Dying"),
    ],
)
def test_a_correction_cannot_contradict_itself(correction, advice):
    with refused("AGAINST_THE_RULES", advice):
        Fight().correct("atlas", **correction)


def test_a_waiting_roll_outlasts_a_correction_but_not_a_death():
    fight = Fight({"ask_for_rolls": True})
    fight.hit("atlas")
    waiting = list(fight.sheet("atlas").checks)
    fight.correct("atlas", shaken=1)
    assert list(fight.sheet("atlas").checks) == waiting != []
    fight.correct("atlas", dead=True)
    assert fight.status == STATUS_DEAD
    fight.correct("atlas", dead=False)
    assert not fight.sheet("atlas").checks


def test_the_demo_ends_with_nightjar_in_need_of_aid():
    game = Game()
    for command in RULESETS["fourcolor"].demo:
        game.send(command)
    assert game.sheet("nightjar").summary == "Dying, Hurt, Shaken; 4 turns to live. Fortitude 20"
    game.send(game.sheet("nightjar").actions[1].command)
    assert game.story == ["A bystander spends a turn on aid, and Nightjar is stabilized."]
