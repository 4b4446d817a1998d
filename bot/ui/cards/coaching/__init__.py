"""The coach's cards: lessons, plans, hints and reviews."""
