"""Sources, listeners and timers, whose events are any Python objects."""

import copy
import itertools
from collections import deque
from collections.abc import Callable, Iterator
from threading import RLock
from typing import Any, Generic, Self, TypeVar

from ._native import Channel, Inbox, Schedule

T = TypeVar("T")

_numbers = itertools.count()


class Source(Generic[T]):
    """Publishes events to the listeners subscribed at that moment. It never runs their code.

    A copy has no listeners, but those that are pickled or deep-copied with it.
    """

    _channel: Channel
    _unread: dict[int, T]

    # Not in __init__: within a cycle, a listener may be restored before its source's state is.
    def __new__(cls, *args: Any, **keywords: Any) -> Self:
        source = super().__new__(cls)
        source._channel, source._unread = Channel(), {}
        return source

    def __init__(self) -> None:
        pass

    def publish(self, event: T) -> None:
        """Queues `event` for each listener."""
        number = next(_numbers)
        self._unread[number] = event
        self._channel.publish(id(self), number)
        self._forget()

    def subscribe(
        self, *, keep: Callable[[T], object] | None = None, limit: int | None = None
    ) -> "Listener[T]":
        """A new listener of this source."""
        return Listener(self, keep=keep, limit=limit)

    @property
    def listener_count(self) -> int:
        """How many listeners are subscribed."""
        return self._channel.listener_count()

    def _forget(self) -> None:
        for number in self._channel.spent():
            del self._unread[number]

    def __reduce__(self) -> tuple[Any, ...]:
        state = {key: v for key, v in vars(self).items() if key not in ("_channel", "_unread")}
        return Source.__new__, (type(self),), state

    def __repr__(self) -> str:
        return f"<{type(self).__name__} with {self.listener_count} listeners>"


class Listener(Generic[T]):
    """Reads the events of any number of sources, in the order in which they were published.

    Iterating takes those that are waiting; what is published meanwhile waits for the next loop.
    `keep` is asked about each event as it is read: if it raises, that event counts as read. Past
    `limit` waiting events from one source, the oldest is skipped.
    """

    def __init__(
        self,
        *sources: Source[T],
        keep: Callable[[T], object] | None = None,
        limit: int | None = None,
    ) -> None:
        if keep is not None and not callable(keep):
            raise TypeError("keep must be callable")
        self._keep = keep
        self._limit = limit
        self._inbox = Inbox(limit)
        self._lock = RLock()
        self._sources: dict[int, Source[T]] = {}
        # What a copy inherits from its original.
        self._inherited: deque[tuple[Source[T], T]] = deque()
        self._missed = 0
        for source in sources:
            self.subscribe(source)

    def subscribe(self, source: Source[T]) -> None:
        """Receives what `source` publishes from now on, and keeps it alive until it is left."""
        with self._lock:
            self._inbox.subscribe(_channel_of(source))
            self._sources[id(source)] = source

    def unsubscribe(self, source: Source[T]) -> None:
        """Leaves `source`, and gives up its unread events."""
        with self._lock:
            self._inbox.unsubscribe(_channel_of(source))
            self._sources.pop(id(source), None)
            self._inherited = deque(item for item in self._inherited if item[0] is not source)
        source._forget()

    @property
    def pending(self) -> int:
        """How many events are waiting, before `keep` is asked."""
        return len(self._inherited) + self._inbox.pending()

    @property
    def missed(self) -> int:
        """How many events the limit has made it skip."""
        return self._missed + self._inbox.missed()

    def __iter__(self) -> Iterator[T]:
        for _ in range(self.pending):
            with self._lock:
                item = self._inherited.popleft() if self._inherited else self._poll(self._inbox)
            if item is None:
                return
            source, event = item
            source._forget()
            if self._keep is None or self._keep(event):
                yield event

    def _poll(self, inbox: Inbox) -> tuple[Source[T], T] | None:
        sources = self._sources
        return inbox.poll(lambda key, number: (sources[key], sources[key]._unread[number]))

    def __getstate__(self) -> tuple[Any, ...]:
        with self._lock:
            twin = self._inbox.twin()
            unread = [*self._inherited, *iter(lambda: self._poll(twin), None)]
            return list(self._sources.values()), self._keep, self._limit, unread, self.missed

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        sources, keep, limit, unread, missed = state
        Listener.__init__(self, *sources, limit=limit)
        self._keep, self._inherited, self._missed = keep, deque(unread), missed

    def __repr__(self) -> str:
        return f"<Listener with {self.pending} events waiting>"


def _channel_of(source: Source[T]) -> Channel:
    if not isinstance(source, Source):
        raise TypeError(f"expected a Source, not {type(source).__name__}")
    return source._channel


class Timers(Source[T]):
    """A source that publishes after delays of game time. A repeating timer never drifts."""

    def __init__(self) -> None:
        self._schedule = Schedule()
        self._events: dict[int, T] = {}
        self._lock = RLock()

    @property
    def now(self) -> float:
        """The seconds that have passed."""
        return self._schedule.now()

    def after(self, delay: float, event: T) -> int:
        """Publishes `event` once, in `delay` seconds. Returns the timer's number."""
        return self._set(delay, False, event)

    def every(self, period: float, event: T) -> int:
        """Publishes `event` after each `period` of seconds. Returns the timer's number."""
        return self._set(period, True, event)

    def _set(self, delay: float, repeats: bool, event: T) -> int:
        with self._lock:
            timer = self._schedule.set(delay, repeats)
            self._events[timer] = event
        return timer

    def cancel(self, timer: int) -> bool:
        """Stops a timer. Returns False if it was no longer set."""
        with self._lock:
            was_set = self._schedule.cancel(timer)
            self._events.pop(timer, None)
        return was_set

    def advance(self, elapsed: float) -> list[T]:
        """Lets seconds pass. Publishes the events that fall due, in order, and returns them.

        A timer that is more than 1,000 rings behind rings only the last 1,000.
        """
        with self._lock:
            rung = self._schedule.advance(elapsed)
            due = [self._events[timer] for timer, _ in rung]
            for (timer, is_still_set), event in zip(rung, due, strict=True):
                if not is_still_set:
                    self._events.pop(timer, None)
                self.publish(event)
        return due

    def __reduce__(self) -> tuple[Any, ...]:
        make, arguments, state = super().__reduce__()
        with self._lock:
            state.update(
                _lock=None, _schedule=copy.copy(self._schedule), _events=dict(self._events)
            )
        return make, arguments, state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=RLock())
