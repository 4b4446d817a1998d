"""Pearls: a tiny game for Longtable, which finds these two names by its entry point."""

from longtable_pearls.art import ARTIST
from longtable_pearls.game import GAME

__all__ = ["ARTIST", "GAME"]
