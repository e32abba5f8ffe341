"""The registry of games."""

from importlib import import_module
from pkgutil import iter_modules

from domain.ruleset import Ruleset
from woundledger.v1.state_pb2 import CampaignState

RULESETS: dict[str, Ruleset] = {
    game.name: import_module(f"{__name__}.{game.name}").RULESET for game in iter_modules(__path__)
}


def ruleset_of(campaign: CampaignState) -> Ruleset:
    return RULESETS[campaign.setup.settings.WhichOneof("ruleset") or ""]
