"""What happens in channels and threads, whether the bot or a member does it."""
