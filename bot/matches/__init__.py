"""Matches and the life around them, in plain async Python that knows nothing of Discord."""
