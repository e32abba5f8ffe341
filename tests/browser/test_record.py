import random

import pytest
from playwright.sync_api import expect


def archive_of(campaign):
    return b"".join(reply.chunk for reply in campaign.export_campaign())


def start_import(gm, archive):
    gm.page.get_by_role("link", name="All campaigns").click()
    gm.page.get_by_role("button", name="Import a campaign").click()
    file = {"name": "night.wla", "mimeType": "application/octet-stream", "buffer": archive}
    gm.dialog.get_by_label("Archive").set_input_files(file)


@pytest.mark.parametrize(("role", "menu"), [("GM", "Campaign"), ("SPECTATOR", "Verify or export")])
def test_anyone_can_verify_the_history_and_save_it_as_an_archive(guest, party, role, menu):
    party.hit("mara", "5+1d8", dice={"faces": [4]})
    ana = guest(role)
    ana.click(menu, "Verify")
    expect(ana.dialog).to_contain_text("Verified 4 entries. Rolls: 1 typed.")
    with ana.page.expect_download() as saved:
        ana.click("Export")
    assert saved.value.path().read_bytes() == archive_of(party)


def test_an_archive_of_several_chunks_is_imported_under_a_free_id(gm, party):
    noise = random.Random(0)
    for _ in range(70):
        note = "".join(chr(noise.randrange(0x4E00, 0x9FFF)) for _ in range(2000))
        party.advance_time(by={"seconds": 60}, note=note)
    archive = archive_of(party)
    assert len(archive) > 256 * 1024
    start_import(gm, archive)
    gm.click("Import")
    expect(gm.dialog.get_by_role("alert")).to_contain_text(party.id)
    gm.type("ID", f"{party.id}-copy")
    gm.send("Import")
    expect(gm.page.get_by_text("Verified 73 entries")).to_be_visible()
    expect(gm.clock).to_have_text("Day 1 01:10")
    assert gm.page.url.endswith("-copy")


@pytest.mark.parametrize("content", [b"", b"my shopping list"])
def test_a_file_that_is_no_archive_is_refused_in_the_form(gm, content):
    start_import(gm, content)
    gm.click("Import")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("archive")
