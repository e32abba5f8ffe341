"""However a span of time is cut into jumps, the rolls and sheets come out the same."""

from hypothesis import given, settings
from hypothesis import strategies as st

from domain.words import DAY, HOUR
from tests.game import Game
from woundledger.survival.v1 import survival_pb2 as pb

SPAN = 30 * DAY

wound = st.fixed_dictionaries(
    {
        "location": st.integers(1, 10),
        "damage_type": st.integers(1, 3),
        "level": st.integers(1, 3),
        "care": st.integers(0, 2),
    }
)
survivor = st.fixed_dictionaries(
    {
        "survival": st.integers(40, 110),
        "iron_constitution": st.booleans(),
        "quick_healer": st.booleans(),
        "environment": st.integers(1, 5),
        "wounds": st.lists(wound, min_size=1, max_size=5, unique_by=lambda wound: wound["location"]),
    },
    optional={
        "unconscious": st.booleans(),
        "infection": st.fixed_dictionaries({"level": st.integers(1, 3), "treated": st.booleans()}),
    },
)
options = st.fixed_dictionaries({"solo": st.booleans(), "extraordinary_saves": st.booleans()})
# Cuts on the hour fall exactly where checks do.
cut = st.integers(1, SPAN - 1) | st.integers(1, 96).map(lambda hours: hours * HOUR)


def play(seed, chosen, party, stops):
    game = Game("survival", seed=seed, **chosen)
    for number, figures in enumerate(party):
        game.add(f"survivor {number}", **figures)
    for stop in stops:
        while game.now < stop:
            game.send(advance_time={"to": {"seconds": stop}})
    history = [
        (event.clock.seconds, event.character_id, event.survival, list(event.rolls))
        for entry in game.entries
        for event in entry.events
        if event.HasField("survival")
    ]
    return history, game.sheets()


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(
    st.integers(0, 999).map(str),
    options,
    st.lists(survivor, min_size=1, max_size=3),
    st.sets(cut, min_size=1),
)
def test_however_time_is_cut_the_rolls_and_sheets_are_the_same(seed, chosen, party, cuts):
    assert play(seed, chosen, party, [*sorted(cuts), SPAN]) == play(seed, chosen, party, [SPAN])


def test_one_jump_of_30_days_ends_as_720_jumps_of_an_hour_do():
    cut_arm = {"location": pb.LOCATION_LEFT_ARM, "damage_type": pb.DAMAGE_TYPE_PIERCING, "level": 1}
    party = [{"survival": 95, "wounds": [cut_arm]}, {"wounds": [cut_arm | {"level": 3, "treated": True}]}]
    history, sheets = play("hours", {}, party, [SPAN])
    assert any(rolls for *_, rolls in history)
    assert play("hours", {}, party, range(HOUR, SPAN + 1, HOUR)) == (history, sheets)
