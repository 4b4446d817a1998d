"""A league's pictures: its standings, and a knockout's bracket. Each comes in pages."""
