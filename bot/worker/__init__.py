"""A second process for slow work in `rules`, so that no press or post waits for it."""
