"""The coach: lessons, plans, hints and reviews."""
