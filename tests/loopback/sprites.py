"""Importing this draws the sprites of the games that these tests play."""

from render import board_png
from rules import GAMES

for key in "taj-mahal", "amyitis":
    board_png(key, GAMES[key].view(GAMES[key].setup(3, 1), None), ["Ann", "Ben", "Cy"])
