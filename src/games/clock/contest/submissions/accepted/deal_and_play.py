#!/usr/bin/env python3
"""Deals the piles and plays the game as the statement tells it."""
import sys

RANKS = "A23456789TJQK"

cards = sys.stdin.read().split()[:-1]
for first in range(0, len(cards), 52):
    dealt = cards[first:first + 52][::-1]
    piles = {rank: dealt[hour::13] for hour, rank in enumerate(RANKS)}
    exposed = [piles["K"].pop()]
    while piles[exposed[-1][0]]:
        exposed.append(piles[exposed[-1][0]].pop())
    print(f"{len(exposed):02},{exposed[-1]}")
