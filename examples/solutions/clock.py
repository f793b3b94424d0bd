"""A solution of Clock Patience."""
import sys


def play(deck: list[str]) -> str:
    # The first 13 cards listed lie on top of the piles, from the centre back to one o'clock.
    piles = {rank: deck[place::13] for place, rank in enumerate("KQJT98765432A")}
    card, count = "K", 0
    while piles[card[0]]:
        card = piles[card[0]].pop(0)
        count += 1
    return f"{count:02},{card}"


words = sys.stdin.read().split()
while words[0] != "#":
    print(play(words[:52]))
    del words[:52]
