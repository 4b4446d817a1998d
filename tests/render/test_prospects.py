import pytest

from render.prospects import prospects_chart
from rules.coaching.chart import Measure, Swing
from tests.render.test_every_artist import assert_fit_to_be_inline


def swings(moments, seat=0):
    return [Swing(moment, seat, 0, 0) for moment in moments]


@pytest.mark.parametrize("measure", [Measure.CHANCES, Measure.SCORES])
@pytest.mark.parametrize("seats", [2, 3, 5])
@pytest.mark.parametrize("marked", [(), (0, 0, 1), (57, 58, 58)], ids=str)
def test_the_lines_can_be_read_wherever_the_marks_fall(measure, seats, marked):
    rivals, marks = seats - 1, swings(marked)
    moments = [(100 * n / 59, *[100 * (1 - n / 59) / rivals] * rivals) for n in range(60)]
    assert_fit_to_be_inline(prospects_chart(measure, moments, ["W" * 32] * seats, marks, marks))


@pytest.mark.parametrize("totals", [[40], [40, 40], [-3, 12.5, 640]], ids=str)
def test_a_table_with_no_rivals_has_one_line(totals):
    moments = [(total,) for total in totals]
    assert_fit_to_be_inline(prospects_chart(Measure.TOTAL, moments, ["A", "B"], swings([0], 1)))
