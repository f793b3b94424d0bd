#!/usr/bin/env python3
"""Helani's Card Game

The pack is a grid. Its rows are the suits D, C, H and S, and its columns are the ranks A, 2 to 10,
J, Q and K. The grid wraps round both ways, so each card has four neighbours: those of DA are D2,
DK, CA and SA. Each card has a cost from 0 to 100000.

You and Helani build a path from the start card, and you go first. A turn adds a neighbour of the
last card that is not on the path yet. Helani always adds the most expensive one, even if the end
card is next to her. The game is over when either of you adds the end card.

Make the cost of the path, without the start card, as low as you can. Among paths of equal cost,
choose the one with the fewest cards. A dead end or an illegal pick scores 0.

start_game is called once, with the 13 costs of each suit from ace to king. Then play_turn is
called for each of your turns. It gets the last card of the path and returns yours, such as "S10".
Do not use standard input or output. Limits: 1 s and 256 MB.

Test it with: cardsmith helani judge FILE
"""
from __future__ import annotations

goal = ""
cost: list[list[int]] = []  # by suit, then by rank


def start_game(start: str, end: str, diamonds: list[int], clubs: list[int], hearts: list[int],
               spades: list[int]) -> None:
    global goal, cost
    goal = end
    cost = [diamonds, clubs, hearts, spades]


def play_turn(card: str) -> str:
    # Replace this. It moves to the next suit, even if that card is a bad one or is already used.
    suits = "DCHSD"
    return suits[suits.index(card[0]) + 1] + card[1:]
