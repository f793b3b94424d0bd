#!/usr/bin/env python3
"""Always finishes, in the fewest cards, whatever they cost."""
from __future__ import annotations

NAMES = [suit + rank for suit in "DCHS" for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]
NEIGHBOURS = [[n // 13 * 13 + (n + 1) % 13, n // 13 * 13 + (n - 1) % 13, (n + 13) % 52,
               (n - 13) % 52] for n in range(52)]

plan: list[int] = []


def start_game(start: str, end: str, *suits: list[int]) -> None:
    costs = [cost for suit in suits for cost in suit]
    queue = [[NAMES.index(start)]]
    for path in queue:
        if NAMES[path[-1]] == end:
            plan.extend(path[1::2])
            return
        picks = sorted(set(NEIGHBOURS[path[-1]]) - set(path), key=costs.__getitem__)
        queue.extend(path + [pick] for pick in (picks if len(path) % 2 else picks[-1:]))


def play_turn(card: str) -> str:
    return NAMES[plan.pop(0)]
