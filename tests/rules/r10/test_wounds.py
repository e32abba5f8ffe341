import pytest

from tests.game import Game, refused
from tests.rules.r10.crew import crew, levels, stabilize, status, wound
from woundledger.r10.v1 import r10_pb2 as pb
from woundledger.v1.dice_pb2 import ROLL_SOURCE_DECLARED
from woundledger.v1.views_pb2 import STATUS_DEAD, STATUS_DYING, STATUS_HURT, STATUS_UNHURT


@pytest.mark.parametrize(
    ("strength", "will", "capacity"), [(1, 1, 2), (2, 2, 4), (3, 2, 5), (1, 4, 5), (3, 3, 6)]
)
def test_capacity_is_strength_plus_will_and_one_more_wound_is_dying(strength, will, capacity):
    game = Game("r10")
    game.add("kade", strength=strength, will=will)
    assert (game.figures("kade").capacity, status(game)) == (capacity, STATUS_UNHURT)
    wound(game, capacity)
    assert status(game) == STATUS_HURT
    wound(game)
    assert status(game) == STATUS_DYING


def test_dying_at_capacity_puts_a_civilian_with_one_bullet_one_hit_from_death():
    game = Game("r10", dying_at_capacity=True)
    game.add("kade", strength=1, will=1)
    wound(game)
    assert status(game) == STATUS_HURT
    wound(game)
    assert status(game) == STATUS_DYING


def test_strength_and_will_are_required():
    with refused("INVALID_FIELD", "will"):
        crew().add("pim", strength=1)


def test_a_wound_is_minor_or_serious_and_either_counts_as_one():
    game = crew()
    game.hit("kade")
    wound(game, severity=pb.SEVERITY_SERIOUS, consequence="Broken arm")
    assert levels(game) == [1, 2]
    assert [injury.name for injury in game.sheet("kade").injuries] == ["Minor Wound", "Broken arm"]
    assert game.figures("kade").wounds == 2


@pytest.mark.parametrize(
    ("trigger", "words"),
    [
        (pb.TRIGGER_OPPOSED_ROLL, " from a lost opposed roll"),
        (pb.TRIGGER_CRITICAL_FAILURE, " from a Critical Failure"),
        (pb.TRIGGER_COSTLY_SUCCESS, " as the price of a Costly Success"),
        (pb.TRIGGER_OTHER, ""),
    ],
)
def test_a_wound_keeps_its_trigger(trigger, words):
    game = crew()
    wound(game, trigger=trigger, consequence="Limp")
    assert game.facts[0].wound.trigger == trigger
    assert game.story == [f"Kade takes a minor Wound (Limp){words}, and has 1 Wound against a capacity of 4."]


def test_wounds_give_no_penalty():
    game = crew()
    wound(game, 4, pb.SEVERITY_SERIOUS)
    game.roll("kade", purpose="Piloting", outcome=pb.OUTCOME_COSTLY_SUCCESS, pool=5, risk="2")
    assert not game.sheet("kade").modifiers
    assert game.story == ["Kade rolls for Piloting, pool 5, Risk 2: Costly Success."]


def test_the_dying_die_when_the_scene_ends_though_none_was_started():
    game = crew()
    wound(game, 5)
    game.step(end_scene={})
    assert (status(game), status(game, "ines")) == (STATUS_DEAD, STATUS_UNHURT)
    with refused("CHARACTER_DEAD"):
        stabilize(game)


def test_the_clock_kills_no_one():
    game = crew()
    wound(game, 5)
    game.advance(86_400)
    assert status(game) == STATUS_DYING


@pytest.mark.parametrize(
    ("outcome", "after"),
    [
        (pb.OUTCOME_SUCCESS, STATUS_HURT),
        (pb.OUTCOME_COSTLY_SUCCESS, STATUS_HURT),
        (pb.OUTCOME_FAILURE, STATUS_DEAD),
        (pb.OUTCOME_CRITICAL_FAILURE, STATUS_DEAD),
    ],
)
def test_either_success_stabilizes_and_every_wound_stays(outcome, after):
    game = crew()
    wound(game, 5)
    stabilize(game, outcome)
    game.step(end_scene={})
    assert (status(game), len(levels(game))) == (after, 5)


def test_a_failed_attempt_changes_nothing_and_can_be_repeated():
    game = crew()
    wound(game, 5)
    before = game.sheets()
    stabilize(game, pb.OUTCOME_CRITICAL_FAILURE)
    assert game.sheets() == before
    stabilize(game)
    assert game.figures("kade").stabilized


def test_the_declared_outcome_is_kept_with_the_pool_and_the_risk():
    game = crew()
    wound(game, 5)
    stabilize(game, pb.OUTCOME_COSTLY_SUCCESS, risk="3")
    (roll,) = game.rolls
    assert (roll.outcome, roll.source, roll.faces) == ("costly success", ROLL_SOURCE_DECLARED, [])
    assert game.story == ["Ines stabilizes Kade (Intellect + Medicine, pool 5, Risk 3: Costly Success)."]


def test_a_stated_pool_replaces_the_helpers_own():
    game = crew()
    wound(game, 5)
    stabilize(game, pool=7)
    assert game.facts[0].check.pool == 7


def test_another_wound_makes_the_stabilized_dying_again():
    game = crew()
    wound(game, 5)
    stabilize(game)
    wound(game)
    assert status(game) == STATUS_DYING


def test_the_helper_is_another_living_character_who_is_not_out():
    game = crew(structured=True)
    game.add("ghost", strength=1, will=1, dead=True)
    wound(game, 5)
    game.hit("ines")
    with refused("AGAINST_THE_RULES", "themselves"):
        stabilize(game, helper_id="kade")
    with refused("CHARACTER_DEAD"):
        stabilize(game, helper_id="ghost")
    with refused("AGAINST_THE_RULES", "Ines is out of the scene"):
        stabilize(game)


def test_a_dying_enemy_can_be_the_helper():
    game = crew()
    game.add("foe", strength=1, will=1, on_team=False, wounds=[{}] * 3)
    wound(game, 5)
    stabilize(game, helper_id="foe")
    assert (status(game), status(game, "foe")) == (STATUS_HURT, STATUS_DYING)


def test_only_the_dying_are_stabilized():
    game = crew()
    wound(game, 4)
    with refused("AGAINST_THE_RULES", "not dying"):
        stabilize(game)


def test_a_change_of_capacity_starts_or_ends_dying():
    game = crew()
    wound(game, 4)
    game.update("kade", will=1)
    assert (status(game), game.figures("kade").capacity) == (STATUS_DYING, 3)
    game.update("kade", strength=3)
    assert status(game) == STATUS_HURT
    assert game.update("kade", strength=3) is None


def test_a_sheet_holds_sixty_wounds():
    game = crew()
    game.add("pim", strength=1, will=1, wounds=[{}] * 60)
    with refused("FULL", "60"):
        game.hit("pim")
