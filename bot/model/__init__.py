"""The stored records, refusals and actors.

A new field of a stored record needs a default, so that older records still open.
"""
