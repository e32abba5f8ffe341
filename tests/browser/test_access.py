from playwright.sync_api import expect

from tests.server import Server


def buttons(console):
    return {text.strip() for text in console.page.locator("button:visible:not(.card)").all_inner_texts()} - {
        ""
    }


def test_the_token_leaves_the_address_bar_and_outlasts_a_reload(gm, shared_server):
    expect(gm.cards).to_have_count(2)
    assert shared_server.token not in gm.page.url
    gm.page.reload()
    expect(gm.cards).to_have_count(2)


def test_signing_out_forgets_the_token_and_a_pasted_link_signs_in(gm, shared_server):
    gm.click("Sign out")
    gm.page.reload()
    gm.page.get_by_label("Link or token").fill(f"http://{shared_server.web}/#token={shared_server.token}")
    gm.click("Sign in")
    expect(gm.cards).to_have_count(2)


def test_a_server_without_auth_needs_no_link(visit, tmp_path):
    with Server(tmp_path, "--no-auth") as server:
        expect(visit(f"http://{server.web}/").page.get_by_role("button", name="Blood Bowl")).to_be_visible()


def test_a_spectator_is_offered_no_command(guest, party):
    party.hit("mara")
    spectator = guest("SPECTATOR")
    expect(spectator.chronicle).to_contain_text("Mara takes")
    assert buttons(spectator) == {"Verify or export", "Sign out"}


def test_a_player_is_offered_only_their_own_rolls_and_no_field_of_the_gms(guest, party):
    for character_id in "mara", "theo":
        party.update_character(character_id=character_id, ask_for_rolls=True)
        party.hit(character_id)
    ana = guest("PLAYER", "theo")
    ana.click("Treat")
    ana.unfold()
    expect(ana.dialog.get_by_role("group", name="Healer").get_by_role("radio")).to_have_count(2)
    expect(ana.dialog.get_by_role("spinbutton", name="Medicine")).to_have_count(0)
    expect(ana.dialog.get_by_text("Real dice")).to_have_count(0)
    ana.click("Cancel")
    assert not buttons(ana) & {"Hit", "Hit…", "Add", "Undo", "Players", "Campaign", "+1 h"}

    party.advance(12 * 3600)
    expect(ana.page.get_by_role("list", name="Waiting rolls").get_by_role("listitem")).to_have_count(2)
    assert "Type real dice" not in buttons(ana)
    ana.click("Roll now")
    expect(ana.button("Roll now")).to_have_count(0)
    assert [party.sheet(name).checks[0].waiting for name in ("mara", "theo")] == [True, False]


def test_a_concealed_hit_reaches_a_player_only_with_the_reveal(gm, guest, party):
    ana = guest("PLAYER", "theo")
    gm.click("More…", "Conceal")
    expect(gm.card("Mara")).to_contain_text("Concealed")
    position = party.hit("mara").position
    expect(ana.page.get_by_role("slider")).to_have_value(str(position))
    expect(ana.card("Mara")).to_contain_text("Unhurt")
    expect(ana.chronicle).not_to_contain_text("Mara takes")
    gm.click("Reveal")
    expect(ana.card("Mara")).to_contain_text("1 untreated injury")
    expect(ana.chronicle).to_contain_text("Mara takes")


def test_a_revoked_link_says_so_at_once(gm, guest):
    ana = guest("PLAYER", "mara")
    expect(ana.cards).to_have_count(2)
    gm.click("Players", "Revoke Ana", "Revoke")
    expect(ana.page.get_by_text("Disconnected")).to_be_visible()
    ana.page.reload()
    expect(ana.page.get_by_role("alert")).to_contain_text("revoked")


def test_users_text_stays_text(gm, party):
    markup = "<i id=mine>Bo</i> & ${1}"
    party.add("bo", name=markup, group=markup, note=markup)
    gm.select(markup)
    expect(gm.chronicle).to_contain_text(f"{markup} joins")
    gm.click("Roll")
    expect(gm.dialog).to_contain_text(markup)
    expect(gm.page.locator("#mine")).to_have_count(0)
