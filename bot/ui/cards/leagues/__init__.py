"""Cards about leagues."""
