"""Time, places and visibility as the manual gives them, to check the bot against.

It shares no logic with the bot. `referee.py` applies the other three to a running club.
"""
