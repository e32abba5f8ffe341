"""The protos' comments, which Python's descriptors drop."""

import json
from functools import cache
from importlib.resources import files


def comment(full_name: str) -> str:
    """The comment on a service, call, message, field, enum or value, such as `woundledger.v1.Sheet.name`."""
    return _comments(full_name.partition(".v1.")[0] + ".v1").get(full_name, "")


@cache
def _comments(package: str) -> dict[str, str]:
    found: dict[str, str] = json.loads((files(package) / "comments.json").read_bytes())
    return found
