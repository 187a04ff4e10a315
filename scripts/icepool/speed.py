"""Asks icepool the questions of crates/fabula/benches/odds.rs, whose output it reads and compares."""

import json
import statistics
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from itertools import combinations_with_replacement

import icepool


def die(sides: int) -> icepool.Die:
    # icepool.d() hands back a cached die, which would remember its sums from one timing to the next.
    return icepool.Die(range(1, sides + 1))


def ranked(a: int, b: int) -> int:
    """The sum of two faces, with a fumble below every difficulty and a critical success above."""
    return -99 if a == b == 1 else 99 if a == b >= 6 else a + b


def table() -> list[Fraction]:
    """One die for each pair, from which every cell is a look-up."""
    rolls = [icepool.map(ranked, die(a), die(b)) for a, b in combinations_with_replacement([6, 8, 10, 12], 2)]
    return [roll.probability(">=", dl - modifier) for roll in rolls for modifier in range(-3, 7) for dl in range(7, 17)]


def clock() -> list[Fraction]:
    def sections(a: int, b: int) -> int:
        return 1 + max(a + b + 1 - 10, 0) // 3 if ranked(a, b) + 1 >= 10 else 0

    step = icepool.map(sections, die(8), die(10))
    filled, within = icepool.Die([0]), []
    for _ in range(20):
        filled = (filled + step).clip(None, 10)
        within.append(filled.probability(10))
    return [step.mean_time_to_sum(10), *within]


def exploding() -> list[int | Fraction]:
    totals = 10 @ die(6).explode(depth=9)
    return [len(totals), totals.probability(">=", 50)]


def median_seconds(question: Callable[[], object]) -> float:
    start, times = time.perf_counter(), []
    while time.perf_counter() - start < 1:
        began = time.perf_counter()
        question()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


print(f"icepool {icepool.__version__}, Python {sys.version.split()[0]}")
for ours in map(json.loads, sys.stdin):
    question = {"table": table, "clock": clock, "exploding": exploding}[ours["name"]]
    if [Fraction(answer) for answer in ours["answers"]] != question():
        sys.exit(f"{ours['name']}: the answers differ")
    theirs = median_seconds(question)
    print(f"{ours['name']:10} {ours['seconds'] * 1e6:8.0f} µs, icepool {theirs * 1e6:8.0f} µs: {theirs / ours['seconds']:.0f} times as fast")
