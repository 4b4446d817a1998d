"""Teaching a game and looking back on one: lessons, sandboxes, hints and turning points."""
