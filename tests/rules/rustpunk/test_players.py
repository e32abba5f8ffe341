import pytest

from service.access.policy import admit_player
from tests.game import refused
from woundledger.v1.access_service_pb2 import Token
from woundledger.v1.commands_pb2 import Command

DOC = Token(character_ids=["doc"])


def test_a_player_assists_anyone_but_only_as_their_own_character():
    command = Command(act={"character_id": "vex", "rustpunk": {"assist": {"helper_id": "doc"}}})
    admit_player(DOC, command)
    with refused("PERMISSION_DENIED", "not yours"):
        admit_player(Token(character_ids=["vex"]), command)


@pytest.mark.parametrize("word", [{"advantage": 1}, {"relief": "RELIEF_REMOVE"}, {"care": "CARE_SERIOUS"}])
def test_a_player_gives_first_aid_but_extra_dice_relief_and_care_are_the_gms_word(word):
    first_aid = {"injury_id": "1", "healer_id": "doc", "skill": "Medicine"}
    admit_player(DOC, Command(treat={"character_id": "vex", "rustpunk": first_aid}))
    with refused("PERMISSION_DENIED", "only a GM"):
        admit_player(DOC, Command(treat={"character_id": "vex", "rustpunk": first_aid | word}))
