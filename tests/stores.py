"""Reaching behind a server, into whichever store it has."""

import sqlite3
from contextlib import closing, contextmanager

import psycopg

from tests import postgres


def file_of(server):
    return server.data / "woundledger.db"


def sql(server, statement):
    if server.database:
        return postgres.sql(server.database, statement)
    with closing(sqlite3.connect(file_of(server), isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def fail_inserts(server, *tables, condition="raise_exception"):
    """Have the database itself fail each insert into these tables. Gives a function that ends it."""
    if server.database:
        body = f"BEGIN RAISE {condition}; END"
        sql(server, f"CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS '{body}'")
    action = "EXECUTE FUNCTION fail()" if server.database else "BEGIN SELECT RAISE(FAIL, 'failed'); END"
    for table in tables:
        sql(server, f"CREATE TRIGGER fail_{table} BEFORE INSERT ON {table} {action}")

    def mend():
        for table in tables:
            sql(server, f"DROP TRIGGER fail_{table}" + f" ON {table}" * bool(server.database))

    return mend


@contextmanager
def writes_held(server):
    """Commands wait for the database while the block runs. SQLite gives up after five seconds."""
    if server.database:
        with psycopg.connect(server.database) as holder:
            yield holder.execute("LOCK stored_events IN EXCLUSIVE MODE")
    else:
        with closing(sqlite3.connect(file_of(server))) as holder:
            yield holder.execute("BEGIN IMMEDIATE")
