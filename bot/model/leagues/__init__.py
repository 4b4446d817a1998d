"""A league, and the rounds that it plays."""
