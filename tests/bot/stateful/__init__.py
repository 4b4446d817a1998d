"""Several people doing anything in any order, while everything around them goes wrong.

`python -m tests.bot.stateful` is the long run.
"""
