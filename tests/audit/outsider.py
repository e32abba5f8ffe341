"""Reads, writes and checks an archive from docs/archive.md alone. It shares only the protos."""

import gzip
import hashlib
import hmac
import struct
from dataclasses import dataclass

from woundledger.v1.archive_pb2 import ArchiveRecord
from woundledger.v1.dice_pb2 import ROLL_SOURCE_SERVER
from woundledger.v1.events_pb2 import Event
from woundledger.v1.ledger_pb2 import StoredEntry

FIRST_LINE = b"woundledger-archive 1\n"


def prefixed(data):
    return struct.pack(">I", len(data)) + data


def chain_hash(previous, entry, events):
    hashed = hashlib.sha256(prefixed(b"woundledger.chain.v1") + prefixed(previous))
    hashed.update(prefixed(b"woundledger.v1.StoredEntry") + prefixed(entry))
    for event in events:
        hashed.update(prefixed(b"woundledger.v1.Event") + prefixed(event))
    return hashed.digest()


def face(secret, character_id, counter, sides):
    attempt = 0
    while True:
        message = prefixed(character_id.encode()) + struct.pack(">QI", counter, attempt)
        (number,) = struct.unpack_from(">I", hmac.new(secret, message, hashlib.sha256).digest())
        if number // sides < 2**32 // sides:
            return number % sides + 1
        attempt += 1


@dataclass
class Page:
    entry: StoredEntry
    events: list
    hash: bytes

    @property
    def rolls(self):
        return [roll for event in self.events for roll in event.rolls]

    def as_bytes(self):
        return self.entry.SerializeToString(), [event.SerializeToString() for event in self.events]


class Copy:
    """An archive to doctor. `copy[n]` is entry n."""

    def __init__(self, file):
        data = gzip.decompress(file.read_bytes())
        assert data.startswith(FIRST_LINE)
        records, at = [], len(FIRST_LINE)
        while at < len(data):
            (size,) = struct.unpack_from(">I", data, at)
            records.append(ArchiveRecord.FromString(data[at + 4 : at + 4 + size]))
            at += 4 + size
        self.campaign_id = records[0].header.campaign_id
        self.pages, previous = [], b""
        for link in (record.link for record in records[1:-1]):
            previous = chain_hash(previous, link.entry, link.events)
            assert previous == link.hash
            events = [Event.FromString(event) for event in link.events]
            self.pages.append(Page(StoredEntry.FromString(link.entry), events, link.hash))
        assert (records[0].header.entries, records[-1].end.hash) == (len(self.pages), previous)

    def __getitem__(self, position):
        return self.pages[position - 1]

    def rehash(self, *, renumber=False):
        """What a forger does last."""
        previous = b""
        for position, page in enumerate(self.pages, 1):
            page.entry.previous_hash = previous
            if renumber:
                page.entry.position = position
            previous = page.hash = chain_hash(previous, *page.as_bytes())
        return self

    def records(self):
        yield ArchiveRecord(header={"campaign_id": self.campaign_id, "entries": len(self.pages)})
        for page in self.pages:
            entry, events = page.as_bytes()
            yield ArchiveRecord(link={"entry": entry, "events": events, "hash": page.hash})
        yield ArchiveRecord(end={"hash": self.pages[-1].hash})

    def save(self, file, records=None):
        body = b"".join(prefixed(record.SerializeToString()) for record in records or self.records())
        file.write_bytes(gzip.compress(FIRST_LINE + body))
        return file

    def prove_the_dice(self):
        """Recompute each server roll whose secret is revealed, and give how many there were."""
        sealed, waiting, counters, proved = b"", [], {}, 0
        for page in self.pages:
            for event in page.events:
                waiting += [(event.character_id, r) for r in event.rolls if r.source == ROLL_SOURCE_SERVER]
            for event in page.entry.events:
                if event.HasField("campaign_created"):
                    sealed = event.campaign_created.dice_commitment
                if event.HasField("dice_revealed"):
                    secret = event.dice_revealed.secret
                    assert hashlib.sha256(secret).digest() == sealed
                    for who, roll in waiting:
                        for die, shown in zip(roll.dice, roll.faces, strict=True):
                            assert shown + die.from_zero == face(secret, who, counters.get(who, 0), die.sides)
                            counters[who] = counters.get(who, 0) + 1
                    sealed, waiting, proved = event.dice_revealed.dice_commitment, [], proved + len(waiting)
        return proved
