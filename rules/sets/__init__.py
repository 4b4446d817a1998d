"""A club's own set of components: what a game allows in one, and reading one from its file."""
