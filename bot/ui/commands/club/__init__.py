"""Commands about a server's tables and members, rather than one player's turn."""
