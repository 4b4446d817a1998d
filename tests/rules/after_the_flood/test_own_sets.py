import pytest

from rules.after_the_flood import GAME
from rules.box import pages
from tests.sets import edited, mistakes, options


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("[3, 6, 9, 13, 18]", "[3, 6, 9, 18]", "[improving] › points"),
        ("[3, 6, 9, 13, 18]", "[3, 6, 6, 13, 18]", "[improving] › points"),
        ('"oil", "gold"]\n\n#', '"gold", "gold", "gold"]\n\n#', "[market] › bank › gold"),
        ('jobs = ["irrigation"', 'jobs = ["ur"', "[pieces] › first_jobs"),
        ('prices.oil = ["textile"', 'prices.oil = ["gold"', "[market] › prices › oil"),
        ('kassites = ["lapis"]', "kassites = []", "[map] › sells"),
        ('egypt = ["gold"]', 'egypt = ["gold", "grain"]', "[map] › sells › egypt"),
        ('egypt = ["gold"]', 'egypt = ["gold", "oil", "wood"]', "[map] › sells › egypt"),
        ("[6, 6, 4]", "[6, 5, 4]", "[income] › boxes › irrigation › two_ahead"),
        ('home = "akkad"', 'home = "dilmun"', "[history] › empires › #1 › home"),
        ('home = "akkad"', 'home = "guti"', "[history] › empires › #1"),
        ("armies = 12", "armies = 19", "[pieces] › armies"),
    ],
)
def test_what_the_rules_cannot_use_is_named_by_its_place(old, new, place):
    told = mistakes(edited("after-the-flood", old, new))
    assert [line.split("`")[1] for line in told] == [place]


def test_a_match_and_its_pages_follow_a_clubs_values():
    edits = "[3, 6, 9, 13, 18]", "[2, 5, 8, 12, 17]", "lapis = 7", "lapis = 4"
    chosen = options("after-the-flood", *edits)
    view = GAME.view(GAME.setup(3, 1, chosen), None)
    assert (view.improvement_points, view.bank["lapis"]) == ((2, 5, 8, 12, 17), 4)
    book = "\n".join(page.text for page in pages(GAME, chosen))
    assert "4 luxuries: 17 points" in book
    assert "or 18 points" not in book
