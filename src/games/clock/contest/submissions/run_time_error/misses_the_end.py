#!/usr/bin/env python3
"""Treats the closing # as the start of another deck."""
while True:
    deck = [input() for _ in range(4)]
