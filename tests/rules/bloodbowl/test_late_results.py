import pytest

from tests.game import refused
from tests.rules.bloodbowl import league as rows
from tests.rules.bloodbowl.league import League
from woundledger.v1.views_pb2 import STATUS_DEAD


def ineligible(league):
    return list(league.facts[0].late.ineligible_matches)


def test_absences_count_from_the_named_match_and_those_played_since_are_listed(league):
    league.season("HHH")
    league.injure(rows.TORN_CUFF, 5, match=1)
    assert ineligible(league) == [2, 3]
    assert league.story[0].endswith("They played matches 2 and 3 while ineligible.")
    assert (league.grak.matches_to_miss, league.grak.plays) == (3, False)


def test_an_absence_that_is_over_leaves_the_current_match_alone(league):
    league.season("HHH")
    league.injure(rows.FRACTURED_WRIST, match=1)
    assert ineligible(league) == [2]
    assert (league.grak.matches_to_miss, league.grak.plays) == (0, True)


def test_a_match_that_was_missed_anyway_is_not_listed(league):
    league.start()
    league.injure(rows.FRACTURED_WRIST)
    league.season("HH")
    league.injure(rows.TORN_CUFF, 2, match=1)
    assert ineligible(league) == [3]


def test_a_late_away_absence_falls_on_the_first_away_match_since(league):
    league.season("HHHAA")
    league.injure(rows.EAR_DRUM, match=1)
    assert ineligible(league) == [2, 4]
    assert not league.grak.misses_next_away


def test_a_late_season_absence_ends_with_the_season_in_which_it_happened(league):
    league.season("HHH")
    league.step(end_season={})
    league.season("H")
    league.injure(rows.BROKEN_SPINE, match=1)
    assert ineligible(league) == [2, 3]
    assert (league.grak.out_for_season, league.grak.av) == (False, 8)


def test_a_late_death_rules_out_every_match_since(league):
    league.season("HHH")
    league.injure(rows.FATAL_NECK, match=1)
    assert ineligible(league) == [2, 3]
    assert league.sheet("grak").status == STATUS_DEAD


@pytest.mark.parametrize(("match", "chance"), [(1, 100), (2, 60)])
def test_a_chance_to_play_lapses_if_its_match_has_started(league, match, chance):
    league.season("HH")
    league.injure(rows.BROKEN_FINGER, match=match)
    assert (league.grak.chance_to_play, league.grak.plays) == (chance, True)


@pytest.mark.parametrize("since", ["", "H", "A", "E", "EH", "HE", "HHA", "HAEHH", "HHHHHH"])
@pytest.mark.parametrize(
    "faces",
    [[*rows.BROKEN_LEG, 2], [*rows.CRUCIATE, 3], [*rows.UGLIFICATION, 2], rows.EAR_DRUM, rows.BROKEN_SPINE],
)
def test_a_late_result_leaves_the_player_as_a_timely_one_would(faces, since):
    def play(league):
        for venue in since:
            league.step(end_season={}) if venue == "E" else league.start(away=venue == "A")

    timely, late = League(), League()
    timely.start()
    timely.injure(faces)
    play(timely)
    late.start()
    play(late)
    late.injure(faces, match=1)
    assert late.sheet("grak").profile == timely.sheet("grak").profile
    assert late.grak.plays == timely.grak.plays


def test_a_match_that_has_not_started_is_refused(league):
    league.start()
    with refused("AGAINST_THE_RULES", "have not started match 2"):
        league.hit("grak", match=2)


def test_a_result_can_reach_back_30_matches(league):
    league.season("H" * 31)
    with refused("AGAINST_THE_RULES", "match 1 is not among Grak's latest"):
        league.hit("grak", match=1)
    league.injure(rows.FRACTURED_WRIST, match=2)
    assert ineligible(league) == [3]


def test_a_player_signed_during_a_match_can_be_injured_in_it(league):
    league.start()
    league.add("snik", team="orcs")
    league.hit("snik", faces=rows.FRACTURED_WRIST, match=1)
    assert league.figures("snik").matches_to_miss == 1
