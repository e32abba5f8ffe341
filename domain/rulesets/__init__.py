"""The registry of games."""

from domain.ruleset import Ruleset
from domain.rulesets import bloodbowl, fourcolor, r10, rustpunk, survival
from woundledger.v1.state_pb2 import CampaignState

RULESETS: dict[str, Ruleset] = {
    game.RULESET.name: game.RULESET for game in (survival, rustpunk, r10, bloodbowl, fourcolor)
}


def ruleset_of(campaign: CampaignState) -> Ruleset:
    return RULESETS[campaign.setup.settings.WhichOneof("ruleset") or ""]
