"""`pytest -s` prints how near each build is to its next pool of names."""

import pytest

from host_sim.dev.bench.on_names import circuitpython_names, micropython_names, name_rows


@pytest.mark.parametrize("read", [micropython_names, circuitpython_names])
def test_the_names_are_read_from_every_part_of_a_build(read):
    names, module_count = read()
    assert {"blackjack.ports.launcher", "bankroll", "SPLIT"} <= names
    assert module_count > 40


def test_each_build_has_names_to_spare_before_its_next_pool():
    rows = list(name_rows())
    print(*rows, sep="\n")
    assert [row.holds for row in rows] == [True, True], rows
