"""Short ways to write a demo's commands."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from woundledger.v1.commands_pb2 import Command


class Script(NamedTuple):
    """Each method takes the game's own fields as keywords."""

    game: str

    def create(self, campaign_id: str, name: str, /, **settings: Any) -> Command:
        return self._command(
            "create_campaign", settings, campaign_id=campaign_id, name=name, dice_seed="demo"
        )

    def add(self, character_id: str, name: str, /, **figures: Any) -> Command:
        return self._command("add_character", figures, character_id=character_id, name=name)

    def play(self, kind: str, character_id: str = "", /, faces: Sequence[int] = (), **part: Any) -> Command:
        dice = {"faces": faces} if faces else None
        return self._command(kind, part, character_id=character_id, dice=dice)

    def step(self, **step: Any) -> Command:
        return self._command("advance_time", step)

    def _command(self, kind: str, part: dict[str, Any], **fields: Any) -> Command:
        request: dict[str, Any] = {kind: {**fields, self.game: part}}
        return Command(**request)
