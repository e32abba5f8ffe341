import pytest

from tests.game import Game, refused
from tests.rules.r10.crew import crew, levels, status, wound
from woundledger.v1.views_pb2 import STATUS_DEAD, STATUS_DYING, STATUS_HURT, STATUS_INCAPACITATED


def test_momentum_starts_at_0_and_the_gm_sets_or_changes_it():
    game = Game("r10")
    assert game.shared.momentum == 0
    game.act(set_momentum={"momentum": 1_000_000})
    game.act(change_momentum={"by": 5})
    game.act(change_momentum={"by": -2})
    assert game.shared.momentum == 1_000_003


def test_momentum_never_goes_below_0():
    with refused("AGAINST_THE_RULES", "has 1 Momentum"):
        crew(momentum=1).act(change_momentum={"by": -2})


def test_1_momentum_keeps_the_wounded_in_a_structured_scene():
    game = crew(momentum=2, structured=True)
    wound(game, spend_momentum=True)
    assert (status(game), game.shared.momentum) == (STATUS_HURT, 1)


def test_with_no_momentum_spent_the_wounded_are_out():
    game = crew(momentum=2, structured=True)
    wound(game)
    assert (status(game), game.shared.momentum) == (STATUS_INCAPACITATED, 2)


def test_two_players_cannot_both_spend_the_last_point():
    game = crew(momentum=1, structured=True)
    game.hit("ines", spend_momentum=True)
    with refused("AGAINST_THE_RULES", "no Momentum"):
        wound(game, spend_momentum=True)
    assert levels(game) == []


@pytest.mark.parametrize("momentum", [0, 1])
@pytest.mark.parametrize("spend", [False, True])
@pytest.mark.parametrize("in_a_scene", [False, True])
def test_outside_a_structured_scene_nothing_is_spent_and_nobody_is_out(momentum, spend, in_a_scene):
    game = crew(momentum=momentum)
    if in_a_scene:
        game.step(start_scene={})
    wound(game, spend_momentum=spend)
    assert (status(game), game.shared.momentum) == (STATUS_HURT, momentum)


@pytest.mark.parametrize("helper_id", ["", "kade", "ines"])
def test_1_momentum_brings_a_character_back_wounds_and_all(helper_id):
    game = crew(momentum=1, structured=True)
    wound(game)
    game.act("kade", bring_back={"helper_id": helper_id})
    assert (status(game), levels(game), game.shared.momentum) == (STATUS_HURT, [1], 0)


def test_bringing_back_needs_momentum_and_someone_who_is_out():
    game = crew(structured=True)
    with refused("AGAINST_THE_RULES", "not out"):
        game.act("kade", bring_back={})
    wound(game)
    with refused("AGAINST_THE_RULES", "no Momentum"):
        game.act("kade", bring_back={})


def test_momentum_spent_on_a_hit_brings_back_one_who_was_already_out():
    game = crew(momentum=1, structured=True)
    wound(game)
    wound(game, spend_momentum=True)
    assert status(game) == STATUS_HURT


def test_when_the_scene_ends_nobody_is_out_and_it_is_no_longer_structured():
    game = crew(structured=True)
    wound(game)
    game.step(end_scene={})
    assert status(game) == STATUS_HURT
    wound(game)
    assert status(game) == STATUS_HURT


def test_being_dying_does_not_change_the_momentum_rules():
    game = crew(momentum=1, structured=True)
    wound(game, 5)
    assert (status(game), game.figures("kade").out_of_scene) == (STATUS_DYING, True)
    game.act("kade", bring_back={})
    assert (status(game), game.figures("kade").out_of_scene) == (STATUS_DYING, False)
    game.step(end_scene={})
    assert status(game) == STATUS_DEAD


def test_an_enemy_cannot_spend_from_the_pool():
    game = crew(momentum=3, structured=True)
    game.add("foe", strength=2, will=2, on_team=False)
    wound(game)
    with refused("AGAINST_THE_RULES", "not on the team"):
        game.act("kade", bring_back={"helper_id": "foe"})
    with refused("AGAINST_THE_RULES", "not on the team"):
        game.hit("foe", spend_momentum=True)
    game.hit("foe")
    with refused("AGAINST_THE_RULES", "not on the team"):
        game.act("foe", bring_back={})


def test_undoing_a_hit_refunds_its_momentum():
    game = crew(momentum=1, structured=True)
    wound(game, spend_momentum=True)
    game.undo()
    assert (levels(game), game.shared.momentum) == ([], 1)
