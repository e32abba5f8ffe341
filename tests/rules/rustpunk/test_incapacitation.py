import pytest

from tests.game import refused
from tests.rules.rustpunk.crew import (
    CONDITION,
    MINOR,
    SEVERE,
    STAYS_UP,
    SUCCUMBS,
    TRAUMA,
    crew,
    hit,
    pool,
    status,
)
from woundledger.rustpunk.v1 import rustpunk_pb2 as pb
from woundledger.v1.views_pb2 import STATUS_GONE, STATUS_HURT, STATUS_INCAPACITATED


def down(**figures):
    game = crew(**figures)
    hit(game, TRAUMA, **SUCCUMBS)
    return game


def assist(game, helper_id="doc"):
    game.act("vex", assist={"helper_id": helper_id})


@pytest.mark.parametrize(
    ("held", "figures", "more", "dice"),
    [
        ([], {}, {}, (2, 2)),
        ([], {}, {"extra_advantage": 2}, (4, 2)),
        ([], {}, {"harmful_environment": True}, (2, 3)),
        ([CONDITION, CONDITION], {}, {}, (2, 4)),
        ([MINOR, SEVERE], {}, {}, (2, 2)),
        ([TRAUMA], {"trauma_boxes": 3}, {}, (2, 3)),
        ([], {"toughness": 0}, {}, (1, 3)),
        ([CONDITION] * 12, {"toughness": 10}, {"extra_advantage": 1}, (10, 10)),
    ],
)
def test_a_new_trauma_rolls_toughness_against_1_plus_traumas_conditions_and_environment(
    held, figures, more, dice
):
    game = crew(*held, **figures)
    hit(game, TRAUMA, **more)
    assert pool(game) == dice


def test_a_mitigated_trauma_still_counts_towards_incapacitation():
    game = crew(TRAUMA, trauma_boxes=3)
    game.treat("vex", injury_id="1", specialist_gear=True)
    hit(game, TRAUMA)
    assert pool(game) == (2, 3)


@pytest.mark.parametrize(
    ("faces", "after"),
    [
        ([4, 1, 1, 1], STATUS_HURT),
        ([1, 1, 1, 1], STATUS_HURT),
        ([1, 1, 5, 1], STATUS_HURT),
        ([4, 1, 6, 1], STATUS_HURT),
        ([1, 1, 4, 4], STATUS_INCAPACITATED),
        ([1, 1, 6, 1], STATUS_INCAPACITATED),
        ([6, 1, 6, 4], STATUS_INCAPACITATED),
    ],
)
def test_a_hollow_success_or_any_bane_incapacitates(faces, after):
    game = crew()
    hit(game, TRAUMA, faces=faces)
    assert status(game) == after


def test_the_check_can_wait_for_its_player_and_keeps_the_dice_that_the_hit_gave():
    game = crew(ask_for_rolls=True)
    hit(game, TRAUMA, extra_advantage=1, harmful_environment=True)
    (check,) = game.sheet("vex").checks
    assert (check.purpose, check.waiting) == ("incapacitation check (Gash)", True)
    with refused("CHECK_WAITING"):
        game.step(end_scene={})
    game.answer("vex", faces=[1, 1, 1, 4, 4, 1])
    assert (pool(game), status(game), game.sheet("vex").checks) == ((3, 3), STATUS_INCAPACITATED, [])


@pytest.mark.parametrize("step", ["end_scene", "start_downtime"])
def test_the_unassisted_are_lost_when_the_scene_ends(step):
    game = down()
    game.step(**{step: {}})
    assert status(game) == STATUS_GONE


@pytest.mark.parametrize("step", ["end_scene", "start_downtime"])
def test_the_assisted_are_back_up_when_the_scene_ends(step):
    game = down()
    assist(game)
    assert status(game) == STATUS_INCAPACITATED
    game.step(**{step: {}})
    assert status(game) == STATUS_HURT


def test_the_gm_can_get_the_assisted_up_earlier():
    game = down()
    with refused("AGAINST_THE_RULES", "an ally has assisted"):
        game.act("vex", get_up={})
    assist(game)
    game.act("vex", get_up={})
    assert status(game) == STATUS_HURT


@pytest.mark.parametrize(("assisted", "after"), [(False, STATUS_GONE), (True, STATUS_HURT)])
def test_the_gm_can_grant_one_more_scene_once(assisted, after):
    game = down()
    game.act("vex", grant_scene={})
    game.step(end_scene={})
    assert status(game) == STATUS_INCAPACITATED
    with refused("AGAINST_THE_RULES", "works once"):
        game.act("vex", grant_scene={})
    if assisted:
        assist(game)
    game.step(end_scene={})
    assert status(game) == after


def test_a_granted_scene_does_not_outlast_the_job():
    game = down()
    game.act("vex", grant_scene={})
    game.step(start_downtime={})
    assert status(game) == STATUS_GONE


@pytest.mark.parametrize("footing", [pb.FOOTING_INCAPACITATED, pb.FOOTING_ASSISTED, pb.FOOTING_LOST])
def test_assistance_comes_from_another_who_is_standing(footing):
    game = down()
    game.correct("doc", footing=footing)
    with refused("AGAINST_THE_RULES", "someone who is standing"):
        assist(game)
    with refused("AGAINST_THE_RULES", "themselves"):
        assist(game, "vex")


def test_the_standing_need_no_assistance():
    with refused("AGAINST_THE_RULES", "Vex is standing"):
        assist(crew())


def test_passing_a_later_check_gets_no_one_up():
    game = down(trauma_boxes=3)
    hit(game, TRAUMA, **STAYS_UP)
    assert status(game) == STATUS_INCAPACITATED


def test_succumbing_again_needs_assistance_again():
    game = down(trauma_boxes=3)
    assist(game)
    hit(game, TRAUMA, **SUCCUMBS)
    game.step(end_scene={})
    assert status(game) == STATUS_GONE
