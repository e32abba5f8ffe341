import pytest

from tests.game import refused
from tests.rules.rustpunk.crew import CONDITION, MINOR, SEVERE, TRAUMA, crew, hit, levels, pool
from woundledger.rustpunk.v1 import rustpunk_pb2 as pb


def in_downtime(*severities, **figures):
    game = crew(*severities, **figures)
    game.step(start_downtime={})
    return game


@pytest.mark.parametrize("severity", [CONDITION, MINOR])
def test_first_aid_removes_a_condition_or_a_minor_wound(severity):
    game = crew(severity)
    game.treat("vex", injury_id="1", healer_id="doc")
    assert (levels(game), game.rolls) == ([], [])


@pytest.mark.parametrize(("relief", "after"), [(pb.RELIEF_REDUCE, [1]), (pb.RELIEF_REMOVE, [])])
def test_first_aid_reduces_or_removes_a_severe_wound_as_the_gm_says(relief, after):
    game = crew(SEVERE)
    with refused("AGAINST_THE_RULES", "give relief or check"):
        game.treat("vex", injury_id="1")
    game.treat("vex", injury_id="1", relief=relief)
    assert (levels(game), game.rolls) == (after, [])


@pytest.mark.parametrize(
    ("faces", "after"),
    [([4, 1, 1, 1, 1], [1]), ([1, 1, 1, 4, 1], [1]), ([1, 1, 1, 6, 1], [1]), ([1, 1, 1, 4, 4], [2])],
)
def test_first_aid_with_a_check_works_unless_the_success_is_hollow(faces, after):
    game = crew(SEVERE)
    game.treat("vex", injury_id="1", healer_id="doc", skill="medicine", threat=2, faces=faces)
    assert levels(game) == after


def test_the_healers_traumas_add_threat_and_the_patients_do_not():
    game = crew(TRAUMA, MINOR)
    game.treat("vex", injury_id="2", healer_id="doc", skill="Medicine")
    assert pool(game) == (3, 0)
    game.hit("doc", name="Burn", severity=MINOR)
    game.treat("doc", injury_id="1", healer_id="vex", advantage=1)
    assert pool(game) == (1, 2)
    assert "Harm 1" not in str(game.entries[-1])


def test_no_one_gives_first_aid_from_the_floor():
    game = crew(MINOR, footing=pb.FOOTING_INCAPACITATED)
    for treatment in ({"healer_id": "vex"}, {"check": True}):
        with refused("AGAINST_THE_RULES", "Vex is incapacitated"):
            game.treat("vex", injury_id="1", **treatment)


def test_on_a_job_a_trauma_can_only_be_mitigated_and_only_with_specialist_gear():
    game = crew(TRAUMA)
    with refused("AGAINST_THE_RULES", "specialist gear"):
        game.treat("vex", injury_id="1")
    with refused("AGAINST_THE_RULES", "only be mitigated"):
        game.treat("vex", injury_id="1", specialist_gear=True, relief=pb.RELIEF_REDUCE)


def test_a_mitigated_traumas_dice_are_ignored_until_the_scene_ends():
    game = crew(TRAUMA)
    game.treat("vex", injury_id="1", specialist_gear=True)
    with refused("AGAINST_THE_RULES", "is mitigated"):
        game.treat("vex", injury_id="1", specialist_gear=True)
    game.roll("vex", advantage=1)
    assert (pool(game), levels(game)) == ((1, 0), [3])
    game.step(end_scene={})
    game.roll("vex", advantage=1)
    assert pool(game) == (1, 2)


def test_downtime_alone_removes_conditions_and_minor_wounds():
    assert levels(in_downtime(CONDITION, MINOR, SEVERE, TRAUMA)) == [2, 3]


@pytest.mark.parametrize(("care", "after"), [(pb.CARE_MEDICAL, [1, 3]), (pb.CARE_SERIOUS, [1, 2])])
def test_care_moves_each_harm_one_step_once_per_downtime(care, after):
    game = in_downtime(CONDITION, MINOR, SEVERE, TRAUMA)
    game.treat("vex", care=care)
    with refused("AGAINST_THE_RULES", "this downtime's care"):
        game.treat("vex", care=pb.CARE_SERIOUS)
    assert game.step(start_downtime={}) is None
    game.step(start_job={})
    assert levels(game) == after


def test_a_trauma_takes_three_downtimes_to_go():
    game = crew(TRAUMA)
    for number, after in (1, [2]), (2, [1]):
        game.step(start_downtime={"number": number})
        game.treat("vex", care=pb.CARE_SERIOUS)
        assert levels(game) == after
    game.step(start_downtime={"number": 3})
    assert levels(game) == []


def test_severe_wounds_free_their_boxes_before_traumas_need_them():
    game = in_downtime(SEVERE, SEVERE, SEVERE, TRAUMA)
    game.treat("vex", care=pb.CARE_SERIOUS)
    assert levels(game) == [1, 1, 1, 2]


def test_a_trauma_stays_while_no_severe_box_is_free():
    game = in_downtime(TRAUMA, TRAUMA, severe_boxes=1, trauma_boxes=3)
    game.treat("vex", care=pb.CARE_SERIOUS)
    assert levels(game) == [2, 3]
    assert "no Severe box will be free for 1 Trauma" in game.story[0]


def test_care_first_removes_the_minor_harm_taken_since_downtime_began():
    game = in_downtime(SEVERE)
    hit(game, MINOR)
    game.treat("vex", care=pb.CARE_MEDICAL)
    assert [line.name for line in game.figures("vex").minor_wounds] == ["Harm 1"]


def test_recovery_never_merges_wounds():
    game = crew()
    hit(game, MINOR)
    hit(game, SEVERE)
    game.treat("vex", injury_id="2", relief=pb.RELIEF_REDUCE)
    assert levels(game) == [1, 1]
    hit(game, SEVERE)
    hit(game, SEVERE)
    game.step(start_downtime={})
    game.treat("vex", care=pb.CARE_MEDICAL)
    assert levels(game) == [1, 1]


def test_care_is_for_downtime_and_first_aid_on_wounds_is_for_a_job():
    game = crew(SEVERE)
    with refused("AGAINST_THE_RULES", "start_downtime"):
        game.treat("vex", care=pb.CARE_MEDICAL)
    game.step(start_downtime={})
    with refused("AGAINST_THE_RULES", "give care"):
        game.treat("vex", injury_id="1", relief=pb.RELIEF_REMOVE)
    hit(game, CONDITION)
    game.treat("vex", injury_id="2")
    assert levels(game) == [2]


@pytest.mark.parametrize("treatment", [{}, {"care": pb.CARE_MEDICAL, "injury_id": "1"}])
def test_a_treatment_is_first_aid_or_care(treatment):
    with refused("INVALID_FIELD", "injury_id"):
        in_downtime(SEVERE).treat("vex", **treatment)


@pytest.mark.parametrize(("start", "offers"), [(crew, 5), (in_downtime, 2)])
def test_the_sheet_offers_what_works_now(start, offers):
    game = start(CONDITION, MINOR, SEVERE, TRAUMA)
    actions = game.sheet("vex").actions
    assert len(actions) == offers
    for action in actions:
        assert game.send(action.command)


@pytest.mark.parametrize(("step", "number"), [("end_scene", 1), ("start_downtime", 1), ("start_job", 2)])
def test_a_numbered_step_is_taken_once_and_in_turn(step, number):
    game = crew()
    with refused("AGAINST_THE_RULES", "too far ahead"):
        game.step(**{step: {"number": number + 1}})
    assert game.step(**{step: {"number": number}})
    assert game.step(**{step: {"number": number}}) is None
