"""The names by which a choice points at the pictures. A city goes by its code."""

from rules.contract import Seat
from rules.taj_mahal.components import Card, Special, Symbol


def card(pile: str, face: Card | Special) -> str:
    return f"{pile}-{face.words if isinstance(face, Card) else face}".replace(" ", "-")


def in_hand(face: Card | Special) -> str:
    return card("hand", face)


def in_supply(face: Card | Special) -> str:
    return card("supply", face)


def province(visit: int) -> str:
    return f"province-{visit}"


def reward(symbol: Symbol) -> str:
    return f"reward-{symbol}"


def held(seat: Seat, thing: str) -> str:
    return f"seat-{seat}-{thing}".replace(" ", "-")
