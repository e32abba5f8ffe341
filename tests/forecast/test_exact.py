"""Exact forecasts, against closed forms and icepool. Mara has Tolerance 8 and Survival 60."""

from math import prod
from pathlib import Path

import icepool
import pytest

from tests.campaign import HOUR, MARA, wound
from tests.forecast.asking import ask, dead, levels, mara_with, odds, stated, statuses, treat, wait
from tests.game import Game

d = icepool.d
PATHS = Path(__file__).parents[1] / "rules/bloodbowl/paths.txt"


def chance(event):
    return float(event.probability(True))


def test_an_untreated_level_3_wound_kills_on_the_first_of_three_failures():
    forecast = odds(mara_with(stated(3)), wait(3))
    assert (forecast.exact, forecast.samples, forecast.margin) == (True, 0, 0)
    assert statuses(forecast) == pytest.approx({"DYING": 0.45**3, "DEAD": 0.908875})
    assert levels(forecast.injuries[0]) == pytest.approx({3: 0.45**3, 4: 0.908875})
    deaths = {death.clock.seconds / HOUR: death.probability for death in forecast.deaths}
    assert deaths == pytest.approx({hours: 1 - 0.45**hours for hours in (1, 2, 3)})


def test_operating_here_against_carrying_her_to_the_clinic():
    game = mara_with(stated(3))
    here = odds(game, treat(medicine=70))
    assert dead(here) == pytest.approx(chance(d(100) + d(8) + d(8) > 70))

    reply = ask(game, wait(6), treat(medicine=70, facility="FACILITY_CLINIC"))
    saved = 0.45**6 * chance(d(100) + d(8) - d(6) <= 70)
    assert 1 - dead(reply.forecasts[0]) == pytest.approx(saved)
    assert reply.forecasts[0].injuries[0].treated_probability == pytest.approx(saved)
    assert [(skip.step, skip.probability, skip.reason) for skip in reply.skips] == [
        (2, pytest.approx(1 - 0.45**6), "Mara is dead")
    ]


def test_two_wounds_follow_a_chain_written_from_the_rules():
    interval = {1: 12, 2: 6, 3: 1}

    def roll(hour, index):
        def step(*held):
            if 4 in held or hour % interval[held[index]]:
                return held
            worse = (*held[:index], held[index] + 1, *held[index + 1 :])
            return (d(100) + d(4) + 5 * sum(held) <= 60).if_else(held, worse)

        return step

    chain = icepool.Die([(1, 2)])
    for hour in range(1, 31):
        chain = chain.map(roll(hour, 0), star=True).map(roll(hour, 1), star=True)

    forecast = odds(mara_with(stated(1), stated(2, "BACK"), environment="ENVIRONMENT_DIRTY"), wait(30))
    assert forecast.exact
    for index, injury in enumerate(forecast.injuries):
        expected = chain.marginals[index]
        assert levels(injury) == pytest.approx(
            {level: float(expected.probability(level)) for level in expected}
        )


def test_an_open_wound_makes_an_infection_check_each_day():
    game = mara_with(stated(1, damage_type="PIERCING", interval={"seconds": 100 * HOUR}))
    forecast = odds(game, wait(48))
    assert forecast.infection_probability == pytest.approx(1 - 0.55**2)
    _, infection = forecast.injuries
    assert (infection.injury_id, infection.name) == ("", "infected wound")
    assert levels(infection) == pytest.approx({1: 1 - 0.55**2})


def test_a_hits_wounds_are_told_by_name_and_place():
    hit = {"damage": "2d6+4", "damage_type": "DAMAGE_TYPE_BLUNT"}
    forecast = odds(mara_with(), {"record_hit": {"character_id": "mara", "survival": hit}})
    damage = 2 @ d(6) + 4
    assert statuses(forecast) == pytest.approx({"UNHURT": chance(damage < 8), "HURT": chance(damage >= 8)})
    found = {(injury.name, injury.location): injury.probability for injury in forecast.injuries}
    assert len(found) == 20
    assert found["fracture", "left leg"] == pytest.approx(chance(damage >= 13) / 10)


def test_a_treated_wound_heals_in_the_end():
    forecast = odds(mara_with(stated(1, treated=True), survival=105), wait(24 * 365 * 9999))
    assert statuses(forecast) == {"UNHURT": 1}
    assert (forecast.injuries[0].probability, forecast.injuries[0].levels) == (0, [])


def test_a_healer_rolls_with_the_wounds_that_they_have_by_then():
    game = mara_with(stated(1, interval={"seconds": 100 * HOUR}))
    game.add("finn", **MARA | {"medicine": 70}, wounds=[stated(2)])
    mara = odds(game, wait(7), treat(healer_id="finn"))
    # Finn worsens at 6 hours on a half, and then lives through the 7th on 45%.
    assert mara.injuries[0].treated_probability == pytest.approx(0.5 * 0.60 + 0.5 * 0.45 * 0.55)


def test_with_no_ids_it_covers_the_living_party():
    game = mara_with(stated(3))
    game.add("finn", **MARA, wounds=[stated(2)])
    game.add("ghost", **MARA, dead=True)
    game.add("away", **MARA, wounds=[stated(3)])
    game.send(archive_character={"character_id": "away"})
    party = {one.character_id: dead(one) for one in ask(game, wait(7)).forecasts}
    assert party == pytest.approx({"finn": 0.5 * 0.55, "mara": 1 - 0.45**7})
    assert [dead(one) for one in ask(game, wait(7), who=["ghost", "away"]).forecasts] == [1, 0]


def test_a_plan_can_add_someone_and_hurt_them():
    joining = {"add_character": {"character_id": "kid", "name": "Kid", "survival": MARA}}
    hit = {"record_hit": {"character_id": "kid", "survival": wound("18", "CHEST")}}
    forecast = odds(mara_with(), joining, hit, wait(1), who="kid")
    assert (forecast.name, dead(forecast)) == ("Kid", pytest.approx(0.55))


@pytest.mark.parametrize("ask_for_rolls", [False, True])
def test_a_rustpunk_trauma_incapacitates_on_a_hollow_success_or_a_bane(ask_for_rolls):
    def falls(good, bad):
        left = sorted(face for face in bad if face > 3)[sum(face > 3 for face in good) :]
        return len(left) >= 2 or 6 in left

    game = Game("rustpunk")
    game.add("vex", toughness=2, ask_for_rolls=ask_for_rolls)
    hit = {"record_hit": {"character_id": "vex", "rustpunk": {"name": "Shot", "severity": "SEVERITY_TRAUMA"}}}
    forecast = odds(game, hit, {"advance_time": {"rustpunk": {"end_scene": {}}}}, who="vex")
    lost = chance(icepool.map(falls, d(6).pool(2), d(6).pool(2), star=False))
    assert statuses(forecast) == pytest.approx({"HURT": 1 - lost, "GONE": lost})


def test_a_4c_hero_dies_of_a_black_and_then_a_black_or_red():
    game = Game("fourcolor")
    game.add("atlas", fortitude=30)
    hit = {"record_hit": {"character_id": "atlas", "fourcolor": {}}}
    turn = {"advance_time": {"fourcolor": {"end_turn": {}}}}
    forecast = odds(game, hit, hit, *[turn] * 6, who="atlas")
    # Row 6 is Black under 35. Hurt, they roll on row 2, which is Blue from 85.
    assert [(death.step, death.probability) for death in forecast.deaths] == [(8, pytest.approx(0.35 * 0.85))]


def test_a_blood_bowl_player_dies_on_the_fatal_paths_of_the_table():
    game = Game("bloodbowl")
    game.add("grak", team="orcs", ma=6, st=3, ag=3, av=9)
    forecast = odds(game, {"record_hit": {"character_id": "grak", "bloodbowl": {}}}, who="grak")
    expected = 0
    for line in PATHS.read_text(encoding="utf-8").splitlines():
        faces, _, effect = line.split(" | ")
        if effect in ("Death", "Fatal"):
            expected += prod((int(span[-1]) - int(span[0]) + 1) / 6 for span in faces.split())
    assert forecast.exact
    assert 0 < dead(forecast) == pytest.approx(expected)
