"""What is left of an entry for those who may not see a concealed character."""

from collections.abc import Mapping

from domain.ruleset import Ruleset
from projections.chronicle import sentence
from woundledger.v1.events_pb2 import ClockMoved, Event
from woundledger.v1.ledger_pb2 import StoredEntry
from woundledger.v1.views_pb2 import Entry, Update

Frozen = Mapping[str, int]
"""By id, the last position at which each concealed character can be seen. 0 if never."""


def hidden_in(stored: StoredEntry, frozen: Frozen) -> set[str]:
    """The characters in an entry who are concealed at its position."""
    position = stored.position
    return {p.character_id for p in stored.parts if frozen.get(p.character_id, position) < position}


def redact(entry: Entry, stored: StoredEntry, frozen: Frozen, ruleset: Ruleset) -> None:
    """Remove in place all that names or shows a concealed character, and keep the rest."""
    if frozen and stored.command.HasField("reveal_dice"):
        # With the secret, anyone could work out a concealed character's rolls.
        entry.events[0].dice_revealed.ClearField("secret")
        entry.redacted = True
    hidden = hidden_in(stored, frozen)
    if not hidden:
        return
    names = {part.character_id: part.name for part in stored.parts if part.character_id not in hidden}
    kept = [left for event in entry.events if (left := _remainder(event, hidden))]
    for sequence, event in enumerate(kept):
        event.sequence, event.sentence = sequence, sentence(event, names, ruleset)
    for field in ("command", "note", "request_id", "events"):
        entry.ClearField(field)
    entry.events.extend(kept)
    entry.redacted = True


def redact_stop(stopped: ClockMoved | Update, hidden: set[str]) -> None:
    """A stop for the concealed alone goes whole, since its reason would tell that one of them is dying."""
    named = stopped.stop.character_ids
    if seen := [key for key in named if key not in hidden]:
        named[:] = seen
    elif named:
        stopped.ClearField("stop")


def _remainder(event: Event, hidden: set[str]) -> Event | None:
    about = {event.character_id, event.concealed.character_id, event.revealed.character_id}
    if about & hidden or event.HasField("command_skipped"):
        return None
    if hidden.intersection(event.other_character_ids):
        return Event(character_id=event.character_id, clock=event.clock)
    left = Event()
    left.CopyFrom(event)
    redact_stop(left.clock_moved, hidden)
    return left
