#!/usr/bin/env python3
"""Helani's replies are forced, so the game is a puzzle for one: try the cheapest path first."""
from __future__ import annotations

import heapq

NAMES = [suit + rank for suit in "DCHS" for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]
NEIGHBOURS = [[n // 13 * 13 + (n + 1) % 13, n // 13 * 13 + (n - 1) % 13, (n + 13) % 52,
               (n - 13) % 52] for n in range(52)]

plan: list[int] = []


def start_game(start: str, end: str, *suits: list[int]) -> None:
    cost = [value for suit in suits for value in suit]
    goal = NAMES.index(end)
    paths = [(0, 1, [NAMES.index(start)])]
    while paths[0][2][-1] != goal:
        spent, cards, path = heapq.heappop(paths)
        free = [card for card in NEIGHBOURS[path[-1]] if card not in path]
        if cards % 2 == 0:
            free = sorted(free, key=cost.__getitem__)[-1:]
        for card in free:
            heapq.heappush(paths, (spent + cost[card], cards + 1, path + [card]))
    plan.extend(paths[0][2][1::2])


def play_turn(card: str) -> str:
    return NAMES[plan.pop(0)]
