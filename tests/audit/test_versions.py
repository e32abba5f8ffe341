"""Archives from other versions of the rules. The verifier here is the next release: its version is higher."""

import sys
from dataclasses import replace

import pytest

from domain.rulesets import RULESETS
from tests.audit.seasons import FREE_ROLL, LAST, imported
from tests.campaign import Campaign
from tests.server import Server

pytestmark = pytest.mark.only_on("sqlite")

TODAY = RULESETS["survival"].version
NEXT_RELEASE = """
from dataclasses import replace
from domain.rulesets import RULESETS
from service.cli import main
RULESETS["survival"] = replace(RULESETS["survival"], version=RULESETS["survival"].version + 1)
main()
"""


@pytest.fixture
def upgraded(monkeypatch):
    monkeypatch.setitem(RULESETS, "survival", replace(RULESETS["survival"], version=TODAY + 1))


@pytest.fixture
def differing(copy):
    copy[7].rolls[0].outcome = "fumble"
    return copy.rehash()


def test_an_older_archive_that_the_rules_still_give_is_verified(upgraded, file, verdict):
    assert verdict(file)[0] == 0


def test_a_difference_under_older_rules_is_unverified_with_a_code_of_its_own(upgraded, differing, verdict):
    code, report = verdict(differing)
    assert (code, report["verdict"], report["position"]) == (3, "VERDICT_UNVERIFIED", str(LAST))
    assert (report["unverifiedEntries"], report["firstUnverified"]["position"]) == ("1", "7")


def test_a_wrong_face_fails_under_any_version(upgraded, copy, caught):
    roll = copy[FREE_ROLL].rolls[0]
    roll.faces[0] = roll.faces[0] % 100 + 1
    caught(copy.rehash(), FREE_ROLL, "where the revealed secret gives")


def test_older_rules_cannot_move_a_counter_on(upgraded, copy, caught):
    copy[LAST].events[-1].counters.faces += 5
    caught(copy.rehash(), LAST, "a roll was skipped")


def test_older_rules_cannot_leave_a_gap_in_a_stream(upgraded, copy, caught):
    copy[LAST].entry.parts[0].version += 1
    caught(copy.rehash(), LAST, "leaves a gap")


def test_versions_never_go_down(upgraded, copy, caught):
    copy[3].entry.rules_version = TODAY + 1
    caught(copy.rehash(), 4, "goes down")


def test_no_rules_ever_had_version_zero(differing, caught):
    for page in differing.pages:
        page.entry.rules_version = 0
    caught(differing.rehash(), 1, "goes down")


def test_newer_rules_call_for_an_upgrade(copy, caught):
    copy[LAST].entry.rules_version = TODAY + 1
    caught(copy.rehash(), LAST, "upgrade woundledger")


def test_an_unverified_archive_is_imported_as_it_was_recorded(differing, file, tmp_path):
    program = sys.executable, "-c", NEXT_RELEASE
    with Server(tmp_path / "next", program=program) as server, server.client() as client:
        assert imported(client, differing.save(file)).verification.unverified_entries == 1
        campaign = Campaign(client, differing.campaign_id)
        assert campaign.entries()[6].events[0].rolls[0].outcome == "fumble"
        assert campaign.hit("finn").entry.rules_version == TODAY + 1
