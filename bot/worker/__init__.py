"""Other processes for slow work in `rules` and `render`, so that the event loop never waits."""
