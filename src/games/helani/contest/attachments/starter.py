#!/usr/bin/env python3
"""A file to start from. It plays a neighbour of the last card, even a bad or used one."""
from __future__ import annotations


def start_game(start: str, end: str, diamonds: list[int], clubs: list[int], hearts: list[int],
               spades: list[int]) -> None:
    pass


def play_turn(card: str) -> str:
    suits = "DCHSD"
    return suits[suits.index(card[0]) + 1] + card[1:]
