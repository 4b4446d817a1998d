import pytest

from render.prospects import prospects_chart
from tests.render.test_every_artist import assert_fit_to_be_inline


@pytest.mark.parametrize("seats", [2, 3, 5])
@pytest.mark.parametrize("marked", [(), (0, 0, 1), (58, 59, 59)], ids=str)
def test_the_chances_can_be_read_wherever_the_turning_points_fall(seats, marked):
    rivals = seats - 1
    moments = [(100 * n / 59, *[100 * (1 - n / 59) / rivals] * rivals) for n in range(60)]
    marks = [(moment, 0) for moment in marked]
    assert_fit_to_be_inline(prospects_chart(moments, ["W" * 32] * seats, marks))


@pytest.mark.parametrize("totals", [[40], [40, 40], [-3, 12.5, 640]], ids=str)
def test_a_table_with_no_rivals_has_one_line(totals):
    assert_fit_to_be_inline(prospects_chart([(total,) for total in totals], ["A", "B"], [(0, 1)]))
