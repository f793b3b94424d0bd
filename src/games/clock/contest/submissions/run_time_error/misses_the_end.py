#!/usr/bin/env python3
"""Takes the closing # for the start of another deck."""
while True:
    deck = [input() for _ in range(4)]
