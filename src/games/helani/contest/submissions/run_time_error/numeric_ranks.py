#!/usr/bin/env python3
"""Treats every rank as a number, and so fails at the ace."""
from __future__ import annotations

cost: dict[str, int] = {}


def start_game(start: str, end: str, *suits: list[int]) -> None:
    for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split():
        cost[start[0] + rank] = suits["DCHS".index(start[0])][int(rank) - 1]


def play_turn(card: str) -> str:
    return card[0] + str(int(card[1:]) + 1)
