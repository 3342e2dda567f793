"""The game that the browser keeps. Whatever can replace a game has a test here.

Those are: a move, Import, Play or Delete on an earlier game, Reset in Settings, starting on a save
that does not open, taking up another tab's game, a link to a shared shoe, and leaving the page.
"""

import pytest

from tests.conftest import ROOT
from tests.helpers.playing import new_game, saved_game
from tests.helpers.scenes import collector
from tests.web.tabs import BLOCK_STORAGE, REFUSE_TO_PERSIST, SAVE_KEY

MID_SPLIT = (ROOT / "tests" / "fixtures" / "version1" / "mid_split.sav").read_bytes()
FILL = """for (let size = 1 << 23, number = 0; size; ) {
  try { localStorage.setItem(`filler${number++}`, "x".repeat(size)); } catch { size >>= 1; } }"""
MAKE_ROOM = (
    "for (const key in {...localStorage}) key.startsWith('filler') && delete localStorage[key]"
)
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation());"
TROUBLES = ["none", "blocked", "full"]


def picture_of(save):
    return new_game(save=save).do("").picture()


def open_in_trouble(open_tab, trouble):
    """With a hand in play."""
    tab = open_tab(before=BLOCK_STORAGE * (trouble == "blocked"))
    if trouble == "full":
        tab.page.evaluate(FILL)
    tab.tap("h")
    return tab


def wait_to_see(tab, other):
    """Each tab has its own copy of the storage, which follows a moment late."""
    tab.until(
        "(all) => JSON.stringify(Object.entries(localStorage).sort()) == JSON.stringify(all)",
        sorted(map(list, other.storage().items())),
    )


def test_a_hand_resumes_and_its_export_opens_in_the_simulator(open_tab):
    tab = open_tab()
    title = tab.picture()
    tab.tap("h")
    hand = tab.picture()
    tab.reload()
    tab.wait(3000)
    assert title != hand == tab.picture() == picture_of(tab.export())
    assert tab.earlier_games() == []


def test_new_games_deal_different_cards(open_tab):
    tabs = [open_tab(screen=screen) for screen in ("desktop", "phone")]
    for tab in tabs:
        tab.tap("h")
    assert tabs[0].stored_games() != tabs[1].stored_games()


@pytest.mark.parametrize("trouble", TROUBLES)
def test_after_two_imports_every_game_can_be_exported_at_once(open_tab, trouble):
    tab = open_in_trouble(open_tab, trouble)
    own, other = tab.export(), new_game().do("H").store.data
    assert "Imported" in tab.import_file("first.sav", other)
    assert "Earlier games" in tab.import_file("second.sav", MID_SPLIT)
    assert tab.picture() == picture_of(MID_SPLIT)
    assert (tab.export(), tab.earlier_games()) == (MID_SPLIT, [own, other])
    if trouble != "blocked":
        tab.page.evaluate(MAKE_ROOM)
        tab.press("s", 400)  # too long for a tap, and too short for a hold
        tab.reload()
        assert (tab.export(), tab.earlier_games()) == (MID_SPLIT, [own, other])


def test_a_stored_game_stays_until_there_is_room_to_set_it_aside(open_tab):
    tab = open_tab()
    short, long = sorted([MID_SPLIT, new_game().do("H").store.data], key=len)
    tab.import_file("long.sav", long)
    tab.page.evaluate(FILL)
    tab.import_file("short.sav", short)  # which would fit in its place
    assert "storage is full" in tab.text("notice")
    assert tab.stored_games() == [long.hex()]


def test_playing_an_earlier_game_sets_this_one_aside(open_tab):
    tab = open_tab()
    tab.import_file("first.sav", MID_SPLIT)
    tab.import_file("second.sav", other := new_game().do("H S").store.data)
    tab.click("Play earlier game 1")
    tab.wait(1000)
    assert tab.picture() == picture_of(MID_SPLIT)
    assert tab.stored_games() == [MID_SPLIT.hex(), other.hex()]
    assert tab.page.inner_text("#kept span").startswith("$1000, 1 round")
    for _ in range(2):  # to and fro, with play in between, leaves one row for the other game
        tab.wait(1000)
        tab.tap("h")
        left = tab.export()
        tab.click("Play earlier game 1")
        assert tab.earlier_games() == [left]


def test_an_earlier_game_has_its_date_and_says_what_it_holds(open_tab):
    tab = open_tab(before="Date.now = () => new Date(2027, 0, 2, 15, 4).getTime();")
    tab.import_file("trophies.sav", saved_game(collector))
    tab.import_file("other.sav", MID_SPLIT)
    tab.reload()
    assert tab.page.inner_text("#kept p") == "$1000, 12 trophies\nSet aside on 2 Jan 2027, 15:04"


def test_an_earlier_game_is_deleted_after_a_question_and_no_tab_brings_it_back(open_tab):
    tab, games = open_tab(), [saved_game(brightness=each) for each in range(3)]
    for number, game in enumerate([*games, MID_SPLIT]):
        tab.import_file(f"{number}.sav", game)
    other = open_tab()
    tab.click("Delete earlier game 2")  # Playwright answers no
    assert tab.earlier_games() == games
    tab.page.evaluate(FILL)
    tab.page.on("dialog", lambda dialog: dialog.accept())
    tab.click("Delete earlier game 2")
    other.until("document.querySelectorAll('#kept li').length == 2")
    assert tab.earlier_games() == other.earlier_games() == games[::2]
    assert other.stored_games() == [each.hex() for each in (MID_SPLIT, *games[::2])]


def test_reset_sets_the_game_aside(open_tab):
    tab = open_tab()
    tab.import_file("mine.sav", new_game().do("H S").store.data)
    simulator = new_game(save=tab.export()).do("")
    tab.press_as(simulator, "S choose:Home choose:Settings choose:Reset")
    before = tab.export()
    tab.tap("d")
    assert tab.earlier_games() == [before]
    assert new_game(save=tab.export()).profile.statistics[0].rounds == 0


def test_a_bad_import_changes_nothing(open_tab):
    tab = open_tab()
    tab.tap("h")
    before = tab.picture(), tab.storage()
    files = {"empty": b"", "<b>letter": b"Dear Sir", "cut": MID_SPLIT[:-1], "big": bytes(10**6)}
    for name, data in files.items():
        assert f"{name} was not imported" in tab.import_file(name, data)
        assert (tab.picture(), tab.storage()) == before


def test_each_damaged_save_is_set_aside_and_can_be_exported_before_any_move(open_tab):
    tab, damaged = open_tab(), [MID_SPLIT[:-1], b"not even hexadecimal"]
    texts = [damaged[0].hex(), damaged[1].decode()]
    for count, text in enumerate(texts, 1):
        tab.store(text)
        tab.reload()
        tab.reload()
        assert tab.picture() == picture_of(damaged[0])
        assert tab.earlier_games() == damaged[:count]
    assert not tab.page.get_by_role("button", name="Play earlier").count()
    tab.tap("hh")
    assert tab.stored_games() == [tab.export().hex(), *texts]


def test_a_game_that_crashes_at_the_start_can_be_exported_and_replaced(open_tab):
    tab = open_tab(before="console.error = () => {};")
    tab.tap("h")
    own, run = tab.export(), "(code) => micropython.runPython(code)"
    tab.page.evaluate(run, "import host_sim.web.board as b; whole = b.TracedHandheld")
    tab.page.evaluate(run, "b.TracedHandheld = None")
    tab.import_file("crashes.sav", MID_SPLIT)
    assert "The game stopped" in tab.text("curtain")
    assert tab.export() == MID_SPLIT
    tab.page.evaluate(run, "b.TracedHandheld = whole")
    tab.click("Play earlier game 1")
    assert (tab.text("curtain"), tab.export()) == ("", own)


def test_blocked_storage_is_reported_and_the_game_can_still_be_exported(open_tab):
    tab = open_tab(before=BLOCK_STORAGE)
    assert "blocks storage" in tab.text("notice")
    tab.tap("h")
    assert picture_of(tab.export()) == tab.picture()


def test_full_storage_is_reported_until_there_is_room(open_tab):
    tab = open_in_trouble(open_tab, "full")
    assert "storage is full" in tab.text("notice")
    tab.page.evaluate(MAKE_ROOM)
    tab.tap("s")
    assert (tab.text("notice"), tab.stored_games()) == ("", [tab.export().hex()])


@pytest.mark.parametrize("told", [True, False], ids=["told", "not told"])
def test_a_second_tab_cannot_wipe_the_first_ones_play(open_tab, told):
    first, second = open_tab(), open_tab(before="" if told else DEAF)
    first.tap("hshsh")
    wait_to_see(second, first)
    played = first.storage()
    if not told:
        second.tap("h")
    second.page.locator("#curtain", has_text="another tab").wait_for()
    assert second.storage() == played
    second.tap("h")
    assert (second.text("curtain"), second.picture()) == ("", first.picture())
    second.tap("s")
    first.page.locator("#curtain", has_text="another tab").wait_for()
    assert len(first.stored_games()) == 1  # it is all one game


def test_a_game_that_could_not_be_stored_is_set_aside_when_another_tab_saves(open_tab):
    first, second = open_tab(before=DEAF), open_tab(before=DEAF)
    first.tap("h")
    first.page.evaluate(
        "set = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw Error() }; 0"
    )
    first.tap("sh")
    unsaved = first.export()
    wait_to_see(second, first)
    second.tap("hhs")
    wait_to_see(first, second)
    first.page.evaluate("Storage.prototype.setItem = set; 0")
    first.tap("hh")
    assert first.stored_games() == [second.export().hex(), unsaved.hex()]


@pytest.mark.parametrize("told", [True, False], ids=["told", "not told"])
def test_an_open_tab_puts_back_what_was_cleared(open_tab, told):
    tab = open_tab()
    tab.import_file("first.sav", MID_SPLIT)
    tab.import_file("second.sav", new_game().do("H").store.data)
    before = tab.stored_games()
    tab.page.evaluate("localStorage.clear()")
    if told:
        tab.page.evaluate("dispatchEvent(new StorageEvent('storage'))")
    else:
        tab.press("h", 0)
    assert (tab.text("curtain"), tab.stored_games()) == ("", before)


def test_a_game_is_set_aside_when_another_tab_starts_afresh_on_cleared_storage(open_tab):
    first = open_in_trouble(open_tab, "none")
    own = first.export()
    first.page.evaluate("localStorage.clear()")
    second = open_tab()
    second.tap("h")
    first.page.locator("#curtain", has_text="another tab").wait_for()
    assert first.earlier_games() == [own]
    assert first.stored_games() == [second.export().hex(), own.hex()]


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_visit_to_a_shared_shoe_keeps_the_game(open_tab, trouble):
    tab = open_in_trouble(open_tab, trouble)
    hand, save = tab.picture(), tab.export()
    tab.follow_link("open a shared shoe")
    assert tab.picture() == picture_of(b"")
    tab.tap("hs")
    tab.follow_link("Back to your own game")
    assert (tab.picture(), tab.export(), tab.earlier_games()) == (hand, save, [])


@pytest.mark.parametrize("seed", ["7", "seven"])
def test_a_shared_shoe_never_touches_the_save(open_tab, seed):
    own = open_in_trouble(open_tab, "none")
    before = own.storage()
    shared = open_tab(f"#seed={seed}")
    assert shared.picture() == picture_of(b"")
    shared.tap("hs")
    assert shared.storage() == before
    assert ("whole number" in shared.text("notice")) == (seed == "seven")
    shared.follow_link("Back to your own game")
    assert shared.picture() == own.picture()


@pytest.mark.parametrize("trouble", TROUBLES)
def test_the_page_asks_before_it_is_left_with_the_only_copy(open_tab, trouble):
    tab, questions = open_in_trouble(open_tab, trouble), []
    tab.page.on("dialog", lambda dialog: (questions.append(dialog.type), dialog.accept()))
    tab.reload()
    assert questions == ["beforeunload"] * (trouble != "none")


def test_the_browser_is_asked_once_to_keep_the_game_and_a_refusal_is_told(open_tab):
    tab = open_tab(before=REFUSE_TO_PERSIST)
    assert tab.page.evaluate("asked") == 0  # until there is a game to keep
    tab.tap("hsh")
    assert (tab.page.evaluate("asked"), tab.text("notice")) == (1, "")
    assert tab.page.get_by_text("seven days").is_visible()
    willing = open_tab(screen="phone")
    willing.tap("h")
    assert SAVE_KEY in willing.storage()
    assert not willing.page.get_by_text("seven days").is_visible()
