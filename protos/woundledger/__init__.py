"""Woundledger's typed client. Its messages are in `woundledger.v1`, and in one package for each game."""

from woundledger._client import Client
from woundledger._errors import WoundledgerError

__all__ = ["Client", "WoundledgerError"]
