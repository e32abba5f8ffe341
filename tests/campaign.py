"""One campaign on a real server, as one caller sees it."""

from contextlib import contextmanager
from copy import copy
from functools import partial
from uuid import uuid4

import pytest

from domain.ruleset import chosen
from woundledger import WoundledgerError

MARA = {"tolerance": 8, "survival": 60, "medicine": 40}
HOUR = 3600


class Campaign:
    """Every method of the client, with `campaign_id` filled in, and short ways to play survival."""

    def __init__(self, client, campaign_id):
        self.client = client
        self.id = campaign_id

    @classmethod
    def create(cls, client, **fields):
        campaign = cls(client, fields.pop("campaign_id", None) or uuid4().hex)
        campaign.create_campaign(**fields)
        return campaign

    def __getattr__(self, call):
        return partial(getattr(self.client, call), campaign_id=self.id)

    def send(self, command):
        request = copy(chosen(command))
        request.campaign_id = self.id
        return getattr(self.client, command.WhichOneof("kind"))(request)

    def add(self, character_id, **more):
        return self.add_character(
            character_id=character_id, **{"name": character_id.title(), "survival": MARA, **more}
        )

    def hit(self, character_id, damage="9", location="LEFT_ARM", damage_type="BLUNT", **more):
        return self.record_hit(
            character_id=character_id, survival=wound(damage, location, damage_type), **more
        )

    def advance(self, seconds, **more):
        return self.advance_time(by={"seconds": seconds}, **more)

    def sheet(self, character_id, **as_of):
        return self.get_sheet(character_id=character_id, **as_of).sheet

    def sheets(self, **more):
        return {sheet.character_id: sheet for sheet in self.iter_sheets(**more)}

    def entries(self, **filters):
        return list(self.iter_entries(**filters))

    @property
    def position(self):
        return self.get_campaign().campaign.position


def wound(damage="9", location="LEFT_ARM", damage_type="BLUNT"):
    """Against Mara's Tolerance of 8: 9 is Level 1, 14 is Level 2, 18 is Level 3 and 21 kills."""
    return {"damage": damage, "damage_type": f"DAMAGE_TYPE_{damage_type}", "location": f"LOCATION_{location}"}


@contextmanager
def fails(reason, saying="", code=None):
    """Expect an error from the server, by its reason, part of its message and its gRPC code's name."""
    with pytest.raises(WoundledgerError) as caught:
        yield caught
    assert caught.value.reason == reason, str(caught.value)
    assert saying in str(caught.value)
    assert code in (None, caught.value.code.name)
