"""What stops a command, in the CLI's own words."""

import re

from domain.words import label
from woundledger import WoundledgerError
from woundledger.v1.commands_pb2 import Command
from woundledger.v1.state_pb2 import Settings


class Failure(Exception):
    """Ends the command with this message, which gives the cause and the way out."""


# The server's advice uses the API's names. At a prompt they go by others.
_CALLS = {
    "AddCharacter": "add",
    "UpdateCharacter": "edit",
    "ArchiveCharacter": "archive",
    "RecordRoll": "roll",
    "AdvanceTime": "advance",
    "ListCampaigns": "campaigns",
    "ListSheets": "board",
    "ListTokens": "token list",
    "Correct": "correct",
    "Reveal": "reveal",
    "Undo": "undo",
}
_NAMES = {
    **{call: f"`woundledger {command}`" for call, command in _CALLS.items()},
    **{
        value.name: label(enum, value.number)
        for game in Settings.DESCRIPTOR.fields
        if game.message_type
        for enum in game.message_type.file.enum_types_by_name.values()
        for value in enum.values
    },
    "cascade": "--cascade",
}
_QUOTED_OR_WORD = re.compile(r"(?<!\w)'[^']*'|(?<= )\w+")
_OPTIONS = {
    "dice.faces": "--faces",
    "dice.outcomes": "--declare",
    "expected_position": "--expect",
    "request_id": "--request-id",
    "note": "--note",
    "as_of_position": "--at-position",
    "as_of_clock": "--at-clock",
    "campaign_id": "",
    "character_id": "",
    "character_ids": "",
    "plan": "",
    "check_id": "",
    "position": "",
}
_HINTS = {
    "DICE_NEEDED": "Or --ask prompts for each die in turn.",
    "CAMPAIGN_NOT_FOUND": "`woundledger use ID` chooses another.",
    "UNAUTHENTICATED": "Give a token with --token, or the server's data folder with --data.",
}


def fault(error: WoundledgerError) -> tuple[int | None, str, str]:
    """A refusal's place in its batch or plan, if any, the key that is at fault, if any, and the advice."""
    field = error.metadata.get("field", "")
    advice = str(error).removeprefix(f"{field}: ")
    advice = _QUOTED_OR_WORD.sub(lambda found: _NAMES.get(found[0], found[0]), advice)
    index = re.match(r"(?:commands|plan)\[(\d+)]", field)
    path = [step for step in field[index.end() if index else 0 :].split(".") if step]
    for wrapper in (Command, Settings):  # The kind of command and the game's name are never typed.
        if path and path[0] in wrapper.DESCRIPTOR.fields_by_name:
            path.pop(0)
    key = re.sub(r"\[(\d+)]", lambda item: f".{int(item[1]) + 1}", ".".join(path))
    return int(index[1]) if index else None, key, advice


def explain(error: WoundledgerError, server: str) -> str:
    if error.reason == "UNAVAILABLE":
        told = f"cannot reach {server}; start it with `woundledger serve`, or check --server and --tls"
        told += f"\n({error})"
    elif error.reason == "DEADLINE_EXCEEDED":
        told = f"{server} took too long to answer"
    else:
        return refusal(error)
    if error.request_id:
        told += f"\nThe command may have counted. With --request-id {error.request_id} it is safe to repeat."
    return told


def refusal(error: WoundledgerError) -> str:
    _, key, advice = fault(error)
    typed_as = _OPTIONS.get(re.sub(r"\.\d+$", "", key), key)
    # Advice on a malformed value is half a sentence, such as "is blank", and so needs its subject.
    key = typed_as or (key if error.reason == "INVALID_FIELD" and key.endswith("_id") else "")
    told = f"{key}: {advice}" if key else advice
    return f"{told}. {_HINTS[error.reason]}" if error.reason in _HINTS else told
