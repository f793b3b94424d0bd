#!/usr/bin/env python3
"""Looks through every order of the pack for the most expensive one, and so never plays."""
from __future__ import annotations

from itertools import permutations


def start_game(start: str, end: str, *suits: list[int]) -> None:
    max(permutations(sum(suits, [])))


def play_turn(card: str) -> str:
    return card
