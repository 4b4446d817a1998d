"""The match manager, and a match in play. Nothing here asks who may do what."""
