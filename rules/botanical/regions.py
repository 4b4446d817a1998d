"""The names of the things that a choice picks on the pictures. An empty cell goes by its own."""

REDRAWS = "redraws"


def in_hand(card: str) -> str:
    return f"card {card}"
