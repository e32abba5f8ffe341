from playwright.sync_api import expect

HOST = """<!doctype html>
<style>:root { font-size: 40px; --wl-accent: rgb(1, 2, 3) }
button, h2, li { display: none !important }</style>
<script type="module" src="plugin.js"></script>"""

PLUGIN = """
import { Client, Mirror } from "@woundledger/client";
import "@woundledger/components";

const [token, campaignId] = location.search.slice(1).split(",");
const mirror = await Mirror.open(new Client({ baseUrl: location.origin, token }), campaignId);
window.hotkeys = 0;
addEventListener("keydown", () => window.hotkeys++);
for (const tag of ["wl-clock", "wl-board", "wl-sheet", "wl-chronicle"]) {
  document.body.append(Object.assign(document.createElement(tag), { mirror, characterId: "mara" }));
}
"""


def test_the_components_work_in_another_hosts_narrow_page(visit, bundle, shared_server, party):
    host, script = visit("about:blank", {"width": 300, "height": 500}), bundle(PLUGIN)
    host.page.route("**/host?*", lambda route: route.fulfill(body=HOST, content_type="text/html"))
    host.page.route("**/plugin.js", lambda route: route.fulfill(body=script, content_type="text/javascript"))
    host.page.goto(f"http://{shared_server.web}/host?{shared_server.token},{party.id}")

    expect(host.button("Hit")).to_have_css("background-color", "rgb(1, 2, 3)")
    host.click("Hit")
    host.fill_hit(1, "Back")
    for key in "End", "4":
        host.dialog.get_by_role("textbox", name="Damage").press(key)
    host.send("Record hit")
    expect(host.chronicle).to_contain_text("Mara takes 14")
    assert host.page.evaluate("[hotkeys, document.documentElement.scrollWidth]") == [0, 300]

    # A host may take a window out of the page, and put it back later.
    board = host.page.locator("wl-board").element_handle()
    board.evaluate("board => board.remove()")
    party.add("wren")
    board.evaluate("board => document.body.append(board)")
    party.add("ines")
    expect(host.cards).to_have_count(4)
