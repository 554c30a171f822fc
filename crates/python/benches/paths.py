"""Times routes on a 512x512 map of rooms, beside PyPI's `pathfinding`.

Run it with `cargo xtask bench python-paths`. It prints the seconds for a route: ours, then the
peer's. Each side gives the cells of the route as Python objects.
"""

import gc
import math
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise

from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

import osdl

SIDE = 512
ROOM = 16
ROUTES_A_TURN = 3

Cell = tuple[int, int]
# Finds a route, and gives its cells with the seconds that count.
Side = Callable[[Cell, Cell], tuple[Sequence[Sequence[int]], float]]


def rooms() -> list[list[int]]:
    """Rooms of 15x15 cells. Four walls in five have a door one cell wide."""
    random = osdl.Random(1)
    rows = [[int(x % ROOM > 0 and y % ROOM > 0) for x in range(SIDE)] for y in range(SIDE)]
    for top in range(0, SIDE, ROOM):
        for left in range(0, SIDE, ROOM):
            rows[top][left + random.randint(1, ROOM - 1)] = int(random.chance(0.8))
            rows[top + random.randint(1, ROOM - 1)][left] = int(random.chance(0.8))
    return rows


def queries(nav: osdl.NavGrid) -> Iterator[tuple[Cell, Cell]]:
    """Only goals that can be reached: the others would cost the peer the whole map."""
    random = osdl.Random(2)
    while True:
        a, b, c, d = (random.randint(0, SIDE - 1) for _ in range(4))
        if nav.is_reachable((a, b), (c, d)):
            yield (a, b), (c, d)


def ours(nav: osdl.NavGrid) -> Side:
    def find(start: Cell, goal: Cell) -> tuple[Sequence[Sequence[int]], float]:
        began = time.perf_counter()
        cells = list(nav.find(start, goal) or ())
        return cells, time.perf_counter() - began

    return find


def peer(rows: list[list[int]]) -> Side:
    grid = Grid(matrix=rows)
    finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)

    def find(start: Cell, goal: Cell) -> tuple[Sequence[Sequence[int]], float]:
        # It must wipe every node between two searches. That is not counted against it.
        grid.cleanup()
        grid.dirty = False
        began = time.perf_counter()
        nodes, _ = finder.find_path(grid.node(*start), grid.node(*goal), grid)
        seconds = time.perf_counter() - began
        return [(node.x, node.y) for node in nodes], seconds

    return find


def length(cells: Sequence[Sequence[int]]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(cells))


def main(turns: int, with_peer: bool) -> None:
    rows = rooms()
    nav = osdl.NavGrid(rows)
    nav.prepare()
    sides = [ours(nav), peer(rows)] if with_peer else [ours(nav)]
    # Otherwise each collection would walk the peer's 262,144 nodes.
    gc.freeze()

    # The check is also the warm-up.
    asked = queries(nav)
    for start, goal in islice(asked, 10):
        lengths = [length(find(start, goal)[0]) for find in sides]
        if not math.isclose(min(lengths), max(lengths)):
            sys.exit(f"from {start} to {goal}, the lengths differ: {lengths}")

    times: list[list[float]] = [[] for _ in sides]
    for _ in range(turns):
        batch = list(islice(asked, ROUTES_A_TURN))
        for find, seconds in zip(sides, times, strict=True):
            seconds.append(statistics.mean(find(*query)[1] for query in batch))
    print(*map(statistics.median, times))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2] == "with-peer")
