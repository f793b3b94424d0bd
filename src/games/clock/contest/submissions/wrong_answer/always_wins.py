#!/usr/bin/env python3
"""Believes that every deck is won, with the king that is listed last."""
import sys

kings = [card for card in sys.stdin.read().split() if card[0] == "K"]
for king in kings[3::4]:
    print(f"52,{king}")
