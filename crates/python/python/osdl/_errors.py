"""The exceptions that Python's own do not cover."""


class ParseError(ValueError):
    """A mistake in a text, at a `line` and perhaps a `column`. Both count from 1."""

    def __init__(self, message: str, line: int, column: int | None) -> None:
        super().__init__(message, line, column)
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return str(self.args[0])


class RemovedError(LookupError):
    """A creature, a body or a zone was used after its removal."""


class LimitError(RuntimeError):
    """Inference passed one of its limits, or no name is left that meets the constraints."""
