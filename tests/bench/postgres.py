"""The same work on PostgreSQL, for the record."""

import pytest

from tests.bench import calls
from tests.bench.rig import Rig
from tests.postgres import Postgres


def run():
    with Rig() as rig:
        try:
            postgres = rig.enter_context(Postgres(durable=True))
        except pytest.skip.Exception:
            return [("PostgreSQL", "skipped, since it is not installed", "none")]
        rows = calls.measure(rig, postgres.new_database(), postgres.new_database())
    return [(f"PostgreSQL: {work}", figure, "none") for work, figure, _ in rows]
