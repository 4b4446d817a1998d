"""Pearls: the tiny game around which docs/adding-a-game.md is written."""
