import re

from tests.training.measure import main
from tests.training.records import kept


def measured(capsys, figure, games, keep):
    table = "--game amyitis --players 2 --level easy --cores 1"
    main([figure, *table.split(), "--games", str(games), "--keep", str(keep)])
    return capsys.readouterr().out


def test_a_run_is_taken_up_where_it_stopped_with_the_seats_rotated(capsys, tmp_path):
    measured(capsys, "strength", 2, keep := tmp_path / "games")
    before = kept(keep)
    assert "3 games: wins" in measured(capsys, "strength", 3, keep)
    assert kept(keep)[:2] == before
    assert [record.deal.levels.index("easy") for record in kept(keep)] == [0, 1, 0]


def test_the_seats_share_every_win(capsys, tmp_path):
    shares = re.findall(r"([\d.]+)% \(", measured(capsys, "seats", 2, tmp_path / "games"))
    assert (len(shares), sum(map(float, shares))) == (2, 100)
