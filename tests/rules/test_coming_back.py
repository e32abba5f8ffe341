"""An archived character's harm stands still, but they come back to the story as it now is."""

from contextlib import contextmanager

from tests.rules.bloodbowl.league import BROKEN_FINGER, BROKEN_SPINE, CRIPPLED, TORN_CUFF, League
from tests.rules.fourcolor.fight import Fight
from tests.rules.r10 import crew as r10
from tests.rules.rustpunk import crew as rustpunk
from tests.rules.rustpunk.crew import CONDITION, MINOR, SEVERE, TRAUMA
from woundledger.v1.views_pb2 import STATUS_DYING, STATUS_HURT, STATUS_INCAPACITATED


@contextmanager
def away(game, who):
    game.send(archive_character={"character_id": who})
    yield
    game.send(archive_character={"character_id": who, "restore": True})


def offers(game, who):
    return [action.label for action in game.sheet(who).actions]


def test_r10_offers_the_treatment_of_the_present_phase():
    game = r10.crew()
    r10.wound(game)
    game.step(end_act={})
    with away(game, "kade"):
        game.step(start_act={})
    assert offers(game, "kade") == []
    with away(game, "kade"):
        game.step(start_downtime={})
    game.send(game.sheet("kade").actions[0].command)
    assert r10.levels(game) == []


def test_r10_renews_a_medkit_only_if_another_act_has_started():
    game = r10.crew(healing_pace="HEALING_PACE_QUICK")
    r10.wound(game, 2)
    game.treat("kade", medkit=True)
    with away(game, "kade"):
        game.step(end_act={})
    assert game.figures("kade").medkit_used
    with away(game, "kade"):
        game.step(start_act={})
        game.step(end_act={})
    assert not game.figures("kade").medkit_used


def test_r10_keeps_the_dying_alive_and_no_one_out_of_a_scene_that_is_over():
    game = r10.crew(structured=True)
    r10.wound(game, 5)
    with away(game, "kade"):
        game.act(set_momentum={"momentum": 2})
    assert game.figures("kade").out_of_scene
    with away(game, "kade"):
        game.step(end_scene={})
    assert (r10.status(game), game.figures("kade").out_of_scene) == (STATUS_DYING, False)


def test_rustpunk_ends_what_was_to_last_the_scene_but_loses_no_one():
    game = rustpunk.crew(MINOR)
    game.roll("vex", invoke=["1"])
    rustpunk.hit(game, CONDITION, ends_with_scene=True)
    rustpunk.hit(game, TRAUMA, **rustpunk.SUCCUMBS)
    with away(game, "vex"):
        game.step(end_scene={})
    assert (rustpunk.levels(game), rustpunk.status(game)) == ([1, 3], STATUS_INCAPACITATED)
    assert not game.figures("vex").minor_wounds[0].invoked


def test_rustpunk_gives_care_once_in_each_downtime_that_they_are_there_for():
    game = rustpunk.crew(TRAUMA)
    game.step(start_downtime={})
    game.treat("vex", care="CARE_SERIOUS")
    with away(game, "vex"):
        game.step(end_scene={})
    assert "Medical attention" not in offers(game, "vex")
    with away(game, "vex"):
        game.step(start_job={})
        game.step(start_downtime={})
    game.send(game.sheet("vex").actions[0].command)
    assert rustpunk.levels(game) == [1]


def test_rustpunk_heals_nothing_in_a_missed_downtime():
    game = rustpunk.crew(MINOR, SEVERE)
    with away(game, "vex"):
        rustpunk.pass_a_downtime(game)
    assert (rustpunk.levels(game), rustpunk.status(game)) == ([1, 2], STATUS_HURT)


def test_rustpunk_counts_a_missed_downtime_toward_the_return_of_the_lost():
    game = rustpunk.crew(TRAUMA, TRAUMA)
    with away(game, "vex"):
        game.step(end_scene={})
    assert not game.figures("vex").may_return
    with away(game, "vex"):
        rustpunk.pass_a_downtime(game)
    assert game.figures("vex").may_return


def test_bloodbowl_serves_no_absence_and_shows_no_old_match_as_the_current_one():
    league = League()
    league.start()
    league.injure(TORN_CUFF, 2)
    with away(league, "grak"):
        league.start()
    assert (league.grak.plays, league.grak.HasField("match")) == (False, False)
    assert league.season("HHH") == [False, False, True]


def test_bloodbowl_asks_no_roll_for_a_match_that_is_past():
    league = League(ask_for_rolls=True)
    league.injure(BROKEN_FINGER)
    league.step(start_match={"team": "orcs"})
    with away(league, "grak"):
        league.start()
    assert (league.sheet("grak").checks, league.grak.chance_to_play) == ([], 60)


def test_bloodbowl_ends_a_seasons_absence_with_its_season():
    league = League()
    league.injure(BROKEN_SPINE)
    with away(league, "grak"):
        league.step(end_season={})
    assert (league.grak.out_for_season, league.grak.matches_to_miss) == (False, 1)


def test_bloodbowl_shows_no_old_match_to_one_who_comes_out_of_retirement():
    league = League()
    league.start()
    league.injure(CRIPPLED)
    league.start()
    league.correct("grak", remove_injury_ids=["1"])
    assert not league.grak.HasField("match")


def test_fourcolor_clears_conditions_once_their_encounter_is_over():
    fight = Fight({"shaken": 2, "hurt": True})
    with away(fight, "atlas"):
        fight.end_turns(1)
    assert fight.standing == (2, True, False)
    with away(fight, "atlas"):
        fight.step(end_encounter={})
    assert fight.standing == (0, False, False)
