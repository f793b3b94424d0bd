#!/usr/bin/env python3
"""Plays Helani's game with a solution's start_game and play_turn.

usage: main.py [SOLUTION DESCRIPTOR]

The judge's streams are moved out of the solution's reach: what it prints goes to DESCRIPTOR, or
standard error, and its standard input is empty. By default the solution is the file beside this.
"""
import os
import sys
from types import ModuleType


def solution_beside_this() -> str:
    folder, own_name = os.path.split(os.path.abspath(__file__))
    names = [name for name in os.listdir(folder) if name.endswith(".py") and name != own_name]
    if len(names) != 1:
        sys.exit(f"Submit one Python file, and do not call it {own_name}")
    return os.path.join(folder, names[0])


def load(path: str) -> ModuleType:
    solution = sys.modules["solution"] = ModuleType("solution")
    solution.__file__ = path
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    sys.argv = [path]
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), solution.__dict__)
    for name in ("start_game", "play_turn"):
        if not hasattr(solution, name):
            sys.exit(f"{path} does not define {name}")
    return solution


def as_line(pick: object) -> str:
    """Whatever play_turn returned, the judge gets one line that is not blank."""
    if isinstance(pick, str) and pick.isascii() and pick.isalnum():
        return pick
    return ascii(pick).replace("\n", " ")


def main() -> None:
    path, stray = sys.argv[1:] or (solution_beside_this(), "2")
    from_judge = os.fdopen(os.dup(0))
    to_judge = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(int(stray), 1)

    solution = load(path)
    card, end = from_judge.readline().split()
    suits = [[int(cost) for cost in from_judge.readline().split()] for _ in range(4)]
    solution.start_game(card, end, *suits)
    while card:
        pick = solution.play_turn(card)
        sys.stdout.flush()
        to_judge.write(as_line(pick) + "\n")
        to_judge.flush()
        card = from_judge.readline().strip()


if __name__ == "__main__":
    main()
