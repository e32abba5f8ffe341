"""From `--database` to a database."""

from pathlib import Path

from service.settings import CannotStart
from service.store.database import Database
from service.store.sqlite import SQLite

SQLITE_FILE = "woundledger.db"


def open_database(url: str, data: Path) -> Database:
    if not url:
        return SQLite(data / SQLITE_FILE)
    if url.startswith("sqlite:///"):
        return SQLite(Path(url.removeprefix("sqlite:///")))
    raise CannotStart("--database must be sqlite:///PATH; leave it out for a SQLite file in the data folder")
