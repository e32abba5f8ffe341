"""What a plan means: typed dice, waiting checks, last chances, and commands that cannot be played."""

import pytest

from tests.campaign import HOUR, MARA
from tests.forecast.asking import ask, dead, mara_with, odds, stated, statuses, treat, wait
from tests.game import Game, refused


def test_typed_faces_and_declared_outcomes_are_honoured():
    game = mara_with(stated(3))
    assert dead(odds(game, treat(medicine=70, dice={"faces": [54, 8, 8]}), wait(3))) == 0
    assert dead(odds(game, treat(medicine=70, dice={"faces": [55, 8, 8]}))) == 1
    assert dead(odds(game, wait(2, dice={"outcomes": ["success"] * 2}), wait(1))) == pytest.approx(0.55)
    with refused("DICE_NEEDED", "plan[0].dice.faces: roll a d8"):
        odds(game, treat(medicine=70, dice={"faces": [54]}))


def test_faces_typed_for_an_advance_go_to_the_whole_party_in_order():
    game = mara_with(stated(3))
    game.add("finn", **MARA, wounds=[stated(3)])
    assert dead(odds(game, wait(1, dice={"faces": [1, 99]}))) == 1
    assert dead(odds(game, wait(1, dice={"faces": [99, 1]}))) == 0


def test_no_check_waits_unless_the_plan_answers_it():
    game = Game("survival")
    game.add("mara", **MARA, wounds=[stated(3)], ask_for_rolls=True)
    game.advance(3 * HOUR)
    resume = {"advance_time": {"resume": True}}
    assert dead(odds(game, resume)) == pytest.approx(1 - 0.45**3)
    assert dead(odds(game, treat(medicine=1000))) == pytest.approx(0.55)
    answer = {"record_roll": {"character_id": "mara", "dice": {"faces": [45]}}}
    assert dead(odds(game, answer, resume)) == pytest.approx(1 - 0.45**2)


def test_a_last_chance_can_be_taken_only_by_a_command_at_that_very_time():
    game = mara_with(stated(3), settings={"extraordinary_saves": True})
    assert dead(odds(game, wait(1))) == 0
    assert dead(odds(game, wait(1), treat(medicine=1000), wait(1))) == 0
    late = odds(game, wait(1.5), treat(medicine=1000))
    assert [(death.clock.seconds, death.probability) for death in late.deaths] == [
        (HOUR, pytest.approx(0.55))
    ]
    assert dead(odds(game, wait(3, dice={"faces": [99]}))) == 1


def test_a_second_try_is_made_only_where_the_first_failed():
    bandage = treat(care="CARE_FIELD", medicine=70)
    reply = ask(mara_with(stated(2)), bandage, bandage)
    assert reply.forecasts[0].injuries[0].treated_probability == pytest.approx(1 - 0.3**2)
    assert [(skip.step, skip.probability) for skip in reply.skips] == [(2, pytest.approx(0.7))]


def test_a_command_that_no_branch_can_play_is_refused():
    game = mara_with(stated(3))
    with refused("INJURY_NOT_FOUND", "plan[1].injury_id"):
        odds(game, wait(1), treat(injury_id="2"))
    with refused("CHARACTER_NOT_FOUND", "plan[0].healer_id"):
        odds(game, treat(healer_id="nobody"))
    with refused("CHARACTER_NOT_FOUND", "character_ids[0]"):
        odds(game, wait(1), who="nobody")
    with refused("WRONG_RULESET", "plan[0].r10"):
        odds(game, {"advance_time": {"r10": {"end_scene": {}}}})
    with refused("INVALID_FIELD", "plan[0]: this kind of command"):
        odds(game, {"undo": {}})
    with refused("INVALID_FIELD", "plan[1].by: would take the clock past its end"):
        odds(game, *[wait(24 * 365 * 10_000)] * 2)


def test_a_patient_who_is_sure_to_die_on_the_way_is_an_answer_but_one_already_dead_is_a_mistake():
    reply = ask(mara_with(stated(3), survival=10), wait(6), treat(medicine=70))
    assert (dead(reply.forecasts[0]), reply.skips[0].probability) == (1, 1)
    with refused("CHARACTER_DEAD"):
        odds(mara_with(stated(3), dead=True), treat(medicine=70))


def test_one_death_does_not_stop_a_move_by_the_whole_party():
    game = mara_with(stated(3))
    game.add("finn", **MARA)
    move = {"act": {"character_ids": ["mara", "finn"], "survival": {"knock_out": {}}}}
    assert statuses(odds(game, wait(1), move, who="finn")) == {"INCAPACITATED": 1}


def test_a_correction_can_bring_the_dead_back():
    revival = {"character_id": "mara", "reason": "A miracle.", "survival": {"dead": False}}
    forecast = odds(mara_with(dead=True), {"correct": revival})
    assert [(death.step, death.probability) for death in forecast.deaths] == [(0, 1), (1, 0)]


def test_momentum_spent_on_one_is_gone_for_the_other():
    game = Game("r10")
    for name in ("kade", "pim", "ines"):
        game.add(name, strength=1, will=1)
    game.act(set_momentum={"momentum": 1})
    game.step(start_scene={"structured": True})
    for name in ("kade", "pim"):
        game.hit(name, severity="SEVERITY_MINOR")
    kade, pim = ({"act": {"character_id": name, "r10": {"bring_back": {}}}} for name in ("kade", "pim"))
    assert statuses(odds(game, pim, who="pim")) == {"HURT": 1}
    with refused("AGAINST_THE_RULES", "no Momentum"):
        ask(game, kade, pim)


def test_another_teams_first_match_is_no_mistake():
    game = Game("bloodbowl")
    game.add("grak", team="orcs", ma=6, st=3, ag=3, av=9)
    game.add("elwe", team="elves", ma=7, st=3, ag=4, av=7)
    match = {"advance_time": {"bloodbowl": {"start_match": {"team": "elves"}}}}
    assert not ask(game, match, who=["grak"]).skips
    with refused("AGAINST_THE_RULES", "no one plays for 'dwarves'"):
        ask(game, {"advance_time": {"bloodbowl": {"start_match": {"team": "dwarves"}}}}, who=["grak"])


def test_an_empty_table_has_nothing_to_forecast():
    reply = ask(Game("survival"), wait(1))
    assert (reply.forecasts, reply.end_clock.seconds) == ([], HOUR)
