import pytest

from tests.game import refused
from tests.rules.rustpunk.crew import (
    CONDITION,
    MINOR,
    SEVERE,
    STAYS_UP,
    TRAUMA,
    crew,
    hit,
    levels,
    pool,
    status,
)
from woundledger.v1.views_pb2 import STATUS_GONE, STATUS_HURT, STATUS_UNHURT


@pytest.mark.parametrize(("severity", "level"), [(CONDITION, 0), (MINOR, 1), (SEVERE, 2), (TRAUMA, 3)])
@pytest.mark.parametrize("armor", range(5))
def test_each_point_of_armour_lowers_a_hit_one_step(severity, level, armor):
    game = crew()
    hit(game, severity, armor=armor)
    assert levels(game) == ([level - armor] if armor <= level else [])
    assert (status(game) == STATUS_UNHURT) == (armor > level)
    assert len(game.rolls) == (level - armor == 3)


def test_conditions_and_different_minor_wounds_take_no_boxes():
    game = crew()
    for number in range(8):
        hit(game, CONDITION, "Dazed")
        hit(game, MINOR, f"Cut {number}")
    assert (levels(game), status(game)) == ([0, 1] * 8, STATUS_HURT)


@pytest.mark.parametrize(
    ("first", "second"),
    [("Cracked ribs", " cracked  RIBS"), ("Blood loss", "Bloodloss"), ("Br\u00fblure", "Bru\u0302lure")],
)
def test_the_same_minor_wound_twice_is_one_severe_wound(first, second):
    game = crew()
    hit(game, MINOR, first)
    hit(game, MINOR, second)
    assert levels(game) == [2]


def test_a_hit_can_name_the_minor_wound_that_it_resembles():
    game = crew(MINOR, MINOR, SEVERE)
    hit(game, MINOR, resembles="2")
    assert [(each.name, each.level) for each in game.sheet("vex").injuries] == [
        ("Harm 1", 1),
        ("Harm 3", 2),
        ("Gash", 2),
    ]
    with refused("AGAINST_THE_RULES", "name a Minor Wound"):
        hit(game, MINOR, resembles="3")
    with refused("INJURY_NOT_FOUND", "resembles"):
        hit(game, MINOR, resembles="2")


@pytest.mark.parametrize(
    ("severity", "armor", "after"), [(SEVERE, 1, [2]), (MINOR, 1, [1, 0]), (SEVERE, 0, [1, 2])]
)
def test_only_what_is_minor_after_armour_repeats(severity, armor, after):
    game = crew(MINOR)
    hit(game, severity, "Harm 1", armor=armor)
    assert levels(game) == after


@pytest.mark.parametrize(("held", "level"), [(CONDITION, 0), (SEVERE, 2)])
def test_a_minor_wound_repeats_only_a_minor_wound(held, level):
    game = crew(held)
    hit(game, MINOR, "Harm 1")
    assert levels(game) == [level, 1]


@pytest.mark.parametrize(("figures", "boxes"), [({}, 3), ({"severe_boxes": 4}, 4)])
def test_a_repeated_severe_wound_takes_its_own_box_and_with_none_free_is_a_trauma(figures, boxes):
    game = crew(**figures)
    for _ in range(boxes):
        hit(game, SEVERE)
    hit(game, SEVERE, **STAYS_UP)
    assert levels(game) == [2] * boxes + [3]
    assert game.story[0] == "Vex takes a Trauma (Gash): no Severe box is free."


def test_a_repeated_minor_wound_overflows_into_a_trauma():
    game = crew(SEVERE, SEVERE, SEVERE, MINOR)
    hit(game, MINOR, "Harm 4", **STAYS_UP)
    assert levels(game) == [2, 2, 2, 3]


@pytest.mark.parametrize(("figures", "boxes"), [({}, 2), ({"trauma_boxes": 3}, 3), ({"trauma_boxes": 1}, 1)])
def test_filling_the_last_trauma_box_is_lost_at_once_with_no_check(figures, boxes):
    game = crew(**figures)
    for _ in range(boxes - 1):
        hit(game, TRAUMA, **STAYS_UP)
        assert status(game) == STATUS_HURT
    hit(game, TRAUMA)
    assert (status(game), levels(game), game.rolls) == (STATUS_GONE, [3] * boxes, [])


def test_a_condition_is_compounded_into_a_minor_wound_under_a_new_name():
    game = crew()
    hit(game, CONDITION, "Bleeding", duration={"seconds": 60}, ends_with_scene=True)
    game.act("vex", compound={"injury_id": "1", "name": "Minor Bloodloss"})
    game.advance(60)
    game.step(end_scene={})
    assert [(each.name, each.level) for each in game.sheet("vex").injuries] == [("Minor Bloodloss", 1)]
    with refused("AGAINST_THE_RULES", "name a Condition"):
        game.act("vex", compound={"injury_id": "2", "name": "Worse"})


def test_a_compounded_condition_can_repeat_and_overflow_like_any_minor_wound():
    game = crew(SEVERE, SEVERE, SEVERE, MINOR, CONDITION)
    game.act("vex", compound={"injury_id": "5", "name": "Harm 4", "harmful_environment": True})
    assert (levels(game), pool(game)) == ([2, 2, 2, 3], (2, 3))


def test_a_condition_lasts_until_downtime_unless_its_hit_says_otherwise():
    game = crew()
    hit(game, CONDITION, "Drained")
    hit(game, CONDITION, "Dazed", ends_with_scene=True)
    hit(game, CONDITION, "Drunk", duration={"seconds": 3600})

    def names():
        return [line.name for line in game.figures("vex").conditions]

    game.advance(3599)
    assert names() == ["Drained", "Dazed", "Drunk"]
    game.advance(1)
    assert names() == ["Drained", "Dazed"]
    game.step(end_scene={})
    assert names() == ["Drained"]
    game.step(start_downtime={})
    assert names() == []


def test_a_duration_does_not_end_a_wound():
    game = crew()
    hit(game, MINOR, duration={"seconds": 1}, ends_with_scene=True)
    game.advance(1)
    game.step(end_scene={})
    assert levels(game) == [1]


def test_augmentation_adds_boxes_and_no_edit_takes_away_those_in_use():
    game = crew(SEVERE, SEVERE, TRAUMA)
    game.update("vex", severe_boxes=2, trauma_boxes=3)
    assert game.sheet("vex").summary == "Trauma 1/3, Severe 2/2"
    with refused("AGAINST_THE_RULES", "severe_boxes"):
        game.update("vex", severe_boxes=1)
    with refused("AGAINST_THE_RULES", "trauma_boxes"):
        game.update("vex", trauma_boxes=1)


def test_a_sheet_holds_a_hundred_lines():
    game = crew(MINOR, *[CONDITION] * 99)
    with refused("FULL", "100"):
        hit(game, CONDITION)
    hit(game, MINOR, "Harm 1")
    assert levels(game) == [0] * 99 + [2]
