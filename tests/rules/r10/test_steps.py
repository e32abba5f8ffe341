import pytest

from tests.game import refused
from tests.rules.r10.crew import crew, status, wound
from woundledger.v1.views_pb2 import STATUS_DEAD, STATUS_DYING, STATUS_HURT


@pytest.mark.parametrize("structured", [False, True])
@pytest.mark.parametrize("step", [{"end_act": {}}, {"start_downtime": {}}, {"start_act": {"number": 2}}])
def test_ending_an_act_ends_its_scene(step, structured):
    game = crew(structured=structured)
    wound(game, 5)
    game.hit("ines")
    game.step(**step)
    assert (status(game), status(game, "ines"), game.shared.structured) == (STATUS_DEAD, STATUS_HURT, False)


def test_starting_a_scene_ends_only_one_that_was_started():
    game = crew()
    wound(game, 5)
    game.step(start_scene={})
    assert status(game) == STATUS_DYING
    game.step(start_scene={"structured": True})
    assert status(game) == STATUS_DEAD
    assert game.ruleset.sharing.summary(game.shared) == "Momentum 0, act 1, Structured Scene 2"


@pytest.mark.parametrize(
    ("step", "number"), [("start_scene", 1), ("end_scene", 1), ("end_act", 1), ("start_act", 2)]
)
def test_a_numbered_step_is_taken_once_and_in_turn(step, number):
    game = crew()
    with refused("AGAINST_THE_RULES", "too far ahead"):
        game.step(**{step: {"number": number + 1}})
    assert game.step(**{step: {"number": number}})
    assert game.step(**{step: {"number": number}}) is None


@pytest.mark.parametrize("step", ["end_act", "start_downtime", "start_act"])
def test_a_step_into_the_present_phase_records_nothing(step):
    game = crew()
    game.step(**{step: {}})
    assert game.step(**{step: {}}) is None


def test_an_act_that_has_not_started_cannot_end():
    game = crew()
    game.step(end_act={})
    with refused("AGAINST_THE_RULES", "has not started"):
        game.step(end_act={"number": 2})


def test_a_step_records_nothing_for_those_whom_it_does_not_concern():
    game = crew()
    wound(game)
    entry = game.step(end_act={})
    assert {event.character_id for event in entry.events} == {"", "kade"}
