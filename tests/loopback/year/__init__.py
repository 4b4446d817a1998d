"""A year in the life of a club, through the real process. The example game fills most tables."""

AT_REST = "At rest:"  # the bot has done all that is due. Its count of Python's blocks follows
IDLE = "idle"
