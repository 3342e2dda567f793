"""Whatever a parser is given, it answers or names the fault. Saves are fuzzed in test_saves.py."""

import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.core.cards import card_name
from blackjack.core.rules import Rules
from host_sim.device.firmware import parse_firmware
from host_sim.device.uf2 import read_uf2, write_uf2
from host_sim.errors import UserError
from host_sim.resources import BOARDS_FOLDER
from host_sim.text.board_files import board_source, parse_board
from host_sim.text.notation import parse_cards, parse_rules, parse_shoe
from host_sim.text.replay import replay_round
from host_sim.text.script import parse_script
from host_sim.text.text_files import read_lines
from tests.helpers.fake_firmware import fake_firmware
from tests.helpers.rule_sets import rule_sets

PICO = (BOARDS_FOLDER / "pico.py").read_text()


def near(*pieces):
    """Text made mostly of a format's own words, which gets further than noise."""
    piece = st.sampled_from([*pieces, " ", " ", ","]) | st.text(max_size=2)
    return st.lists(piece, max_size=24).map("".join) | st.lists(
        st.sampled_from(pieces), max_size=14
    ).map(" ".join)


@given(near("A", "10", "t", "♥", "s", "KD", "ß"))
def test_cards(text):
    with suppress(UserError):
        cards = parse_cards(text)
        assert parse_cards(" ".join(map(card_name, cards))) == cards


@given(near("6D", "1d", "_", "S17", "h17", "LS", "NDAS", "6TO5", "classic"))
def test_rules(text):
    with suppress(UserError):
        rules = parse_rules(text)
        assert vars(parse_rules(rules.name())) == vars(rules)


@given(rule_sets)
def test_every_rule_set_has_a_name_that_parses(rules):
    assert parse_rules(rules.name().lower()).name() == rules.name()


@given(st.sampled_from(["", "4 " * 9]), near("4", "16", "0", "-1", "²", "٣", "1e3", "10001"))
def test_shoes(start, text):
    with suppress(UserError):
        assert all(0 <= count <= 10000 for count in parse_shoe(start + text))


@given(near("H", "s", "hold:", "wait:", "500", "up:H", ":", "9" * 5000))
def test_scripts(text):
    with suppress(UserError):
        assert all(0 <= number <= 3_600_000 for _, number in parse_script(text))


@given(near("A", "8", "8", "T", "5"), near("H", "S", "D", "P", "R", "Y", "N"))
def test_rounds(cards, moves):
    with suppress(UserError):
        assert -85 <= replay_round(f"{cards}|{moves}", Rules())["net"] <= 80


@settings(max_examples=300)
@given(
    st.integers(0, len(PICO)),
    st.integers(0, 6),
    near("=", "\n", "SDA", "None", "(", "'", "\0", "\\", "-", "1e9"),
)
def test_board_files(start, length, insertion):
    with suppress(UserError):
        source = board_source(parse_board(PICO[:start] + insertion + PICO[start + length :]))
        assert board_source(parse_board(source)) == source


@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xff\xfe\0\0"]), st.binary(max_size=60))
def test_text_files(mark, data):
    assert all("\n" not in line for line in read_lines(io.BufferedReader(io.BytesIO(mark + data))))


@settings(max_examples=300)
@given(
    st.lists(st.tuples(st.integers(0, 600), st.integers(0, 255)), max_size=3),
    st.none() | st.integers(0, 8192),
)
def test_uf2_files(edits, length):
    data = bytearray(fake_firmware())
    for place, byte in edits:
        data[place] = byte
    with suppress(UserError):
        firmware = parse_firmware(bytes(data[:length]))
        assert (firmware.files_offset, firmware.files_bytes) == (0xA0000, 1408 * 1024)
        assert read_uf2(write_uf2(firmware.pages)).items() >= firmware.pages.items()


@pytest.mark.parametrize(
    "text", ["SDA = " + "(" * 2000, "SDA = " + "9" * 4000, "SDA = " + "-" * 4000 + "1"]
)
def test_board_files_that_strain_the_parser(text):
    with pytest.raises(UserError, match="line 1"):
        parse_board(text)
