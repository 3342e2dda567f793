"""The release's site, served on loopback from a sub-folder."""

import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from host_sim.dev.browser import SCREENS, STOPPED_CLOCK
from host_sim.dev.release.__main__ import main
from host_sim.web.runtime import cache_path
from tests.helpers.fake_firmware import fake_firmware
from tests.web.tabs import Tab, eventually


class Host(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        super().end_headers()

    def send_head(self):
        del self.headers["If-Modified-Since"]  # its whole seconds are too coarse for a test
        if self.server.tidies_addresses:  # as Cloudflare Pages and `npx serve` do
            if self.path.endswith(".html"):
                self.send_response(308)
                self.send_header("Location", self.path.removesuffix(".html").removesuffix("index"))
                return self.end_headers()
            self.path += ".html" * self.path.endswith("/card")
        return super().send_head()


@pytest.fixture(scope="module")
def write_release(tmp_path_factory, page_file):
    micropython, runtime = tmp_path_factory.mktemp("release") / "pico.uf2", cache_path()
    micropython.write_bytes(fake_firmware())
    return lambda folder: main(
        [f"-o{folder}", f"--micropython={micropython}", f"--runtime={runtime}"]
    )


@pytest.fixture(scope="module")
def dist(tmp_path_factory, write_release):
    write_release(folder := tmp_path_factory.mktemp("dist"))
    return folder


@pytest.fixture
def server(dist, tmp_path):
    shutil.copytree(dist, tmp_path / "games" / "blackjack")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=tmp_path)) as server:
        server.address = f"http://127.0.0.1:{server.server_port}/games/blackjack/"
        server.tidies_addresses = False
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


@pytest.fixture
def visit(browser, server):
    faults = []
    with browser.new_context(**SCREENS["phone"]) as phone:
        phone.add_init_script(STOPPED_CLOCK)
        phone.on("weberror", lambda error: faults.append(error.error))
        phone.on("console", lambda line: line.type == "error" and faults.append(line.text))

        def open_one(path=""):
            page = phone.new_page()
            page.goto(server.address + path)
            tab = Tab(page)
            tab.wait(3000)
            page.evaluate("navigator.serviceWorker.ready")
            return tab

        yield open_one
    assert not [fault for fault in faults if "net::ERR_FAILED" not in str(fault)]  # a download


def unplug(server, tab):
    server.shutdown()
    server.server_close()
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.close()


def test_it_can_be_installed_and_then_plays_with_no_network(server, visit):
    tab = visit()
    devtools = tab.page.context.new_cdp_session(tab.page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}  # as every test's tab is
    manifest = devtools.send("Page.getAppManifest")["manifest"]
    assert manifest["startUrl"] == manifest["scope"] == server.address
    tab.tap("h")
    hand = tab.picture()
    unplug(server, tab)
    for path in ("index.html", "?from=a-friend", ""):
        tab = visit(path)
        assert tab.picture() == hand
    assert tab.page.evaluate("document.querySelector('#build img').naturalWidth")
    tab.tap("s")
    assert tab.picture() != hand


def test_its_pages_open_again_from_a_host_that_redirects_them(server, visit):
    server.tidies_addresses = True
    tab = visit()
    for is_online in (True, False):
        page = tab.page.context.new_page()
        if not is_online:
            unplug(server, tab)
        for path in ("card.html", "card", "index.html", ""):
            page.goto(server.address + path)
            assert ("gestures" in page.title()) == ("card" in path)


def test_a_download_with_no_network_says_so(server, visit):
    unplug(server, visit())
    tab = visit()
    tab.page.get_by_role("link", name="Pico or Pico W").click()
    tab.page.locator("#outcome", has_text="needs the network").wait_for()
    assert tab.is_in_view("#outcome")


def test_a_new_release_replaces_it_and_keeps_the_game(
    server, visit, write_release, tmp_path, monkeypatch
):
    tab = visit()
    tab.tap("h")
    hand, games = tab.picture(), tab.stored_games()
    [old_cache] = tab.page.evaluate("caches.keys()")
    tab.page.evaluate("caches.open('of another site on this host')")
    monkeypatch.setattr("host_sim.web.build.__version__", "99.0")
    write_release(tmp_path / "games" / "blackjack")

    tab = visit()  # the browser looks for a new worker by itself
    eventually(lambda: old_cache not in tab.page.evaluate("caches.keys()"))
    unplug(server, tab)
    tab = visit()
    assert "Pico Blackjack 99.0" in tab.page.inner_text("footer")
    assert (tab.picture(), tab.stored_games()) == (hand, games)
    assert len(tab.page.evaluate("caches.keys()")) == 2


def test_build_one_warns_and_links_only_to_what_is_there(visit, dist):
    tab = visit()
    assert "pico-blackjack backup" in tab.page.inner_text("#build")
    links = tab.page.locator("[href], [src]").evaluate_all(
        "(all) => all.map((each) => each.getAttribute('href') ?? each.getAttribute('src'))"
    )
    files = {link for link in links if not link.startswith(("#", "data:"))}
    assert files == {path.name for path in dist.iterdir()} - {"index.html", "worker.js"}
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
    assert tab.accessibility_faults() == []
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name="Pico or Pico W").click()
    assert download.value.path().read_bytes() == (dist / "blackjack-rp2040.uf2").read_bytes()


def test_the_card_prints_on_one_page_and_fits_a_wallet(browser, dist):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((dist / "card.html").as_uri())
        page.emulate_media(media="print")
        for face, words in (("#front", "table"), ("#back", "ul")):
            outer, inner = (page.locator(name).bounding_box() for name in (face, words))
            assert [round(outer[side] / 96 * 25.4) for side in ("width", "height")] == [86, 54]
            assert inner["y"] + inner["height"] < outer["y"] + outer["height"] - 8
        assert (
            "double" in page.locator("tr", has_text="Your turn").locator("td").nth(2).inner_text()
        )
        assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1
