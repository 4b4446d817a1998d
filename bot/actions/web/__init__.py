"""The web table: signing in, looking at a match, and publishing one."""
