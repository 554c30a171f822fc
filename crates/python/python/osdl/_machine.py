"""State machines whose guards and actions are Python's."""

import copy
from collections.abc import Callable, Mapping
from functools import partial
from threading import RLock
from typing import Any, Generic, Self, TypeVar

from ._native import Chart, Cursor

C = TypeVar("C")


class Machine(Generic[C]):
    """A state machine, which any number of creatures share.

        start Patrol
        Patrol -> Fight on Seen if armed do shout
        Fight -> Patrol after 3s

    Each guard and action that the text names is called with the creature's context. An exception
    from one reaches the caller of `send` or `advance`, and the state stays usable: a failed guard
    leaves its transition untaken, and after a failed action the transition is completed.
    """

    def __init__(
        self,
        text: str,
        *,
        guards: Mapping[str, Callable[[C], object]] | None = None,
        actions: Mapping[str, Callable[[C], object]] | None = None,
    ) -> None:
        self._text = text
        self._guards = dict(guards or {})
        self._actions = dict(actions or {})
        for name, callback in (*self._guards.items(), *self._actions.items()):
            if not callable(callback):
                raise TypeError(f"the guard or action {name!r} is not callable")
        self._chart = Chart(text, self._guards, self._actions)

    @property
    def states(self) -> list[str]:
        """Every state, in the order in which they were first named."""
        return self._chart.states()

    @property
    def events(self) -> list[str]:
        """Every event that some transition waits for."""
        return self._chart.events()

    def start(self, context: C) -> "MachineState[C]":
        """The state of a new creature. The first entry actions run."""
        return MachineState(self, context, self._chart.start(partial(self._call, context)))

    def to_mermaid(self) -> str:
        """A Mermaid state diagram."""
        return self._chart.to_mermaid()

    def to_dot(self) -> str:
        """A graph for Graphviz."""
        return self._chart.to_dot()

    def _call(self, context: C, is_guard: bool, name: str) -> object:
        if is_guard:
            return self._guards[name](context)
        self._actions[name](context)
        return None

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_chart": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._chart = Chart(self._text, self._guards, self._actions)

    def __repr__(self) -> str:
        return f"<Machine of {len(self.states)} states>"


class MachineState(Generic[C]):
    """Where one creature is in a machine, as `Machine.start` gives it.

    `"OnDuty" in state` tells whether that is the current state, or one round it. Its callbacks may
    read it, and find it as it was before the call. They cannot send to it or advance it.
    """

    def __init__(self, machine: Machine[C], context: C, cursor: Cursor) -> None:
        self.context = context
        self._machine = machine
        self._cursor = cursor
        self._lock = RLock()
        self._is_running = False

    @property
    def current(self) -> str:
        """The innermost active state."""
        return self._cursor.active()[-1][0]

    @property
    def elapsed(self) -> float:
        """How long the innermost state has lasted, in seconds."""
        return self._cursor.active()[-1][1]

    @property
    def machine(self) -> Machine[C]:
        """Its machine. Set it to an edited one, which must still have the current state."""
        return self._machine

    @machine.setter
    def machine(self, machine: Machine[C]) -> None:
        def change() -> bool:
            machine._chart.restore(self._cursor)
            self._machine = machine
            return True

        self._run(change)

    def send(self, event: str) -> bool:
        """Takes the first transition that waits for `event`, and says whether there was one."""
        return self._run(lambda: self._machine._chart.send(self._cursor, event, self._call))

    def advance(self, elapsed: float) -> bool:
        """Lets seconds pass, and says whether a transition was taken. Call it once a tick."""
        return self._run(lambda: self._machine._chart.advance(self._cursor, elapsed, self._call))

    def _call(self, is_guard: bool, name: str) -> object:
        return self._machine._call(self.context, is_guard, name)

    def _run(self, work: Callable[[], bool]) -> bool:
        with self._lock:
            if self._is_running:
                raise RuntimeError("a callback cannot drive its own state: queue the event")
            try:
                self._is_running = True
                return work()
            finally:
                self._is_running = False

    def __contains__(self, state: object) -> bool:
        return any(name == state for name, _ in self._cursor.active())

    def __copy__(self) -> Self:
        return type(self)(self._machine, self.context, copy.copy(self._cursor))

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_lock": None, "_is_running": False}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=RLock())

    def __repr__(self) -> str:
        return f"<MachineState {self.current!r} for {self.elapsed:g} s>"
