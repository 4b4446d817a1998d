"""Cards about a server's matches and members, rather than one player's turn."""
