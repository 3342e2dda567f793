"""`edge`, `chart` and `odds`, as a user runs them."""

import csv
import json

import pytest
from PIL import Image

from tests.conftest import reference

GAMES = reference("farmer")["game"] | reference("more_rules")["game"]


@pytest.fixture
def answer(command):
    return lambda *words: json.loads(command(*words, "--json")[1])


def test_edge_gives_the_table_and_what_each_rule_is_worth(answer, always_resplitting):
    table = answer("edge", "--rules", "six decks, S17")
    assert table["ev"] == pytest.approx(GAMES["6D_S17"], abs=1e-9)
    worths = {change["rules"]: change["worth"] for change in table["changes"]}
    known = worths.keys() & GAMES.keys()
    assert (len(worths), len(known)) == (16, 13)
    for name in known:
        assert worths[name] == pytest.approx(GAMES[name] - GAMES["6D_S17"], abs=1e-9)


def test_edge_says_who_has_it_and_which_rule_gives_way(command):
    lines = [" ".join(line.split()) for line in command("edge")[1].splitlines()]
    assert lines[0] == "6D S17 LS: The house has an edge of 0.330%."
    assert "Hole card Yes No -0.184% 0.514% with Surrender: No" in lines
    assert any(line.startswith("Double after split Yes No ") for line in lines)
    assert "You have an edge of 0.182%" in command("edge", "--rules", "1D_S17")[1]
    assert "3.877%" in command("edge", "--rules", "classic")[1]


def test_the_chart_as_json_and_csv(answer, command, tmp_path):
    options = ("chart", "--rules", "6D_S17_ENHC", "--indices")
    chart = answer(*options)
    assert chart["up"] == list("23456789TA")
    assert chart["hard"]["11"] == ["Dh"] * 8 + ["H", "H"]
    assert chart["pairs"]["88"] == ["P"] * 8 + ["H", "H"]
    assert {"hand": "16", "up": "T", "move": "S", "index": 0} in chart["indices"]
    assert chart["indices"][0] == {"hand": "insurance", "up": "A", "move": "Y", "index": 3}

    assert answer(*options, "-o", tmp_path / "a.json") == chart
    assert json.loads((tmp_path / "a.json").read_text()) == chart
    command(*options, "-o", tmp_path / "a.CSV")
    heading, *rows = csv.reader((tmp_path / "a.CSV").read_text().splitlines())
    assert heading == ["section", "hand", *chart["up"]]
    grid = {(section, hand): cells for section, hand, *cells in rows}
    assert grid["soft", "A7"] == chart["soft"]["A7"]
    assert grid["stand at", "12"][:2] == ["3", "2"]
    indices = [cell for row in rows if row[0].endswith(" at") for cell in row[2:] if cell]
    assert len(indices) == len(chart["indices"])


def test_the_indices_are_printed_and_drawn(command, refused, tmp_path):
    assert "10,10 v 5 Split +5" in " ".join(command("chart", "--indices")[1].split())
    command("chart", "-o", tmp_path / "plain.png")
    command("chart", "--indices", "-o", tmp_path / "counted.png")
    assert Image.open(tmp_path / "counted.png").width > Image.open(tmp_path / "plain.png").width
    command("chart", "-o", tmp_path / "chart.pdf")
    assert (tmp_path / "chart.pdf").read_bytes().startswith(b"%PDF")
    assert "no index plays" in refused("chart", "--rules", "classic", "--indices")


def test_a_chart_that_cannot_be_written_leaves_the_old_one(refused, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "chart.png").write_text("old")
    monkeypatch.setattr("os.fsync", full)
    assert "No space" in refused("chart", "-o", tmp_path / "chart.png")
    assert (tmp_path / "chart.png").read_text() == "old"


def test_odds_says_which_cards_it_took_for_a_total(answer, command):
    by_cards = answer("odds", "--hand", "A-7", "--up", "9")
    assert answer("odds", "--hand", "soft 18", "--up", "9") == by_cards | {"cards": "A 7"}
    assert command("odds", "--hand", "16", "--up", "T")[1].startswith("Taking hard 16 as T 6.")


def test_odds_counts_the_dealers_naturals_when_there_is_no_hole_card(answer):
    rules = ("--rules", "1D_S17_ES10_ENHC")
    assert answer("odds", *rules, "--hand", "AK", "--up", "T")["stand"] == pytest.approx(
        1.5 * 46 / 49
    )
    assert answer("odds", *rules, "--hand", "T6", "--up", "A")["surrender"] is None
    only_naturals = ("--shoe", "9 0 0 0 0 0 0 0 0 3")
    assert answer("odds", *rules, *only_naturals, "--hand", "TT", "--up", "T")["stand"] == -1


def test_the_shoe_coach_looks_at_the_shoe(answer):
    odds = answer("odds", "--hand", "T3", "--up", "2", "--shoe", "4 4 4 4 4 4 4 4 4 5")
    assert odds["hit"] > odds["stand"]
    assert (odds["coach"], odds["shoe_coach"]) == ("S", "H")


@pytest.mark.parametrize("words", ["odds --hand 16 --up ace", "edge", "simulate --rounds 1"])
def test_a_command_says_which_table_it_understood_and_what_it_assumed(command, words):
    output = " ".join(command(*words.split(), "--rules", "1D h17,ds")[1].split())
    understood, assumed = output.split("Table: ")[1].split(" Assumed: ")
    assert understood == "1 deck, dealer hits soft 17, double after split."
    assert assumed.startswith("no surrender, blackjack pays 3:2, ")


def test_replay_says_its_table_to_a_person_and_keeps_its_output_json(
    command, monkeypatch, tmp_path
):
    (tmp_path / "rounds").write_text("T 9 T 8 | S")
    monkeypatch.setattr("_pytest.capture.CaptureIO.isatty", lambda _: True)
    _, output, said = command("replay", "--rules", "6D H17", "--bet", "$20", tmp_path / "rounds")
    assert json.loads(output)["net"] == 20
    assert said.startswith("Table: 6 decks, dealer hits soft 17.")
