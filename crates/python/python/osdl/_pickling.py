"""Teaches pickle and copy the native classes. Pickles name `load`, so it must stay here."""

import copyreg
from typing import Any

from . import _native


def load(kind: type, text: str, owner: object) -> object:
    return _native.load(kind, text, owner)


def _reduce(value: object) -> tuple[Any, ...]:
    return load, (type(value), *_native.save(value))


def register() -> None:
    for kind in vars(_native).values():
        if isinstance(kind, type):
            copyreg.pickle(kind, _reduce)
