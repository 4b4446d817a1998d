"""Discord's channels: what the bot may do in one, opening one, and sending to one."""
