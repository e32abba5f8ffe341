from contextlib import ExitStack

import pytest

from tests.campaign import Campaign


@pytest.fixture
def campaign(open_campaign):
    """A survival campaign with Mara in it, at position 2."""
    opened = open_campaign(survival={})
    opened.add("mara")
    return opened


@pytest.fixture
def join(shared_server):
    """Gives a campaign as seen with a new token of a role."""
    with ExitStack() as clients:

        def joined(campaign, role, *character_ids):
            token = campaign.create_token(name=role.title(), role=f"ROLE_{role}", character_ids=character_ids)
            member = Campaign(clients.enter_context(shared_server.client(token.secret)), campaign.id)
            member.token_id, member.secret = token.token_id, token.secret
            return member

        yield joined
