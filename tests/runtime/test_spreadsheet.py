import random

from plantfusion.runtime.spreadsheet import escape, unescape


def test_formulas_become_text_and_come_back():
    rng = random.Random(0)
    for _ in range(2000):
        cell = "".join(rng.choices("'=+-@\ta1", k=rng.randrange(5)))
        assert unescape(escape(cell)) == cell
        assert not escape(cell).startswith(("=", "+", "@", "\t", "-a"))


def test_ordinary_cells_are_untouched():
    assert [escape(cell) for cell in ("rust", "-1", "'tis", -0.5)] == ["rust", "-1", "'tis", -0.5]
