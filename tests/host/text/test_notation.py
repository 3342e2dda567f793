"""Rules, hands and moves as players write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.core.cards import VALUES
from blackjack.core.hand import Hand
from blackjack.core.rules import Rules
from host_sim.errors import UserError
from host_sim.text.notation import parse_hand, parse_rules, parse_up_card
from host_sim.text.replay import replay_round
from host_sim.text.rule_sets import read_rules
from host_sim.text.sums import UNITS, parse_bets, parse_sum


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("6D H17 DAS NRSA NS", "6D_H17"),
        ("6D H17 6:5", "6D_H17_6TO5"),
        ("6d/s17/nDAS/3/2/LS", "6D_S17_NDAS_LS"),
        ("8D-H17-6-5-D10-11", "8D_H17_6TO5_D10"),
        ("enhc, es10; sp2 d9 1to1 s17 5d", "5D_S17_ES10_1TO1_D9_SP2_ENHC"),
        ("\ufeff４Ｄ\u00a0S17 DOA SPL3 RSA", "4D_S17_RSA"),
        ("Single deck, dealer hits soft 17, blackjack pays 6 to 5.", "1D_H17_6TO5"),
        ("double-deck, stands on 17, double 9–11 only, DAS allowed, no resplit", "2D_S17_D9_SP2"),
        ("six decks S17 no double after split no surrender no resplit aces", "6D_S17_NDAS"),
        ("8 decks, H17, double after split, late surrender and re-split aces", "8D_H17_LS_RSA"),
        ("6 deck S17 European no hole card, early surrender against 10", "6D_S17_ES10_ENHC"),
        ("6D S17 double any two cards, split to 4 hands, dealer peeks, even money", "6D_S17_1TO1"),
        ("6D H17 DAS, even money offered", "6D_H17"),
        ("6D H17 6:5, even money not offered", "6D_H17_6TO5"),
        ("4D s17,ds,ls,pv", "4D_S17_LS"),
        ("8D h17,ds,rsa,nm,nms,sc,shoe", "8D_H17_RSA"),
        ("2D H17 Double on 10/11", "2D_H17_D10"),
        ("2D H17, double on 9, 10 or 11 only, LS", "2D_H17_LS_D9"),
        ("6 decks: H17, surrender not allowed", "6D_H17"),
        ("Decks: 8; S17; DAS: no; Surrender: late; RSA (yes); 6 : 5", "8D_S17_NDAS_LS_6TO5_RSA"),
        ("6D H17 no DAS, RSA or surrender", "6D_H17_NDAS"),
        ("6D H17 no DAS but surrender", "6D_H17_NDAS_LS"),
        ("6D H17 no DAS, late surrender", "6D_H17_NDAS_LS"),
        ("6D/H17/no DAS/LS", "6D_H17_NDAS_LS"),
        (" Classic, ", "classic"),
    ],
)  # fmt: skip
def test_rules_as_players_write_them(text, name):
    assert parse_rules(text).name() == name


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("6D S17 ENHC ES", "'ES' is ambiguous"),
        ("6D S17 SP3", "'SP3' is ambiguous"),
        ("DD H17", "'DD' is ambiguous"),
        ("6D soft 17", "'SOFT 17' is ambiguous"),
        ("6D S17 LS ENHC", "LS needs a peek"),
        ("6D S17 ES10", "ES10 goes only with ENHC"),
        ("6D S17 RSA SP2", "RSA .* SP2"),
        ("6D S17 D9 D10", "D10 contradicts D9"),
        ("6D S17 LS no surrender", "NO SURRENDER contradicts LS"),
        ("3 decks S17", "'3 DECKS' is not part"),
        ("6D S17 7:5", "'7:5' is not part"),
        ("6D S17 no H17", "'NO H17' is not part"),
        ("6D H17 no DAS/RSA/surrender", "'NO DAS/RSA/SURRENDER' is ambiguous"),
        ("2D H17 no DAS and surrender", "'NO DAS AND SURRENDER' is ambiguous"),
        ("6D H17 DAS & surrender not allowed", "'DAS AND SURRENDER NOT ALLOWED' is ambiguous"),
        ("6D H17 DAS no RSA no", "'NO' is not part"),
        ("6D ds", "'DS' is ambiguous"),
        ("6D H17 99% pen", "10% to 95%"),
        ("6D H17 -DAS", "'-DAS' is ambiguous"),
        ("8D H17 4.5/6", "the shoe has 8"),
        ("6D H17 75% 1 deck cut", "contradicts 75%"),
        ("classic H17", "'CLASSIC' is not part"),
        ("", "needs decks"),
    ],
)
def test_rules_that_cannot_be_read_are_named(text, fault):
    with pytest.raises(UserError, match=fault):
        parse_rules(text)


@pytest.mark.parametrize(
    ("text", "values", "is_total"),
    [
        ("A-7", [1, 7], False),
        ("a7", [1, 7], False),
        ("ace seven", [1, 7], False),
        ("pair of sixes", [6, 6], False),
        ("88", [8, 8], False),
        ("22", [2, 2], False),
        ("pair of 8s", [8, 8], False),
        ("10,6", [10, 6], False),
        ("A10", [1, 10], False),
        ("10♥6s", [10, 6], False),
        ("4+5+7", [4, 5, 7], False),
        ("16", [10, 6], True),
        ("Hard 10", [6, 4], True),
        ("soft 18", [1, 7], True),
        ("S18", [1, 7], True),
    ],
)
def test_hands_as_players_write_them(text, values, is_total):
    cards, took = parse_hand(text)
    assert ([VALUES[card] for card in cards], took) == (values, is_total)


def test_every_total_gets_cards_that_make_it():
    for kind, lowest in (("hard", 4), ("soft", 12)):
        for total in range(lowest, 22):
            hand = Hand(parse_hand(f"{kind} {total}")[0])
            assert (hand.total, hand.soft) == (total, kind == "soft")


@pytest.mark.parametrize("text", ["soft 11", "hard 22", "1 6", "16 5", "sixteen"])
def test_what_is_no_hand_is_refused(text):
    with pytest.raises(UserError, match="no hand is|not a card"):
        parse_hand(text)


@pytest.mark.parametrize(
    ("cards", "written", "meant"),
    [
        ("8 9 8 8 5 5 5 5", "SP S S", "P S S"),
        ("8 9 8 8 8 T T T", "sp sp s s s", "P P S S S"),
        ("8 9 8 8 8 T T T", "P SP S S S", "P P S S S"),
        ("8 9 8 8 T 8 T T", "P SP S S", "P S P S S"),
        ("8 9 8 8 T 8 T T", "PSPSS", "P S P S S"),
        ("T T 6 9", "SR", "R"),
        ("T A 6 9", "no surr", "N R"),
        ("8 9 8 8 3 T 2 T", "P DD", "P D D"),
        ("8 9 8 8 3 T 2 T", "P DD S", "P D S"),
        ("6 9 5 8 T", "double down", "D"),
        ("T 9 6 8 T", "HHS", "H"),
    ],
)
def test_short_words_for_moves_play_as_meant(cards, written, meant):
    assert replay_round(f"{cards} | {written}", Rules()) == replay_round(
        f"{cards} | {meant}", Rules()
    )


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("T 9 6 8 | SP", "not a pair"),
        ("2 9 3 8 T | H SR", "two cards only"),
        ("8 9 8 8 8 8 T T T | P SP S S S S S", "SP is ambiguous here; write P or S P"),
    ],
)
def test_a_short_word_is_never_played_as_a_stand_by_mistake(line, fault):
    with pytest.raises(UserError, match=fault):
        replay_round(line, Rules())


@pytest.mark.parametrize("line", ['"T 9 8 9"|"S"', "T 9 8 9 | S |"])
def test_a_round_as_a_spreadsheet_saves_it(line):
    assert replay_round(line, Rules()) == replay_round("T 9 8 9 | S", Rules())


FEATURES = {
    "double_after_split": ["DAS", "ds", "double after split", "doubling after splitting"],
    "surrender": ["LS", "surrender", "late surrender"],
    "resplit_aces": ["RSA", "re-split aces", "resplitting of aces"],
}
OFFERED = ["{}", "{} allowed", "with {}", "{}: yes"]
DENIED = ["no {}", "without {}", "{} not allowed", "{} is not offered", "{}: no", "{} (none)"]


@settings(max_examples=150)
@given(st.data())
def test_a_phrasing_is_read_as_meant_and_only_a_shared_no_may_be_refused(data):
    def one_of(choices):
        return data.draw(st.sampled_from(choices))

    meant = {option: one_of([False, True]) for option in data.draw(st.permutations(list(FEATURES)))}
    names = {option: one_of(FEATURES[option]) for option in meant}
    denied = [names[option] for option in meant if not meant[option]]
    clauses = [one_of(OFFERED).format(names[option]) for option in meant if meant[option]]
    shares_a_no = len(denied) > 1 and one_of([False, True])
    if shares_a_no:
        between, last = one_of([("/", "/"), (", ", " or "), (", ", " and "), (" nor ", " nor ")])
        listed = between.join(denied[:-1]) + last + denied[-1]
        denials = [one_of(["no {}", "without {}", "{} not allowed"]).format(listed)]
    else:
        denials = [one_of(DENIED).format(name) for name in denied]
    clauses = data.draw(st.permutations(["6 decks", "H17", *clauses, *denials]))
    text = one_of([", ", "; ", ". ", "\n", " | "]).join(clauses)
    try:
        read = {option: bool(getattr(parse_rules(text), option)) for option in meant}
    except UserError as error:
        read = str(error)
    assert read == meant or (shares_a_no and "is ambiguous" in read)


@pytest.mark.parametrize(
    ("text", "asked", "on_the_board"),
    [
        ("75% pen", 75, 75),
        ("penetration: 80%", 80, 83),
        ("dealt to 60%", 60, 67),
        ("CSM", 0, 0),
        ("1.5 decks cut", 75, 75),
        ("cut off 1 deck", 83.33, 83),
        ("4.5/6", 75, 75),
        ("87.5%", 87.5, 83),
        ("4 decks dealt", 66.67, 67),
        ("6 decks dealt to 50%", 50, 50),
        ("78 cards cut off.", 75, 75),
    ],
)
def test_a_rule_set_may_place_the_cut_card(text, asked, on_the_board):
    rule_set = read_rules(f"6D H17 {text}")
    assert (rule_set.penetration, rule_set.rules.penetration) == (asked, on_the_board)


def test_the_words_for_a_table_read_back_as_that_table():
    for name in ("1D_S17_NDAS_ES10_1TO1_D10_SP2_ENHC", "8D_H17_LS_6TO5_D9_RSA", "6D_S17"):
        words = " ".join(line.partition(":")[2] for line in read_rules(name).sentences(True))
        assert parse_rules(words).name() == name


@pytest.mark.parametrize(("text", "value"), [("ace", 1), ("11", 1), ("Queen of hearts", 10)])
def test_an_up_card_by_its_name_or_value(text, value):
    assert VALUES[parse_up_card(text)] == value


@pytest.mark.parametrize("text", ["$10,000", "10\u00a0000", "10,000.00", "10k", "10000 dollars"])
def test_a_sum_as_people_write_it(text):
    assert parse_sum(text, 1, 10**9).amount == 10000


@pytest.mark.parametrize(
    ("text", "fault"),
    [("10.000", "ambiguous"), ("1,00", "whole"), ("9.50", "whole"), ("0,000", "single quotes")],
)
def test_a_sum_that_could_be_misread_is_refused(text, fault):
    with pytest.raises(UserError, match=fault):
        parse_sum(text, 1, 10**9)


def test_commas_in_a_list_of_bets():
    for text in ("100,500,1000", "100 500 1,000", "100, 500, 1,000", "$100,$500,$1,000"):
        assert parse_bets(text, 5000).amounts == (100, 500, 1000)
    assert parse_bets("15,30,60,120", 5000).amounts == (15, 30, 60, 120)
    for text in ("100,500,1,000", "100,500,1,500", "1,000", "1,500", "10, 25,100"):
        with pytest.raises(UserError, match="one bet or two"):
            parse_bets(text, 5000)


SPELLINGS = {
    "": ["{}"],
    "$": ["${}", "$ {}", "{}$", "{} dollars", "{} USD"],
    "€": ["€{}", "{} €", "{} euros"],
    UNITS: ["{} units", "{}Units", "{} unit"],
}


@settings(max_examples=400)
@given(st.data())
def test_no_unit_or_separator_of_a_list_is_ever_ignored(data):
    def one_of(choices):
        return data.draw(st.sampled_from(choices))

    bets = [one_of([5, 10, 25, 100, 500])]
    for _ in range(one_of(range(5))):
        bets.append(bets[-1] * one_of([1, 2, 3]))
    unit, joint = one_of(list(SPELLINGS)), one_of([",", ", ", " ", ";"])
    is_tidy = one_of([True, False])
    units = [unit if is_tidy else one_of(["", "", unit, unit, UNITS]) for _ in bets]
    joints = [joint if is_tidy else one_of([",", ", ", " ", "; "]) for _ in bets[1:]]
    spelling = one_of(SPELLINGS[unit])
    grouping = "" if is_tidy else one_of(["", ","])
    words = [
        (spelling if is_tidy else one_of(SPELLINGS[each])).format(format(bet, grouping))
        for bet, each in zip(bets, units, strict=True)
    ]
    text = "".join(map(str.__add__, ["", *joints], words))
    try:
        read = parse_bets(text, 100_000)
    except UserError:
        assert not is_tidy, text
    else:
        assert (list(read.amounts), {read.unit} - {""}) == (bets, set(units) - {""}), text


@given(st.integers(1, 10**6), st.sampled_from(list(SPELLINGS)), st.text("xh%/:-.k", min_size=1))
def test_a_sum_keeps_its_unit_and_takes_no_stray_mark(amount, unit, mark):
    for spelling in SPELLINGS[unit]:
        assert parse_sum(spelling.format(f"{amount:,}"), 1, 10**9) == (amount, unit)
    if mark != "k":
        with pytest.raises(UserError):
            parse_sum(f"{amount}{mark}", 1, 10**9)
