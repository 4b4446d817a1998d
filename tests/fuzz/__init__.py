"""Valid inputs with slips in them, for each reader that we wrote, in every language.

Each reader's module says what must hold. `python -m tests.fuzz --help` says how to run them.
"""
