"""What each stop teaches, in three pages at most. The coach supplies every move and figure.

A page is a title, a body, and any facts that fill the body's gaps. A body is up to four lines of
text; or rows of the chart, as a section and its first and last row; or cards over a caption.
"""

from blackjack.coach.cells import HARD, PAIRS, SOFT
from blackjack.core.rules import DOUBLE, STAND, SURRENDER

# Facts: the up-cards against which a row makes a move; the house edge; what a changed rule costs;
# the bet at a true count; and the index of one of the stop's plays.
AGAINST, EDGE, COST, BET, INDEX = range(5)
CARDS = "cards"

LESSONS: "dict[int, tuple[tuple, ...]]" = {
    1: (
        ("Beat the dealer", "Get nearer to 21 than\nthe dealer. Go over 21\nand you bust: you lose\nat once."),
        ("What cards are worth", (CARDS, "2 7 T J Q K A", "2 7 10 10 10 10 1/11", "An ace: 11, or 1 if need be.")),
        ("Hit or stand", "Tap H to hit: take a card.\nTap S to stand: stop.\nHit on 11 or less.\nStand on 17 or more."),
    ),
    2: (
        ("Hard totals", "With no ace counting 11,\na hand is hard. On 12 to\n16 a hit may bust, so look\nat the dealer's card."),
        ("Weak cards bust", "Stand on 13-16 vs %s.\nStand on 12 vs %s.\nHit against the rest.\nAlways stand on 17.",
         (AGAINST, HARD, 14, STAND), (AGAINST, HARD, 12, STAND)),
        ("H HIT, S STAND", (HARD, 12, 16)),
    ),
    3: (
        ("Doubling", "Hold H to double: twice\nthe bet, and just one\nmore card. Do it when\nyou are the favourite."),
        ("When to double", "Double 11 vs %s.\nDouble 10 vs %s.\nDouble 9 vs %s.\nOtherwise hit them.",
         (AGAINST, HARD, 11, DOUBLE), (AGAINST, HARD, 10, DOUBLE), (AGAINST, HARD, 9, DOUBLE)),
        ("D DOUBLE", (HARD, 8, 12)),
    ),
    4: (
        ("Soft hands", "An ace that counts 11\nmakes a hand soft. It\ncan drop to 1, so one\ncard can never bust you."),
        ("D DOUBLE, ELSE HIT", (SOFT, 13, 17)),
        ("DS DOUBLE, ELSE STAND", (SOFT, 17, 20)),
    ),
    5: (
        ("Pairs", "Hold both buttons to\nsplit a pair: it becomes\ntwo hands, each with\na bet of its own."),
        ("P SPLIT", (PAIRS, 2, 6)),
        ("P SPLIT", (PAIRS, 7, 11)),
    ),
    6: (
        ("Surrender", "Give up, keep half the\nbet: hold S and pick it.\nDo it on 16 vs %s,\nand on 15 vs %s.",
         (AGAINST, HARD, 16, SURRENDER), (AGAINST, HARD, 15, SURRENDER)),
        ("R SURRENDER", (HARD, 14, 17)),
        ("Insurance", "A side bet that an ace\nhides a ten. It pays 2:1,\nbut under 1 card in 3\nis a ten. Say no."),
    ),
    7: (
        ("The house wins", "Play perfectly, and this\ntable still keeps %s of\nall you bet. Only card\ncounting can change that.", (EDGE,)),
        ("The 6:5 trap", "Paying blackjack 6:5, not\n3:2, costs %s more.\nA single deck is the bait:\nit gives back just %s.",
         (COST, "natural_tenths", 12), (COST, "decks", 1)),
        ("Read the sign", "First, insist on 3:2.\nThen: a dealer who hits\nsoft 17 costs %s, and\nfewer decks are better.", (COST, "hits_soft_17", True)),
    ),
    8: (
        ("No hole card", "Europe's dealer draws\nthe second card last. If it\nmakes blackjack, doubles\nand splits lose as well."),
        ("Risk less vs 10 and A", "Double 11 only vs %s.\nSplit 8s only vs %s.\nSplit aces only vs %s.\nOtherwise hit them.",
         (AGAINST, HARD, 11, DOUBLE), (AGAINST, PAIRS, 8, "P"), (AGAINST, PAIRS, 1, "P")),
    ),
    9: (
        ("Why count?", "Tens and aces help you.\nWhen small cards have\ngone, the rest of the\nshoe is in your favour."),
        ("Hi-Lo", (CARDS, "2 4 6 7 9 T A", "+1 +1 +1 0 0 -1 -1", "2-6: +1   7-9: 0   10-A: -1")),
        ("The running count", "Start a new shoe at 0.\nAdd up every card you\nsee, the dealer's too.\nA 5 and a king cancel."),
    ),
    10: (
        ("The true count", "+6 means little with six\ndecks to come, and a lot\nwith one. So divide by\nthe decks that are left."),
        ("Read the tray", "Used cards lie in the\ntray, a mark to a deck.\nTwo gone from a shoe of\nsix leaves four."),
        ("Round down", "+9 over 4 decks is +2.\n+3 over 4 decks is 0.\n-3 over 4 decks is -1.\nNear enough will do."),
    ),
    11: (
        ("Bet the count", "A high true count puts\nthe edge on your side.\nBet the least until then.\nTap S: more. Hold H: less."),
        ("The ramp", "True 0 or less: $%s\nTrue +1: $%s\nTrue +2: $%s\nTrue +3 or more: $%s", (BET, 0), (BET, 1), (BET, 2), (BET, 3)),
        ("No sure thing", "A counter's edge is thin,\nand the swings are wide.\nIt takes many thousands\nof hands to show."),
    ),
    12: (
        ("Index plays", "A few moves change with\nthe true count. Make each\nat its index or above.\nBelow it, hit or say no."),
        ("From this true count", "Insure: %s\nStand 16 vs 10: %s\nStand 15 vs 10: %s\nStand 12 vs 3: %s", (INDEX, 0), (INDEX, 1), (INDEX, 2), (INDEX, 3)),
        ("From this true count", "Stand 12 vs 2: %s\nDouble 11 vs A: %s\nDouble 10 vs 10: %s\nDouble 9 vs 2: %s", (INDEX, 4), (INDEX, 5), (INDEX, 6), (INDEX, 7)),
    ),
    13: (
        ("On your own", "One whole shoe, with no\ncount on the screen. Keep\nit, bet it and play it.\nNow and then I will ask."),
        ("Before you go", "Whoever does not count\nloses %s of all they bet\nhere, at best. Never bring\nmoney that you need.", (EDGE,)),
    ),
}  # fmt: skip
