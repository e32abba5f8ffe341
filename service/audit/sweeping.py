"""Deleting a history's rows a few at a time, so that no other campaign waits long for the write lock."""

from collections.abc import Iterable

from service.store.database import Database, Statement
from service.store.index import Index
from service.store.streams import stream_id

_AT_ONCE = 2_000


def sweep_streams(database: Database, key: str) -> None:
    """The index says which streams there are, so this comes before `sweep_derived`."""
    for who in ("", *Index(database, key).character_ids()):
        _sweep(database, "stored_events", "originator_version", originator_id=stream_id(key, who))


def sweep_derived(database: Database, key: str, character_ids: Iterable[str] = ()) -> None:
    """Snapshots and read models: of the characters that the index knows, and of these too."""
    for who in {"", *character_ids, *Index(database, key).character_ids()}:
        _sweep(database, "stored_snapshots", "originator_version", originator_id=stream_id(key, who))
        _sweep(database, "parts", "position", campaign_key=key, character_id=who)
    _sweep(database, "entries", "position", campaign_key=key)


def _sweep(database: Database, table: str, order: str, **equal: str) -> None:
    rows, values = f"FROM {table} WHERE {' AND '.join(f'{column} = ?' for column in equal)}", equal.values()
    while cut := database.read(
        f"SELECT {order} {rows} ORDER BY {order} DESC LIMIT 1 OFFSET {_AT_ONCE}", *values
    ):
        database.write([Statement(f"DELETE {rows} AND {order} > ?", [(*values, cut[0][0])])])
    database.write([Statement(f"DELETE {rows}", [tuple(values)])])
