"""A first try at Helani's game: take the end card if it is next door, or else the cheapest card.

It never looks ahead. The judge shows what that costs.
"""
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
SUITS = "DCHS"

cost: dict[str, int] = {}
used: set[str] = set()
goal = ""


def start_game(start: str, end: str, diamonds: list[int], clubs: list[int], hearts: list[int],
               spades: list[int]) -> None:
    global goal
    goal = end
    for suit, costs in zip(SUITS, (diamonds, clubs, hearts, spades)):
        cost.update({suit + rank: value for rank, value in zip(RANKS, costs)})


def play_turn(card: str) -> str:
    suit, rank = SUITS.index(card[0]), RANKS.index(card[1:])
    steps = [(0, 1), (0, -1), (1, 0), (-1, 0)]
    near = [SUITS[(suit + down) % 4] + RANKS[(rank + right) % 13] for down, right in steps]
    free = [other for other in near if other not in used]
    pick = goal if goal in free else min(free, key=cost.__getitem__)
    used.update((card, pick))
    return pick
