"""What the bot has to tell people, and the one policy of who hears it, how and when."""
