import pytest

from tests.game import refused
from tests.rules.bloodbowl import league as rows
from tests.rules.bloodbowl.league import League
from woundledger.v1.views_pb2 import STATUS_GONE, STATUS_HURT, STATUS_UNHURT


def test_each_match_uses_up_one_match_of_an_absence(league):
    league.injure(rows.TORN_CUFF, 2)
    league.start()
    assert (league.grak.plays, league.grak.matches_to_miss, league.grak.chance_to_play) == (False, 1, 0)
    league.start()
    assert (league.grak.plays, league.grak.matches_to_miss, league.grak.chance_to_play) == (False, 0, 100)
    assert league.sheet("grak").status == STATUS_HURT
    league.start()
    assert league.grak.plays
    assert (league.sheet("grak").status, list(league.sheet("grak").injuries)) == (STATUS_UNHURT, [])


def test_an_injury_counts_from_the_following_match(league):
    league.start()
    league.injure(rows.FRACTURED_WRIST)
    assert league.grak.plays
    assert league.season("HH") == [False, True]


def test_an_injury_with_no_effect_leaves_the_sheet_when_the_next_match_starts(league):
    league.injure(rows.BROKEN_NAIL)
    assert league.season("H") == [True]
    assert not league.sheet("grak").injuries


def test_other_teams_are_untouched(league):
    league.add("elowen", team="elves")
    league.injure(rows.FRACTURED_WRIST)
    entry = league.start(team="elves")
    assert {event.character_id for event in entry.events} == {"", "elowen"}
    assert league.grak.matches_to_miss == 1


def test_absences_from_two_injuries_run_side_by_side(league):
    league.injure(rows.TORN_CUFF, 3)
    league.injure(rows.TORN_CUFF, 2)
    assert league.grak.matches_to_miss == 3
    assert league.season("HHHH") == [False, False, False, True]


def test_counted_absences_carry_into_the_next_season(league):
    league.injure(rows.TORN_CUFF, 2)
    league.start()
    league.step(end_season={})
    assert league.season("HH") == [False, True]


def test_out_for_the_season_lasts_until_it_ends(league):
    league.injure(rows.BROKEN_SPINE)
    assert league.season("HAHAHAHA") == [False] * 8
    assert league.grak.chance_to_play == 0
    league.step(end_season={})
    assert not league.grak.out_for_season
    assert league.season("H") == [True]


def test_out_for_the_season_misses_the_next_match_in_any_case(league):
    league.injure(rows.BROKEN_SPINE)
    league.step(end_season={})
    assert league.season("HH") == [False, True]


def test_an_ear_drum_also_costs_the_next_away_match(league):
    league.injure(rows.EAR_DRUM)
    league.start()
    assert (league.grak.matches_to_miss, league.grak.chance_to_play) == (0, 100)
    assert league.grak.misses_next_away
    assert league.season("HAA") == [True, False, True]


def test_one_absence_serves_both_when_the_very_next_match_is_away(league):
    league.injure(rows.EAR_DRUM)
    assert league.season("AA") == [False, True]


def test_foul_appearance_ends_with_the_season(league):
    league.injure(rows.UGLIFICATION, 1)
    league.season("HHH")
    assert list(league.sheet("grak").conditions) == ["Foul Appearance for the season"]
    league.step(end_season={})
    assert not league.sheet("grak").conditions


def test_a_temporary_loss_shows_at_once_and_holds_through_its_matches_after_the_absence(league):
    league.injure(rows.BROKEN_LEG, 2)
    assert league.grak.ma == 5
    assert league.season("HHHH", "ma") == [5, 5, 5, 6]
    assert league.story[-1] == "Grak plays match 4, and is rid of -1 MA."


def test_a_temporary_loss_waits_for_the_absences_of_other_injuries_too(league):
    league.injure(rows.BROKEN_LEG, 1)
    league.injure(rows.TORN_CUFF, 3)
    assert league.season("HHHHH", "ma") == [5, 5, 5, 5, 6]


def test_a_temporary_loss_waits_for_a_pending_away_absence(league):
    league.injure(rows.BROKEN_LEG, 2)
    league.injure(rows.EAR_DRUM)
    assert league.season("HHAHHH", "ma") == [5, 5, 5, 5, 5, 6]


def test_a_duration_of_0_means_no_loss(league):
    league.injure(rows.BROKEN_ARM, 1)
    assert league.grak.st == 3


def test_a_loss_with_no_duration_and_a_niggle_are_for_good(league):
    league.injure(rows.CRUCIATE, 1)
    league.season("HAHAHAHA")
    league.step(end_season={})
    assert (league.grak.ma, league.grak.niggles) == (5, 1)


def test_a_characteristic_never_shows_more_than_2_under_its_start(league):
    for _ in range(3):
        league.injure(rows.CRUCIATE, 1)
    assert league.grak.ma == 4


def test_a_characteristic_never_shows_under_1(league):
    league.update("grak", st=1)
    league.injure(rows.BROKEN_ARM, 3)
    assert league.grak.st == 1


def test_a_second_blinded_in_a_career_retires_the_player(league):
    league.injure(rows.BLINDED, 1)
    league.season("HH")
    league.step(end_season={})
    assert league.sheet("grak").status == STATUS_HURT
    league.injure(rows.BLINDED, 1)
    assert league.sheet("grak").status == STATUS_GONE


def test_a_retired_player_is_off_the_roster(league):
    league.start()
    league.injure(rows.CRIPPLED)
    assert (league.grak.plays, league.grak.chance_to_play) == (False, 0)
    league.start()
    assert not league.facts
    with refused("AGAINST_THE_RULES", "Grak has retired"):
        league.hit("grak")


@pytest.mark.parametrize(("face", "plays"), [(1, True), (60, True), (61, False), (0, False)])
def test_a_chance_plays_the_next_match_on_a_d100_of_that_or_less(league, face, plays):
    league.injure(rows.BROKEN_FINGER)
    league.start(face)
    assert league.grak.plays == plays
    assert league.season("H") == [True]


def test_of_two_chances_the_lower_counts(league):
    league.injure(rows.BROKEN_FINGER)
    league.injure(rows.DISLOCATED_FINGER)
    assert league.grak.chance_to_play == 60
    league.start(70)
    assert league.story[-1] == "Grak fails the roll to play (70, against 60), and misses match 1."


def test_an_absent_player_makes_no_roll_and_the_chance_lapses(league):
    league.injure(rows.BROKEN_FINGER)
    league.injure(rows.FRACTURED_WRIST)
    assert league.season("HH") == [False, True]


def test_a_match_missed_on_a_roll_counts_toward_a_temporary_loss(league):
    league.injure(rows.BROKEN_LEG, 1)
    league.start()
    league.injure(rows.BROKEN_FINGER)
    league.start(99)
    assert league.season("H", "ma") == [6]


def test_by_default_niggles_are_only_counted(league):
    league.injure(rows.TENNIS_ELBOW)
    assert league.season("HH") == [True, True]


@pytest.mark.parametrize(("faces", "plays"), [((2, 6), True), ((1, 6), False), ((6, 1), False)])
def test_under_niggle_roll_each_niggle_rolls_a_d6_and_any_1_misses(faces, plays):
    league = League(niggle_roll=True)
    league.injure(rows.TENNIS_ELBOW)
    league.injure(rows.TENNIS_ELBOW)
    league.start(*faces)
    assert league.grak.plays == plays


def test_niggles_are_rolled_only_by_a_player_who_would_otherwise_play():
    league = League(niggle_roll=True)
    league.injure(rows.CRUCIATE, 1)
    assert league.season("H") == [False]
    league.injure(rows.BROKEN_FINGER)
    league.start(61)
    assert [roll.purpose for roll in league.rolls] == ["the chance to play"]


def test_both_rolls_are_checks_that_can_wait_for_the_coach():
    league = League(niggle_roll=True, ask_for_rolls=True)
    league.injure(rows.TENNIS_ELBOW)
    league.injure(rows.BROKEN_FINGER)
    league.step(start_match={"team": "orcs"})
    assert [(c.purpose, c.waiting) for c in league.sheet("grak").checks] == [("chance to play", True)]
    assert league.sheet("grak").summary.startswith("Must roll to play match 1; 60% to play it")
    with refused("CHECK_WAITING"):
        league.start()
    league.answer("grak", faces=[60])
    assert [(c.purpose, c.waiting) for c in league.sheet("grak").checks] == [("niggle roll", True)]
    league.answer("grak", outcomes=["plays"])
    assert league.grak.plays
    assert not league.sheet("grak").checks


def test_a_numbered_step_is_taken_once(league):
    assert league.start(number=1)
    assert league.start(number=1) is None
    assert league.step(end_season={"number": 1})
    assert league.step(end_season={"number": 1}) is None
    with refused("AGAINST_THE_RULES", "the next is match 2"):
        league.start(number=3)
    with refused("AGAINST_THE_RULES", "the next is season 2"):
        league.step(end_season={"number": 3})


def test_a_team_has_one_clock_in_any_letter_case(league):
    league.start(team="ORCS ")
    league.start(team="Orcs")
    assert league.grak.match.number == 2


def test_a_team_with_no_players_starts_no_match(league):
    with refused("AGAINST_THE_RULES", "no one plays for 'orks'"):
        league.start(team="orks")


def test_a_league_holds_500_teams(league):
    for team in map(str, range(500)):
        league.update("grak", team=team)
        league.start(team=team)
    league.update("grak", team="orcs")
    with refused("FULL", "500 teams"):
        league.start()


def test_the_clock_serves_no_absence(league):
    league.injure(rows.FRACTURED_WRIST)
    league.advance(365 * 86400)
    assert league.grak.matches_to_miss == 1
