"""The stored records, refusals, actors and events.

A new field of a stored record needs a default, so that older records still open.
"""
