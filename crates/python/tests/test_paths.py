import array
import ctypes
import heapq
import math
import random

import pytest

from osdl import NavGrid, World

ROWS = [[1, 0, 3], [1, 1, 1]]
FLAT = [1, 0, 3, 1, 1, 1]


def dijkstra(rows, start):
    def terrain(x, y):
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[0]) else 0

    costs, queue = {}, [(0.0, start)]
    while queue:
        cost, (x, y) = heapq.heappop(queue)
        if (x, y) not in costs:
            costs[x, y] = cost
            for a, b in ((x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)):
                if terrain(a, b) and terrain(a, y) and terrain(x, b):
                    heapq.heappush(
                        queue, (cost + math.dist((x, y), (a, b)) * terrain(a, b), (a, b))
                    )
    return costs


@pytest.mark.parametrize("seed", range(6))
def test_costs_are_those_of_dijkstra(seed):
    dice = random.Random(seed)
    rows = [dice.choices([0, 1, 4], [2, 6, seed % 2], k=17) for _ in range(11)]
    rows[5][8] = 1
    nav, costs = NavGrid(rows), dijkstra(rows, (8, 5))
    if seed > 2:
        nav.prepare()
    assert nav.reach((8, 5), math.inf) == pytest.approx(costs)
    assert nav.reach((8, 5), 3.5).keys() == {cell for cell in costs if costs[cell] <= 3.5}
    for cell in ((x, y) for x in range(17) for y in range(11)):
        route = nav.find((8, 5), cell)
        assert nav.is_reachable((8, 5), cell) == (route is not None) == (cell in costs)
        if route:
            assert (route[0], route[-1], route.cost) == ((8, 5), cell, pytest.approx(costs[cell]))


@pytest.mark.parametrize(
    "grid",
    [
        ROWS,
        [ROWS],
        ((True, False, 3.0), (1, 1, 1)),
        [".#3", "é王 "],
        "\ufeff\r\n.#3\r\n...\r\n",
        [".#3\n", "...\n"],
        ["\ufeff.#3\r\n", "...\r\n", "\r\n"],
        [[".#3\n", "..."]],
        [list(".#3"), list("...")],
        [list("\ufeff.#3\n"), list("...\n")],
        [bytes(row) for row in ROWS],
        [array.array("h", row) for row in ROWS],
        memoryview(bytes(FLAT)).cast("B", (2, 3)),
        memoryview(array.array("d", FLAT)).cast("B").cast("d", (2, 3)),
        memoryview(bytes([1, 0, 3, 9, 9, 9, 1, 1, 1])).cast("B", (3, 3))[::2],
        (ctypes.c_int32.__ctype_be__ * 3 * 2)(*map(tuple, ROWS)),
    ],
    ids=lambda grid: type(grid).__name__,
)
def test_grids_come_from_lists_text_or_any_buffer(grid):
    nav = NavGrid(grid)
    assert nav.size == World(grid).size == (3, 2, 1)
    assert [[nav[x, y] for x in range(3)] for y in range(2)] == ROWS


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        ([[1, 1], [1]], "item 1"),
        ([], "empty"),
        (["\n", "\n"], "empty"),
        (["..\n", "\n", "..\n"], "empty"),
        (b"\1\1", "not one row"),
        ([[256]], "0 to 255"),
        ([[0.5]], "whole number"),
        ([[math.nan]], "not nan"),
        ([[[[1]]]], "rows of cells"),
        ([[1] * 60_000] * 60_000, "at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_grid_is_explained(grid, words):
    with pytest.raises(ValueError, match=words):
        NavGrid(grid)


def test_a_route_is_a_sequence_that_notices_changes():
    nav = NavGrid(["....", "...."])
    route = nav.find((0, 0), (3, 0))
    assert (len(route), route[1:3], route.length) == (4, [(1, 0), (2, 0)], 3)
    assert list(reversed(route)) == list(route)[::-1]
    assert route.smoothed(nav) == [(0, 0), (3, 0)]
    assert route.is_open(nav)
    nav[2, 0] = 0
    assert not route.is_open(nav)
    assert (2, 1) in nav.find((0, 0), (3, 0))
    with pytest.raises(IndexError):
        nav[4, 0] = 0
    with pytest.raises(IndexError):
        route[-5]


def test_movers_differ():
    def cost(**mover):
        route = NavGrid(["...", ".5.", "..."], **mover).find((0, 0), (2, 2))
        return route and route.cost

    assert cost() == pytest.approx(2 + math.sqrt(2))
    assert (cost(four_ways=True), cost(diagonal=1), cost(diagonal=1, costs={5: 1})) == (4, 3, 2)
    assert cost(footprint=(2, 2)) is None


def test_edges_and_links_change_the_way():
    nav = NavGrid([[".."], [".."]])
    assert nav.find((0, 0), (0, 0, 1)) is None
    nav.set_link((1, 0, 0), (1, 0, 1), length=5)
    nav.set_edge((0, 0), "east", "one_way")
    route = nav.find((0, 0), (0, 0, 1))
    assert (list(route), route.cost) == ([(0, 0, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1)], 7)
    assert nav.find((1, 0), (0, 0)) is None


def test_fields_lead_to_goals_and_from_threats():
    nav = NavGrid(["......"])
    assert nav.find_nearest((2, 0), {(5, 0), (0, 0)})[-1] == (0, 0)
    field = nav.toward([(0, 0)], within=3)
    assert (field.follow((2, 0)), field.cost((3, 0)), field.next((5, 0))) == (
        [(1, 0), (0, 0)],
        3,
        None,
    )
    assert nav.away_from([(1, 0)]).follow((2, 0))[-1] == (5, 0)
