import pytest

from tests.game import refused
from tests.rules.rustpunk.crew import MINOR, STAYS_UP, TRAUMA, crew, hit, levels, pass_a_downtime, status
from woundledger.rustpunk.v1 import rustpunk_pb2 as pb
from woundledger.v1.views_pb2 import STATUS_DEAD, STATUS_GONE, STATUS_UNHURT

AS_PC, AS_NPC = {"flaw": "Phantom pains"}, {"npc": True}


def lost(**figures):
    return crew(MINOR, TRAUMA, TRAUMA, **figures)


def returned(how, **figures):
    game = crew(MINOR, footing=pb.FOOTING_LOST, **figures)
    pass_a_downtime(game)
    game.act("vex", come_back=how)
    return game


@pytest.mark.parametrize(
    ("fate", "after"),
    [
        (pb.FATE_DEAD, STATUS_DEAD),
        (pb.FATE_COMA, STATUS_GONE),
        (pb.FATE_DEVASTATED, STATUS_GONE),
        (pb.FATE_MIA, STATUS_GONE),
    ],
)
def test_the_lost_are_gone_until_the_fate_says_dead(fate, after):
    game = lost()
    assert status(game) == STATUS_GONE
    game.act("vex", set_fate={"fate": fate})
    assert (status(game), game.figures("vex").fate) == (after, fate)


@pytest.mark.parametrize("move", [{"set_fate": {"fate": pb.FATE_DEAD}}, {"come_back": AS_PC}])
def test_only_the_lost_have_a_fate_or_a_return(move):
    with refused("AGAINST_THE_RULES", "not Lost"):
        crew().act("vex", **move)


def test_the_lost_are_out_of_action_and_downtime_heals_nothing():
    game = lost()
    with refused("AGAINST_THE_RULES", "is Lost"):
        hit(game, MINOR)
    game.step(start_downtime={})
    with refused("AGAINST_THE_RULES", "is Lost"):
        game.treat("vex", care=pb.CARE_SERIOUS)
    assert levels(game) == [1, 3, 3]


def test_the_lost_can_make_a_heroic_check_until_their_fate_is_told():
    game = lost()
    assert game.roll("vex", purpose="holding the door")
    game.act("vex", set_fate={"fate": pb.FATE_COMA})
    with refused("AGAINST_THE_RULES", "is Lost"):
        game.roll("vex")


@pytest.mark.parametrize("how", [AS_PC, AS_NPC])
def test_a_return_comes_only_after_a_downtime_and_with_no_harm_written(how):
    game = lost()
    for step in ("start_downtime", "start_job"):
        with refused("AGAINST_THE_RULES", "a whole downtime"):
            game.act("vex", come_back=how)
        game.step(**{step: {}})
    game.act("vex", come_back=how)
    assert (status(game), levels(game)) == (STATUS_UNHURT, [])


def test_the_downtime_in_which_a_character_is_lost_does_not_count():
    game = crew(TRAUMA)
    game.step(start_downtime={})
    hit(game, TRAUMA)
    game.step(start_job={})
    assert not game.figures("vex").may_return
    pass_a_downtime(game)
    assert game.figures("vex").may_return


def test_no_one_returns_from_the_fate_dead():
    game = lost()
    pass_a_downtime(game)
    game.act("vex", set_fate={"fate": pb.FATE_DEAD})
    assert not game.figures("vex").may_return
    with refused("CHARACTER_DEAD"):
        game.act("vex", come_back=AS_NPC)


@pytest.mark.parametrize(("before", "after"), [(2, 1), (3, 2), (1, 1)])
def test_a_pc_returns_with_a_flaw_and_one_trauma_box_fewer(before, after):
    boxes = returned(AS_PC, trauma_boxes=before).figures("vex")
    assert (boxes.flaw, boxes.trauma_boxes, boxes.npc) == ("Phantom pains", after, False)


@pytest.mark.parametrize("how", [{}, {"flaw": " "}, AS_PC | AS_NPC])
def test_a_return_is_with_a_flaw_or_as_an_npc(how):
    with refused("INVALID_FIELD", "either"):
        returned(how)


@pytest.mark.parametrize("how", [AS_PC, AS_NPC])
def test_a_returned_pc_who_is_lost_again_is_game_over(how):
    game = returned(AS_PC)
    hit(game, TRAUMA)
    assert (status(game), game.figures("vex").game_over) == (STATUS_GONE, True)
    pass_a_downtime(game)
    with refused("AGAINST_THE_RULES", "Game Over"):
        game.act("vex", come_back=how)


def test_an_npc_keeps_their_boxes_and_their_luck():
    game = returned(AS_NPC)
    hit(game, TRAUMA, **STAYS_UP)
    hit(game, TRAUMA)
    boxes = game.figures("vex")
    assert (status(game), boxes.npc, boxes.game_over, boxes.may_return) == (STATUS_GONE, True, False, False)
