"""`python -m tests.web.record_picture`, after `make web`: the picture in docs/browser.md."""

from host_sim.dev.browser import SCREENS, STOPPED_CLOCK, chromium
from tests.conftest import ROOT
from tests.web.tabs import Tab

if __name__ == "__main__":
    with chromium() as browser:
        page = browser.new_page(**SCREENS["desktop"])
        page.add_init_script(STOPPED_CLOCK)
        page.goto((ROOT / "blackjack.html").as_uri())
        Tab(page).wait(3000)
        page.locator(".stage").screenshot(path=ROOT / "docs" / "pictures" / "browser.png")
