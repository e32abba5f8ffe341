import pytest

from domain.words import DAY
from tests.game import refused
from tests.rules.r10.crew import crew, levels, stabilize, status, wound
from woundledger.r10.v1 import r10_pb2 as pb
from woundledger.v1.views_pb2 import STATUS_HURT

PACES = [pb.HEALING_PACE_UNSPECIFIED, pb.HEALING_PACE_STANDARD, pb.HEALING_PACE_QUICK, pb.HEALING_PACE_HARSH]


def hurt(pace=pb.HEALING_PACE_STANDARD, step=None, **settings):
    """Kade has a serious Wound, and then a minor one."""
    game = crew(healing_pace=pace, **settings)
    wound(game, severity=pb.SEVERITY_SERIOUS)
    wound(game)
    if step:
        game.step(**{step: {}})
    return game


@pytest.mark.parametrize("pace", PACES)
def test_nothing_heals_by_itself(pace):
    game = hurt(pace)
    for step in ("end_scene", "end_act", "start_downtime", "start_act"):
        game.step(**{step: {}})
        game.advance(365 * DAY)
    assert levels(game) == [2, 1]


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("step", ["end_act", "start_downtime"])
@pytest.mark.parametrize(
    ("outcome", "left"),
    [
        (pb.OUTCOME_SUCCESS, [2]),
        (pb.OUTCOME_COSTLY_SUCCESS, [2]),
        (pb.OUTCOME_FAILURE, [2, 1]),
        (pb.OUTCOME_CRITICAL_FAILURE, [2, 1]),
    ],
)
def test_a_successful_check_heals_a_minor_wound_between_acts_or_in_downtime(pace, step, outcome, left):
    game = hurt(pace, step)
    game.treat("kade", healer_id="ines", outcome=outcome)
    assert levels(game) == left
    assert game.facts[0].check.pool == 5


def test_a_check_heals_nothing_during_an_act():
    with refused("AGAINST_THE_RULES", "between acts"):
        hurt().treat("kade", outcome=pb.OUTCOME_SUCCESS)


def test_a_check_never_heals_a_serious_wound():
    with refused("AGAINST_THE_RULES", "only a minor Wound"):
        hurt(step="start_downtime").treat("kade", injury_id="1", outcome=pb.OUTCOME_SUCCESS)


@pytest.mark.parametrize("pace", PACES[:3])
def test_a_serious_wound_heals_on_the_gms_word_in_downtime_only(pace):
    game = hurt(pace, "end_act")
    with refused("AGAINST_THE_RULES", "start_downtime"):
        game.treat("kade", downtime_care=True)
    game.step(start_downtime={})
    game.treat("kade", downtime_care=True)
    assert levels(game) == [1]
    with refused("AGAINST_THE_RULES", "has none"):
        game.treat("kade", downtime_care=True)


@pytest.mark.parametrize(("injury_id", "left"), [("", [1]), ("1", [1]), ("2", [2])])
def test_at_the_quick_pace_a_medkit_heals_any_wound_at_any_time_with_no_check(injury_id, left):
    game = hurt(pb.HEALING_PACE_QUICK)
    game.treat("kade", injury_id=injury_id, medkit=True)
    assert (levels(game), game.rolls) == (left, [])


def test_a_medkit_works_once_per_character_until_the_next_act_starts():
    game = hurt(pb.HEALING_PACE_QUICK)
    game.hit("ines")
    game.treat("kade", medkit=True)
    game.treat("ines", medkit=True)
    for step in ("end_scene", "end_act", "start_downtime"):
        game.step(**{step: {}})
        with refused("AGAINST_THE_RULES", "in this act"):
            game.treat("kade", medkit=True)
    game.step(start_act={})
    game.treat("kade", medkit=True)
    assert levels(game) == []
    assert not game.figures("ines").medkit_used


@pytest.mark.parametrize("pace", [pb.HEALING_PACE_STANDARD, pb.HEALING_PACE_HARSH])
def test_a_medkit_heals_at_no_other_pace(pace):
    with refused("AGAINST_THE_RULES", "quick pace"):
        hurt(pace).treat("kade", medkit=True)


@pytest.mark.parametrize(("settings", "days"), [({}, 14), ({"healing_days": 3}, 3)])
def test_at_the_harsh_pace_a_serious_wound_needs_days_after_its_treatment(settings, days):
    game = hurt(pb.HEALING_PACE_HARSH, "start_downtime", **settings)
    game.advance(5 * DAY)
    game.treat("kade", downtime_care=True)
    assert game.sheet("kade").injuries[0].treated
    with refused("AGAINST_THE_RULES", "needs only time"):
        game.treat("kade", downtime_care=True)
    game.step(start_act={})
    game.advance(days * DAY - 1)
    assert levels(game) == [2, 1]
    game.advance(1)
    assert levels(game) == [1]


def test_care_goes_to_the_oldest_wound_that_is_not_yet_mending():
    game = crew(healing_pace=pb.HEALING_PACE_HARSH)
    wound(game, 2, pb.SEVERITY_SERIOUS)
    game.step(start_downtime={})
    game.treat("kade", downtime_care=True)
    game.treat("kade", downtime_care=True)
    game.advance(14 * DAY)
    assert levels(game) == []


def test_healing_back_within_capacity_ends_dying():
    game = crew(healing_pace=pb.HEALING_PACE_QUICK)
    wound(game, 5)
    game.treat("kade", medkit=True)
    assert game.story[-1] == "Kade's minor Wound heals, and they are out of danger."
    game.step(end_scene={})
    assert status(game) == STATUS_HURT


def test_the_stabilized_stay_so_while_they_heal():
    game = crew()
    wound(game, 6)
    stabilize(game)
    game.step(end_act={})
    game.treat("kade", outcome=pb.OUTCOME_SUCCESS)
    assert (status(game), game.figures("kade").stabilized) == (STATUS_HURT, True)


def test_no_one_treats_from_out_of_the_scene():
    game = hurt(pb.HEALING_PACE_QUICK, structured=True)
    game.hit("ines")
    with refused("AGAINST_THE_RULES", "Ines is out"):
        game.treat("kade", healer_id="ines", medkit=True)


@pytest.mark.parametrize("ways", [{}, {"medkit": True, "downtime_care": True}])
def test_a_treatment_takes_exactly_one_way(ways):
    with refused("INVALID_FIELD", "exactly one"):
        hurt().treat("kade", **ways)


def test_a_treatment_needs_a_wound():
    game = hurt(pb.HEALING_PACE_QUICK)
    with refused("INJURY_NOT_FOUND", "1, 2"):
        game.treat("kade", injury_id="9", medkit=True)
    with refused("AGAINST_THE_RULES", "no Wound"):
        game.treat("ines", medkit=True)


@pytest.mark.parametrize(("step", "offers"), [(None, 1), ("end_act", 2), ("start_downtime", 3)])
def test_the_sheet_offers_the_treatments_that_work_now(step, offers):
    game = hurt(pb.HEALING_PACE_QUICK, step)
    actions = game.sheet("kade").actions
    assert len(actions) == offers
    for action in actions:
        game.send(action.command)
        assert len(levels(game)) == 1
        game.undo()
