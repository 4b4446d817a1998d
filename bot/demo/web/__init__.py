"""The server's side of the demo's page."""
