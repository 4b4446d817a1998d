"""A picture as the tiles that have changed."""

from io import BytesIO

from PIL import Image

from render.kit.patches import GUTTER, TILE, patch

SIZE = 3 * TILE, 2 * TILE + 1  # three rows of three


def test_with_nothing_shown_every_tile_differs_and_with_the_same_none():
    whole = patch(image := Image.new("RGB", SIZE, "tan"))
    assert whole.tiles == list(range(9))
    again = patch(image, whole.sums)
    assert (again.tiles, again.sheet, again.sums) == ([], b"", whole.sums)


def test_only_a_changed_tile_is_on_the_sheet():
    before = patch(image := Image.new("RGB", SIZE, "white"))
    image.paste("black", (2 * TILE + 10, TILE + 10, 2 * TILE + 50, TILE + 50))
    after = patch(image, before.sums)
    sheet = Image.open(BytesIO(after.sheet)).convert("L")
    assert (after.tiles, sheet.size) == ([5], (TILE + 2 * GUTTER,) * 2)
    assert sheet.getpixel((30, 30)) < 20 < 235 < sheet.getpixel((70, 70))


def test_a_picture_of_another_size_is_sent_whole():
    before = patch(Image.new("RGB", SIZE, "tan"))
    assert len(patch(Image.new("RGB", (4 * TILE, TILE), "tan"), before.sums).tiles) == 4


def test_a_picture_that_has_mostly_changed_is_sent_as_it_is():
    before = patch(image := Image.new("RGB", SIZE, "white"))
    image.paste("black", (0, 0, 3 * TILE, TILE + 10))
    after = patch(image, before.sums)
    assert (after.tiles, Image.open(BytesIO(after.sheet)).size) == (list(range(9)), SIZE)
