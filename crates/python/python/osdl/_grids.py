"""Reads a map from lists, text or a buffer."""

import math
import struct
from collections.abc import Iterable, Sized
from typing import Any

MOST_CELLS = 1 << 26
MOST_SIDE = 1 << 16
_SHAPE = "a grid is rows of cells, or a stack of those"
_TERRAINS = bytes(
    0 if letter == "#" else int(letter) if "0" <= letter <= "9" else 1
    for letter in map(chr, range(256))
)


def read(grid: Any) -> tuple[int, int, int, bytes]:
    """The width, the height, the number of storeys, and a byte for each cell."""
    shape, cells = _block(grid.splitlines() if isinstance(grid, str) else grid, 3)
    if len(shape) < 2:
        raise ValueError(f"{_SHAPE}, not one row: give a flat buffer a shape with memoryview.cast")
    storeys, height, width = (1, *shape)[-3:]
    return width, height, storeys, cells


def _rows(lines: list[str]) -> list[str]:
    """A file's lines without its BOM, their endings, and blank ones at the top and bottom."""
    rows = [line.removeprefix("\ufeff").rstrip("\r\n") for line in lines]
    filled = [index for index, row in enumerate(rows) if row]
    if not filled:
        raise ValueError("a grid cannot be empty")
    return rows[filled[0] : filled[-1] + 1]


def _block(block: Any, most_axes: int) -> tuple[tuple[int, ...], bytes]:
    if isinstance(block, str):
        _check((len(block),), most_axes)
        return (len(block),), block.encode("latin-1", "replace").translate(_TERRAINS)
    try:
        view = memoryview(block)
    except TypeError:
        return _nested(block, most_axes)
    with view:
        shape = view.shape or ()
        _check(shape, most_axes)
        if view.format in ("B", "?"):
            return shape, view.tobytes()
        try:
            return shape, _bytes(
                cell for (cell,) in struct.iter_unpack(view.format, view.tobytes())
            )
        except struct.error:
            raise TypeError(f"cannot read a buffer of the format {view.format!r}") from None


def _nested(block: Any, most_axes: int) -> tuple[tuple[int, ...], bytes]:
    if not isinstance(block, Sized):
        raise TypeError(f"{_SHAPE}, not {type(block).__name__}")
    count = len(block)
    _check((count,), most_axes)
    items = [block[index] for index in range(count)]  # type: ignore[index]
    if not isinstance(items[0], Sized):
        return (count,), _bytes(items)
    if all(isinstance(item, str) for item in items):
        if most_axes < 3 and all(len(item) == 1 for item in items):
            # A row of letters, rather than a storey one cell wide.
            return _block("".join(items).removeprefix("\ufeff").rstrip("\r\n"), most_axes)
        items = _rows(items)
        count = len(items)
    shape, first = _block(items[0], most_axes - 1)
    _check((count, *shape), most_axes)
    parts = [first]
    for index, item in enumerate(items[1:], 1):
        other, cells = _block(item, most_axes - 1)
        if other != shape:
            raise ValueError(f"item {index} of the grid has the size {other}, and item 0 {shape}")
        parts.append(cells)
    return (count, *shape), b"".join(parts)


def _check(shape: tuple[int, ...], most_axes: int) -> None:
    if not 1 <= len(shape) <= most_axes:
        raise ValueError(_SHAPE)
    if 0 in shape:
        raise ValueError("a grid cannot be empty")
    if max(shape) > MOST_SIDE or math.prod(shape) > MOST_CELLS:
        raise ValueError(f"a grid has at most {MOST_CELLS:,} cells, and {MOST_SIDE:,} a side")


def _bytes(cells: Iterable[Any]) -> bytes:
    return bytes(map(_terrain, cells))


def _terrain(cell: Any) -> int:
    if 0 <= cell <= 255 and cell == int(cell):
        return int(cell)
    raise ValueError(f"a cell is a whole number from 0 to 255, not {cell!r}")
