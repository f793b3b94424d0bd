#!/usr/bin/env python3
"""Looks at a pile's top card without taking it off, so no pile ever runs out."""
import sys

tops = dict(zip("KQJT98765432A", sys.stdin.read().split()))
card = tops["K"]
while card[0] in tops:
    card = tops[card[0]]
print(card)
