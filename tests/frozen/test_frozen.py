"""What each release stored must open, verify and play on. Never change the frozen files to pass these."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress

import pytest

from service.store.opening import SQLITE_FILE
from tests.campaign import Campaign
from tests.frozen.contents import RELEASES, STORE_FILES, bring_in, facts_of, kinds_in
from tests.improviser import Improviser
from tests.postgres import program
from tests.server import Server
from woundledger import WoundledgerError
from woundledger.v1.audit_service_pb2 import VERDICT_FAILED
from woundledger.v1.ledger_pb2 import StoredEntry

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def expected_of(release):
    return json.loads((release / "expected.json").read_text())


def thawed(release, folder, database):
    if database:
        restore = ["--no-owner", f"--dbname={database}", release / STORE_FILES["postgresql"]]
        subprocess.run([program("pg_restore"), *restore], check=True)
    else:
        shutil.copyfile(release / STORE_FILES["sqlite"], folder / SQLITE_FILE)
    return Server(folder, database=database)


def play_on(campaign, ruleset):
    improviser, start = Improviser(ruleset, "thawed"), campaign.position
    campaign.undo(cascade=True)
    for _ in range(30):
        with suppress(WoundledgerError):
            campaign.send(improviser.command(campaign.sheets()))
    campaign.reveal_dice()
    assert campaign.position > start + 3
    verification = campaign.verify_campaign()
    assert verification.verdict != VERDICT_FAILED, verification.failure
    return verification


def test_there_is_a_release():
    assert RELEASES


@every_release
def test_a_frozen_database_opens_verifies_and_plays_on(release, store, database, tmp_path):
    expected, kinds = expected_of(release), set()
    with thawed(release, tmp_path, database) as server, server.client() as client:
        for ruleset, frozen in expected[store].items():
            campaign = Campaign(client, ruleset)
            assert facts_of(campaign) == frozen["facts"]
            with server.client(frozen["token"]) as player:
                assert player.get_caller().token.character_ids == ["ana"]
            entries = campaign.entries()
            assert all(event.sentence for entry in entries for event in entry.events)
            kinds |= kinds_in(entries)
            assert campaign.reveal_dice(request_id="reveal").position < frozen["facts"]["position"]
            assert play_on(campaign, ruleset).rolls.unrevealed == 0
    assert kinds == set(expected["kinds"])


@every_release
def test_a_frozen_archive_imports_verifies_and_plays_on(release, server):
    with server.client() as client:
        for ruleset, frozen in expected_of(release)["sqlite"].items():
            bring_in(client, ruleset, (release / f"{ruleset}.wla").read_bytes())
            campaign = Campaign(client, ruleset)
            assert facts_of(campaign, as_of_position=frozen["facts"]["position"]) == frozen["facts"]
            play_on(campaign, ruleset)


@every_release
@pytest.mark.only_on("sqlite")
def test_a_frozen_database_that_was_changed_fails(release, store, tmp_path):
    server = thawed(release, tmp_path, "")
    with closing(sqlite3.connect(tmp_path / SQLITE_FILE)) as database, database:
        where = "WHERE originator_version = 5 AND originator_id = (SELECT min(campaign_key) FROM campaigns)"
        entry = StoredEntry.FromString(
            database.execute(f"SELECT state FROM stored_events {where}").fetchone()[0]
        )
        entry.note = "added later"
        database.execute(f"UPDATE stored_events SET state = ? {where}", [entry.SerializeToString()])
    with server, server.client() as client:
        found = [client.verify_campaign(campaign_id=ruleset) for ruleset in expected_of(release)["sqlite"]]
    assert [each.failure.position for each in found if each.verdict == VERDICT_FAILED] == [5]
