"""Teaches pickle and copy the native classes. Pickles name `load`, so it must stay here."""

import copyreg
from typing import Any

from . import _native

# Raise it when a stored class gains a field, which an older reader would pass over.
VERSION = 1


def load(version: int, kind: type, text: str, owner: object) -> object:
    if version > VERSION:
        raise ValueError(f"this was pickled in format {version}, by a later osdl: upgrade osdl")
    return _native.load(kind, text, owner)


def _reduce(value: object) -> tuple[Any, ...]:
    return load, (VERSION, type(value), *_native.save(value))


def register() -> None:
    for kind in vars(_native).values():
        if isinstance(kind, type):
            copyreg.pickle(kind, _reduce)
