"""The search behind `expert`, which knows no game. `analysis` is the way in."""
