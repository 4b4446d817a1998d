"""Leagues and tournaments: entering one, running it, and looking at it.

A league's lock is taken before any match's. The end of a match comes without it, and so only
writes down that table's result, in its own transaction.
"""
