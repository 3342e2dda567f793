"""`play --words`, played from nothing but what it prints."""

import io
import json
import re
from types import SimpleNamespace

import pytest


@pytest.fixture
def converse(command, capsys, monkeypatch, tmp_path):
    """A player is a generator that yields lines, and is sent what was printed. Returns `stats`."""

    def run(player, *options):
        next(player)

        def readline():
            try:
                return player.send(capsys.readouterr().out).encode() + b"\n"
            except StopIteration:
                return b""

        keyboard = SimpleNamespace(buffer=SimpleNamespace(readline=readline), encoding="utf-8")
        monkeypatch.setattr("sys.stdin", keyboard)
        assert command("play", "--words", "--seed=3", "--save", tmp_path / "a", *options)[0] == 0
        return json.loads(command("stats", "--json", "--save", tmp_path / "a")[1])

    return run


@pytest.fixture
def typed(command, monkeypatch):
    def run(data, *options):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
        status, output, _ = command("play", "--words", "--seed=3", *options)
        assert status == 0
        return output.split("\n\n")[:-1]

    return run


def play_hands(is_done):
    """As the Tour's first lesson says: hit to 16, and a soft 17."""
    for _ in range(200):
        screen = yield ""
        if is_done(screen):
            return
        if "Tap H: hit" in screen:
            soft, total = re.search(r"You have .*: (soft )?(\d+)", screen).groups()
            yield "hit" if int(total) < 17 + bool(soft) else "stand"
        else:
            yield "no" if "Insurance?" in screen else "h"


def test_ten_casino_hands_the_first_stop_and_a_challenge(converse):
    def casino():
        yield
        results = []
        yield from play_hands(lambda it: results.append("Dealer has" in it) or sum(results) == 10)

    def tour():
        yield
        yield "Living room"
        yield "Test"
        yield from play_hands(lambda screen: "of 3 stars" in screen)

    def challenge():
        yield
        yield from play_hands(lambda screen: "You lost hands" in screen)

    assert converse(casino(), "--mode=casino")["casino"]["rounds"] == 10
    assert converse(tour(), "--mode=tour")["tour"]["passed"] == 1
    assert [row["code"] for row in converse(challenge(), "--challenge=42")["challenges"]] == [42]


def test_a_script_prints_its_last_screen(command):
    _, output, _ = command("play", "--words", "--cards", "KS 5D 8H 7C", "--script", "H")
    assert output.startswith("Dealer shows a five.\nYou have a king and an eight: 18.\n")
    assert output.splitlines()[-1].startswith("Tap H: hit. Tap S: stand.")


def test_a_script_may_end_at_any_moment(command):
    for wait_ms in range(5, 9):
        script = f"S choose:Challenge S down:H wait:50 up:H wait:{wait_ms}"
        assert "Enter a code" in command("play", "--words", "--script", script)[1]


@pytest.mark.parametrize("line", [b"d", b"D\r", b"hold h", b"hold:H", b" Double "])
def test_a_gesture_can_be_typed_in_several_ways(typed, line):
    said = typed(b"\xef\xbb\xbfdeal\n" + line, "--mode=casino", "--cards=6S 5D 5H TC 9D 9C")
    assert "Won $20." in said[-1]


@pytest.mark.parametrize("line", [b"xyzzy", b"\xff", b"h x", b"down:h", b",", b"choose Pub"])
def test_a_line_that_means_nothing_is_named_and_changes_nothing(typed, line):
    _, before, refusal, after = typed(b"\n" + line + b"\n\nq\nh\n", "--mode=casino")
    assert before == after != refusal
    assert re.search("does nothing here|no 'pub' to choose", refusal)


def test_it_prints_only_plain_lines(typed):
    assert re.fullmatch(r"[ -~\n]+", "".join(typed(b"h s h\n?\nm\n")))


def test_timed_cards_wait_for_a_slow_listener(typed, monkeypatch):
    moments_ms = iter(range(0, 10**9, 200_000))
    monkeypatch.setattr("host_sim.sim.lines.wall_ms", lambda: next(moments_ms))
    said = typed(b"Drills\nCounting\nStart\nh\nh\n", "--mode=trainer")
    assert [re.search(r"(\d+) of 26", each)[1] for each in said[-3:]] == ["1", "2", "3"]


def test_it_does_not_go_with_the_terminal(refused):
    assert "--terminal" in refused("play", "--words", "--terminal")


def test_a_title_is_read_when_the_selected_row_has_the_same_name(command):
    script = "hold:S choose:Coach choose:Coach"
    words = command("play", "--mode", "casino", "--script", script, "--words")[1]
    assert "Coach, stops each mistake." in words
    assert "Selected: Coach, Correct me." in words
