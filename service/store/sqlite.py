"""A SQLite file, which one server holds at a time."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from eventsourcing.persistence import AggregateRecorder, InfrastructureFactory, PersistenceError, StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder, SQLiteCursor, SQLiteFactory
from filelock import FileLock, Timeout

from service.settings import CannotStart
from service.store import schema
from service.store.database import Row, Statement, leave_the_loop
from service.store.sqlite_connections import Connections


class _Recorder(SQLiteAggregateRecorder):
    def _insert_events(self, c: SQLiteCursor, stored_events: Sequence[StoredEvent], **more: Any) -> None:
        super()._insert_events(c, stored_events)
        for sql, rows in more.get("statements", ()):
            c.executemany(sql, rows)


class SQLite:
    exclusive = True

    def __init__(self, path: Path):
        self._lock = FileLock(path.with_name(f"{path.name}.lock"), thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise CannotStart(f"another server is using {path}; stop it, or choose another --data") from None
        address = path.resolve().as_uri()
        factory = SQLiteFactory({"SQLITE_DBNAME": address, "ORIGINATOR_ID_TYPE": "text"})
        self._datastore = factory.datastore = Connections(address)
        events = _Recorder(self._datastore)
        snapshots = SQLiteAggregateRecorder(self._datastore, "stored_snapshots")
        self.factory: InfrastructureFactory[Any] = factory
        self.events: AggregateRecorder = events
        self.snapshots: AggregateRecorder = snapshots
        own = [sql.format(text="TEXT", bytes="BLOB", clustered="WITHOUT ROWID") for sql in schema.TABLES]
        try:
            tables = events.create_table_statements + snapshots.create_table_statements + own
            with self._datastore.transaction(commit=True) as cursor:
                for sql in tables:
                    cursor.execute(sql)
        except (PersistenceError, sqlite3.Error) as error:
            self.close()
            raise CannotStart(f"cannot open {path}: {error}") from None

    def read(self, sql: str, *values: Any) -> Sequence[Row]:
        leave_the_loop()
        with self._datastore.transaction(commit=False) as cursor:
            cursor.execute(sql, values)
            rows: Sequence[Row] = cursor.fetchall()
            return rows

    def write(self, statements: Sequence[Statement]) -> None:
        self.events.insert_events([], statements=statements)

    def close(self) -> None:
        self.factory.close()
        self._lock.release()
