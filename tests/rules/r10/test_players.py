import pytest

from service.access.policy import admit_player
from tests.game import refused
from woundledger.v1.access_service_pb2 import Token
from woundledger.v1.commands_pb2 import Command


def send_as_ines(kind, part):
    admit_player(Token(character_ids=["ines"]), Command(**{kind: {"character_id": "kade", "r10": part}}))


@pytest.mark.parametrize(
    ("kind", "part"),
    [
        ("act", lambda who: {"stabilize": {"helper_id": who, "outcome": "OUTCOME_SUCCESS", "risk": "2"}}),
        ("act", lambda who: {"bring_back": {"helper_id": who}}),
        ("treat", lambda who: {"healer_id": who, "outcome": "OUTCOME_SUCCESS"}),
        ("treat", lambda who: {"healer_id": who, "medkit": True}),
    ],
)
def test_a_player_helps_anyone_but_only_as_their_own_character(kind, part):
    send_as_ines(kind, part("ines"))
    with refused("PERMISSION_DENIED", "not yours"):
        send_as_ines(kind, part("brandt"))


@pytest.mark.parametrize(
    ("kind", "part"),
    [("act", {"set_momentum": {"momentum": 9}}), ("treat", {"healer_id": "ines", "downtime_care": True})],
)
def test_granting_momentum_and_downtime_care_are_the_gms_word(kind, part):
    with refused("PERMISSION_DENIED", "only a GM"):
        send_as_ines(kind, part)
