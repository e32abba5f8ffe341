import pytest

from tests.chaos.run import check_commands, check_watch, run
from woundledger.v1.views_pb2 import Entry


def test_nothing_is_lost_in_a_short_run_of_faults(tmp_path):
    tally = run(tmp_path, kills=4, seed=1)
    assert min(tally["retries"], tally["watch_reconnections"], tally["restart_postgres"]) > 0
    assert tally["entries_checked"] > 20


def log_of(*request_ids):
    return [Entry(position=n, hash=f"h{n}", request_id=r) for n, r in enumerate(["", *request_ids], 1)]


@pytest.mark.parametrize("stored", ["a", "abb", "ba"], ids=["lost", "doubled", "moved"])
def test_the_check_catches_a_wrong_log(stored):
    acknowledged = [{"a": (2, "h2")}, {"b": (3, "h3")}]
    check_commands(log_of(*"ab"), acknowledged)
    with pytest.raises(AssertionError):
        check_commands(log_of(*stored), acknowledged)


@pytest.mark.parametrize("seen", [[1, 3], [1, 2, 2, 3], [1, 3, 2]], ids=["gap", "repeat", "disorder"])
def test_the_check_catches_a_wrong_watch(seen):
    with pytest.raises(AssertionError):
        check_watch(log_of(*"ab"), [(n, f"h{n}") for n in seen])
