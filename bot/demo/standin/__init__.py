"""A stand-in for Discord on loopback, which the demo and the fault tests share.

It follows Discord's documentation, and knows nothing of the bot but what the bot sends it.
"""
