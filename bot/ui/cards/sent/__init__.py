"""What the bot says unasked, other than a match's boards."""
