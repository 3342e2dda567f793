"""The command line, as a user meets it."""

import json
import shlex
import signal
import subprocess
import sys
import tracemalloc

import pytest
from PIL import Image

from host_sim.cli import parse_arguments
from host_sim.sim.pictures import as_image, as_text
from host_sim.text.text_files import read_lines
from tests.helpers.playing import new_game

PROGRAM = [sys.executable, "-m", "host_sim"]
ROUNDS = "# two rounds\nTS AC 8D AD 9C | S\n\nKH 9C QD KS | S\n"
FIRST = {
    "dealer": {"cards": ["AC", "AD", "9C"], "total": 21},
    "hands": [{"cards": ["TS", "8D"], "total": 18, "result": "lose"}],
    "net": -1,
}


@pytest.fixture
def replay(command, tmp_path):
    def run(data, *options):
        (tmp_path / "rounds").write_bytes(data)
        status, output, _ = command("replay", *options, tmp_path / "rounds")
        return status, [json.loads(line) for line in output.splitlines()]

    return run


@pytest.mark.parametrize(
    "name",
    [
        "play",
        "replay",
        "odds",
        "chart",
        "simulate",
        "flash",
        "detect",
        "doctor",
        "backup",
        "restore",
        "image",
    ],
)
def test_help_has_an_example_that_parses(name, capsys):
    with pytest.raises(SystemExit):
        parse_arguments([name, "--help"])
    example = shlex.split(capsys.readouterr().out.split("example:")[1])
    assert parse_arguments(example[1:]).command == name


@pytest.mark.parametrize(
    "data",
    [
        ROUNDS.encode("utf-8-sig"),
        ROUNDS.encode("utf-16"),
        ROUNDS.encode("utf-16-le"),
        ROUNDS.encode("utf-16-be"),
        ROUNDS.replace("\n", "\r\n").encode(),
        ROUNDS.replace("\n", "\r").encode(),
        ROUNDS.lower().replace(" ", "\t").encode(),
        ROUNDS.replace("TS", "10♠️").replace(" ", "\xa0, ").strip().encode(),
        ROUNDS.replace("two", "déjà").replace("| S", "|stand # why not").encode("cp1252"),
    ],
)
def test_replay_reads_files_as_people_save_them(replay, data):
    status, results = replay(data)
    assert (status, results) == replay(ROUNDS.encode())
    assert (status, len(results), results[0]) == (0, 2, FIRST)


def test_replay_reports_a_bad_line_and_plays_the_rest(replay):
    lines = [
        "T 9 | S",
        "T 9 5 8 |",
        "T 9 5 8 | D",
        "T 9 X 8 | S",
        "T 9 5 8 | Z",
        "T 9 T 8 S",
        "A " * 3000,
        "T 9 T 8 5 | S H",
    ]
    status, results = replay("\n".join(lines).encode())
    assert status == 1
    faults = [
        "too few cards",
        "too few moves",
        "cannot double",
        "'X' is not a card",
        "not a move",
        "moves go after a |",
        "limit",
    ]
    for number, (result, fault) in enumerate(zip(results[:-1], faults, strict=True), 1):
        assert result["error"].startswith(f"line {number}: ")
        assert fault in result["error"]
    assert results[-1]["net"] == 1


@pytest.mark.parametrize(("bet", "nets"), [("15", [22.5, -7.5, 15]), ("20", [30, -10, 20])])
def test_any_bet_is_paid_as_the_casino_pays_it(replay, bet, nets):
    rounds = b"A 9 K 8\nT T 6 9 | R\nT 9 T 8 | S"
    results = replay(rounds, "--rules", "6D_S17_LS", "--bet", bet)[1]
    assert repr([result["net"] for result in results]) == repr(nets)


def test_each_line_starts_from_the_bankroll(replay):
    status, results = replay(
        b"5 T 6 T 2 | D\n" * 2, "--rules", "6d s17", "--bet", "50", "--bankroll", "100"
    )
    assert (status, [result["net"] for result in results]) == (0, [-100, -100])


def test_lines_stream_in_constant_memory(tmp_path):
    (tmp_path / "big").write_bytes(ROUNDS.encode() * 20000 + b"A" * 5_000_000)
    tracemalloc.start()
    with open(tmp_path / "big", "rb") as stream:
        count = sum(1 for _ in read_lines(stream))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 80001
    assert peak < 1_000_000


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals")
@pytest.mark.parametrize(("ending", "status"), [("interrupt", 130), ("close", 141)])
def test_replay_answers_each_line_at_once_and_ends_quietly(ending, status):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*PROGRAM, "replay"],
        bufsize=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as process:
        process.stdin.write(b"TS AC 8D AD 9C | S\n")
        assert json.loads(process.stdout.readline()) == FIRST
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
            process.stdin.write(b"TS AC 8D AD 9C | S\n")
        assert (process.wait(10), process.stderr.read()) == (status, b"")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("shuffle", "invalid choice"),
        ("replay no-such-file", "No such file"),
        ("replay --rules 3D_S17", "'3D' is not part"),
        ("replay --rules 6D", "needs decks and a dealer rule"),
        ("replay --rules 6D_S17_H17", "contradicts"),
        ("replay --rules 6D_S17 --bet 7.50", "whole number"),
        ("replay --rules 6D_S17 --bankroll 5", "cannot pay"),
        ("odds --rules classic --hand T --up 5", "at least two cards"),
        ("odds --rules classic --hand T,6 --up 5,5", "one card"),
        ("odds --rules classic --hand A,A,A,A,A --up 5", "too few cards of value A"),
        ("odds --rules classic --hand T,6 --up 5 --shoe 4,4", "ten counts"),
        ("odds --rules classic --hand T,6 --up 5 --shoe 4,4,4,4,4,4,4,4,4,999999", "not a count"),
        ("simulate --rules classic --rounds 0", "whole number from 1"),
        ("simulate --rules classic --rounds 99999999999999", "whole number from 1"),
        ("chart --rules classic -o chart.txt", "must end in"),
        ("play --script H,X", "'X' is not a script step"),
        ("play --script wait:99999999999", "longest wait"),
        ("play --script H --screenshot nowhere/a.png", "no folder"),
        ("play --script H --cards 1S", "not a card"),
        ("play --script H --save .", "needs a file"),
        ("--board pico3", "pico_sh1106"),
        ("--terminal", "no terminal"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(refused, words, cause):
    assert cause in refused(*words.split())


def test_odds(command):
    def odds(rules, hand, up):
        return json.loads(
            command("odds", "--rules", rules, "--hand", hand, "--up", up, "--json")[1]
        )

    sixteen = odds("6D_S17_LS", "10s 6♥", "k")
    expected = {
        "stand": -0.540954,
        "hit": -0.534676,
        "double": -1.069351,
        "split": None,
        "surrender": -0.5,
    }
    assert sixteen == pytest.approx({**expected, "coach": "R", "shoe_coach": "R"}, abs=1e-6)
    nothing = dict.fromkeys(("hit", "double", "split", "surrender")) | {"shoe_coach": "S"}
    assert odds("6D_S17_6TO5", "A K", "5") == {"stand": 1.2, **nothing, "coach": "S"}
    assert odds("classic", "T T 5", "5") == {"stand": -1, **nothing, "coach": "S"}
    assert odds("classic", "A 7", "A")["coach"] == "H"


def test_chart_prints_a_table_and_a_picture(command, tmp_path):
    rows = [line.split() for line in command("chart", "--rules", "6D_S17_LS")[1].splitlines()]
    assert ["16", *"SSSSSHH", "Rh", "Rh", "Rh"] in rows
    command("chart", "--rules", "classic", "-o", tmp_path / "chart.png")
    assert (0xFF, 0xE2, 0x7A) in [
        colour for _, colour in Image.open(tmp_path / "chart.png").getcolors()
    ]


def test_simulate_prints_json(command):
    first, second = (
        json.loads(
            command("simulate", "--rules", "6D_S17", "--rounds", "2,000", "--seed", "3", "--json")[
                1
            ]
        )
        for _ in range(2)
    )
    assert (first["ev"], first["stderr"]) == (second["ev"], second["stderr"])
    assert first["stderr"] == pytest.approx(1.15 / 2000**0.5, rel=0.1)
    assert first["rounds_per_second"] > 0


def test_a_script_writes_its_last_screen_and_its_film(command, tmp_path):
    picture = new_game("TS 9D TH 9C", seed=0).do("H S").picture()
    script = ["--cards", "TS 9D TH 9C", "--script", "h, S wait:500"]
    assert command(*script)[1] == as_text(picture)
    command(*script, "--screenshot", tmp_path / "a.png", "--record", tmp_path / "a.gif")
    assert Image.open(tmp_path / "a.png").tobytes() == as_image(picture).tobytes()
    film = Image.open(tmp_path / "a.gif")
    assert film.n_frames > 30
    film.seek(film.n_frames - 1)
    assert film.convert("RGB").tobytes() == as_image(picture, 4).convert("RGB").tobytes()


@pytest.mark.parametrize(
    ("options", "saves"),
    [([], True), (["--seed", "0"], False), (["--cards", "A"], False), (["--script", "H"], False)],
)
def test_only_ordinary_play_touches_the_players_save(
    command, monkeypatch, tmp_path, options, saves
):
    monkeypatch.setattr(
        "host_sim.commands.play._play_live", lambda game, _: game.perform([("tap", 0)])
    )
    assert command("play", *options)[0] == 0
    assert (tmp_path / "data" / "save").exists() == saves


def test_a_named_save_carries_a_game_from_run_to_run(command, tmp_path):
    save = ["--save", tmp_path / "new folder" / "it's mine"]
    assert command("--script", "H", *save) == command("--script", "", *save)
    assert len(list((tmp_path / "new folder").iterdir())) == 1
