"""Nothing that the simulator reads or writes is lost."""

import errno
import gc
import os
import stat
import subprocess
import sys
import tracemalloc
from functools import partial
from types import SimpleNamespace

import pytest
from PIL import Image

from host_sim.dev.bench import __main__ as bench
from host_sim.errors import UserError
from host_sim.outputs import write_whole
from host_sim.sim.pictures import as_image
from host_sim.sim.recorder import Recorder
from host_sim.sim.save_files import locked, read_save
from host_sim.sim.simulator import players_save_path
from host_sim.virtual.clock import VirtualClock
from tests.conftest import ROOT

PROGRAM = [sys.executable, "-m", "host_sim"]
SAVE = (ROOT / "tests" / "fixtures" / "version1" / "classic.sav").read_bytes()
unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix files")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def fail_to_sync(monkeypatch, error):
    def sync(_descriptor):
        raise error

    monkeypatch.setattr(os, "fsync", sync)


@pytest.mark.parametrize(
    ("option", "name"), [("--screenshot", "a.png"), ("--record", "a.gif"), ("--save", "game")]
)
@pytest.mark.parametrize("ending", ["full disk", "Ctrl-C"])
def test_an_interrupted_write_leaves_the_old_file_and_says_so(
    command, monkeypatch, tmp_path, option, name, ending
):
    (tmp_path / name).write_bytes(old := SAVE if option == "--save" else b"a picture")
    full = OSError(errno.ENOSPC, "No space left")
    fail_to_sync(monkeypatch, full if ending == "full disk" else KeyboardInterrupt())
    status, _, error = command("--script", "H", option, tmp_path / name)
    said = f"pico-blackjack: {tmp_path / name}: No space left\n"
    assert (status, error) == ((2, said) if ending == "full disk" else (130, ""))
    assert contents(tmp_path) == {name: old}


@unix_only
def test_writing_keeps_a_link_and_the_permissions(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.write_bytes(b"old")
    target.chmod(0o640)
    link.symlink_to(target)
    write_whole(link, b"new")
    assert link.is_symlink()
    assert (target.read_bytes(), stat.S_IMODE(target.stat().st_mode)) == (b"new", 0o640)


@unix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with open(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(tmp_path / "pipe", [b"one ", b"two"])
        assert reader.read() == b"one two"


def test_a_read_only_file_is_not_replaced(monkeypatch, tmp_path):
    (tmp_path / "kept").write_bytes(b"old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write anything
    with pytest.raises(PermissionError):
        write_whole(tmp_path / "kept", b"new")
    assert contents(tmp_path) == {"kept": b"old"}


@unix_only
def test_a_second_simulator_is_refused_under_any_name_for_the_save(command, refused, tmp_path):
    save, link = tmp_path / "game", tmp_path / "link"
    save.write_bytes(SAVE)
    link.symlink_to(save)
    with locked(save):
        assert "another simulator" in refused("--script", "H", "--save", link)
        assert "another simulator" in refused("--script", "H", "--save", save)
    assert save.read_bytes() == SAVE
    assert command("--script", "H", "--save", save)[0] == 0
    assert save.read_bytes() != SAVE


def test_the_players_save_is_locked_for_as_long_as_it_is_played(command, monkeypatch):
    second = []

    def play(*_):
        second.append(command("--script", "H", "--save", players_save_path()))

    monkeypatch.setattr("host_sim.commands.play._play_live", play)
    assert command("play")[0] == 0
    assert "another simulator" in second[0][2]


@pytest.mark.parametrize(
    "data", [b"Dear Sir", b"PBJ: peanut butter\r\n\tand jam", b"\x89PNG\r\n\x1a\n\0", bytes(5000)]
)
def test_a_file_that_is_no_save_is_refused_untouched(refused, tmp_path, data):
    (tmp_path / "letter").write_bytes(data)
    assert "not a saved game" in refused("--script", "H", "--save", tmp_path / "letter")
    assert contents(tmp_path) == {"letter": data}
    with pytest.raises(UserError, match="not a saved game"):
        read_save(tmp_path / "letter")


@pytest.mark.parametrize(
    "data",
    [SAVE[:-1], SAVE[:2], b"Q" + SAVE[1:], b"\0\0\0\0" + SAVE[4:], bytes(len(SAVE))],
    ids=["cut", "cut in the mark", "first byte", "first four bytes", "blank"],
)
def test_a_damaged_save_is_set_aside(command, tmp_path, data):
    (tmp_path / "game").write_bytes(data)
    with pytest.raises(UserError, match="damaged"):
        read_save(tmp_path / "game")
    status, _, error = command("--script", "H H", "--save", tmp_path / "game")
    assert (status, (tmp_path / "game.kept1").read_bytes()) == (0, data)
    assert "game.kept1" in error
    assert read_save(tmp_path / "game")


def test_the_players_own_save_is_set_aside_whatever_is_left_of_it(command, monkeypatch):
    write_whole(players_save_path(), b"noise")
    monkeypatch.setattr("host_sim.commands.play._play_live", lambda *_: None)
    assert command("play")[0] == 0
    assert contents(players_save_path().parent) == {"save.kept1": b"noise"}


@pytest.mark.parametrize("exists", [False, True])
def test_one_file_for_two_options_is_refused(refused, monkeypatch, tmp_path, exists):
    monkeypatch.chdir(tmp_path)
    if exists:
        (tmp_path / "a.png").write_bytes(SAVE)
    error = refused("--script", "H", "--save", "a.png", "--screenshot", tmp_path / "a.png")
    assert "--save and --screenshot name the same file" in error
    assert contents(tmp_path) == ({"a.png": SAVE} if exists else {})


def test_a_row_that_is_not_there_is_one_line_and_nothing_is_written(refused, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game").write_bytes(SAVE)
    outputs = ["--save", "game", "--screenshot", "a.png", "--record", "a.gif"]
    assert "Roulette" in refused("--script", "H S hold:S choose:Roulette", *outputs)
    assert contents(tmp_path) == {"game": SAVE}


def test_a_script_whose_save_has_nowhere_to_go_is_an_error(refused, tmp_path):
    (tmp_path / "file").touch()
    assert "file/game" in refused("--script", "H", "--save", tmp_path / "file" / "game").replace(
        "\\", "/"
    )


def film_peak_bytes(path, frame_count):
    """Films a dot that moves every 40 ms."""
    clock = VirtualClock()

    def picture():
        return (1 << clock.microseconds // 40000 * 7).to_bytes(1024, "little")

    handheld = SimpleNamespace(clock=clock, picture=picture, app=SimpleNamespace(sending=False))
    tracemalloc.start()
    recorder = Recorder(handheld)
    for _ in range(frame_count - 1):
        clock.microseconds += 40000
        handheld.after_step()
    recorder.save(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    film = Image.open(path)
    assert (film.n_frames, film.info["duration"], film.info["loop"]) == (frame_count, 40, 0)
    film.seek(frame_count - 1)
    assert film.convert("RGB").tobytes() == as_image(picture(), 4).convert("RGB").tobytes()
    return peak


def test_a_longer_film_takes_no_more_memory(tmp_path, request):
    request.addfinalizer(partial(gc.set_threshold, *gc.get_threshold()))
    gc.set_threshold(700)  # Python's own, since the tests' would leave each frame's garbage lying
    # A table of Python's own, such as that of its names, may happen to grow during one film.
    short, long, again = (film_peak_bytes(tmp_path / "a.gif", count) for count in (100, 600, 600))
    long = min(long, again)
    assert long - short < 250_000  # the 500 more pictures alone are twice that


@unix_only
def test_a_script_plays_with_its_standard_streams_closed(tmp_path):
    words = [*PROGRAM, "--script", "H", "--save", tmp_path / "game"]
    assert subprocess.run(words, preexec_fn=lambda: os.closerange(0, 3)).returncode == 0
    assert read_save(tmp_path / "game")


def test_the_benchmark_fails_when_a_group_cannot_be_measured(monkeypatch, capsys):
    def board_rows():
        raise UserError("no image")

    monkeypatch.setitem(bench.GROUPS, "board", board_rows)
    assert bench.main(["board"]) == 1
    assert "board could not be measured: no image" in capsys.readouterr().err
