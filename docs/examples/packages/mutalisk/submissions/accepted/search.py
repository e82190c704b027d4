"""Tries every order of attack, and remembers the answer for each set of hit points."""
from functools import lru_cache
from itertools import permutations


@lru_cache(maxsize=None)
def attacks(hit_points):
    if not any(hit_points):
        return 0
    outcomes = {tuple(sorted(max(0, left - hit) for left, hit in zip(hit_points, order)))
                for order in permutations((9, 3, 1))}
    return 1 + min(attacks(outcome) for outcome in outcomes)


input()
print(attacks(tuple(([int(word) for word in input().split()] + [0, 0])[:3])))
