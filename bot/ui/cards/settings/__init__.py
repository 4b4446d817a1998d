"""The cards of /settings, /away and /match config."""
