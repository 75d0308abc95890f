import pytest

from support.needs import data_lines
from support.positions import brute_force_risks, drawn, small_position
from sweepmates_server.analysis import counting
from sweepmates_server.analysis.odds import risks_of
from sweepmates_server.analysis.position import touching


def reference_positions():
    lines = data_lines("positions.jsonl")
    assert len(lines) == 120
    for line in lines:
        risks = [risk for row in line["probabilities"] for risk in row]
        expected = {cell: risk for cell, risk in enumerate(risks) if risk is not None}
        yield drawn("\n".join(line["rows"]), mines=line["total_mines"]), expected


def test_the_odds_match_every_reference_position():
    for position, expected in reference_positions():
        by_cell, partial = risks_of(position, exact=True)
        assert not partial
        assert by_cell == pytest.approx(expected, rel=0, abs=1e-9)


def test_the_count_for_boards_with_exploded_mines_matches_them_too():
    for position, expected in reference_positions():
        clues = position.clues()
        elsewhere = len(expected) - len(touching(clues))
        border, rest = counting.chances(clues, mines=position.size.mines, elsewhere=elsewhere)
        by_cell = {cell: border.get(cell, rest) for cell in expected}
        assert by_cell == pytest.approx(expected, rel=0, abs=1e-9)


def test_small_boards_with_flags_and_exploded_mines_match_brute_force():
    positions = [small_position(seed) for seed in range(200)]
    assert sum("X" in position.cells for position in positions) > 30
    for position in positions:
        expected = brute_force_risks(position)
        by_cell, partial = risks_of(position, exact=True)
        assert not partial
        assert by_cell == pytest.approx(expected, rel=0, abs=1e-9)
        for cell, risk in by_cell.items():
            assert (risk == 0) == (expected[cell] == 0)


def test_a_flag_is_not_trusted_but_an_exploded_mine_is():
    assert risks_of(drawn("F 1 . .", mines=1), exact=True).by_cell == {0: 0.5, 2: 0.5, 3: 0}
    assert risks_of(drawn("X 1 . .", mines=2), exact=True).by_cell == {2: 0, 3: 1}


def test_simple_deduction_is_marked_partial_and_never_wrongly_certain():
    certainties = 0
    for position, expected in reference_positions():
        by_cell, partial = risks_of(position, exact=False)
        assert partial
        assert by_cell.keys() == expected.keys()
        for cell, risk in by_cell.items():
            assert 0 <= risk <= 1
            if risk in (0, 1):
                assert expected[cell] == risk
                certainties += 1
    assert certainties > 1000


def test_a_count_that_grows_too_large_falls_back_to_simple_deduction(monkeypatch):
    monkeypatch.setattr(counting, "_MAX_STATES", 1)
    assert risks_of(drawn("X . 1 . .", mines=2), exact=True).partial
