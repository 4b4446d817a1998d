"""Slash commands, panels, posts and DMs: the only code that speaks Discord."""
