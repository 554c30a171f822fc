import weakref

import pytest

from osdl import Listener, Source, Timers


class Noise:
    pass


def test_listeners_read_in_order_across_sources_at_their_own_pace():
    left, right = Source[int](), Source[int]()
    left.publish(0)
    both, odd = Listener(left, right), right.subscribe(keep=lambda number: number % 2)
    for number, source in enumerate([right, left, right, left], 1):
        source.publish(number)
    assert (both.pending, right.listener_count) == (4, 2)
    assert (list(both), list(both), list(odd)) == ([1, 2, 3, 4], [], [1, 3])
    left.publish(5)
    right.publish(None)
    both.unsubscribe(left)
    assert list(both) == [None]


def test_what_a_loop_publishes_waits_for_the_next():
    source = Source()
    listener = source.subscribe()
    source.publish(1)
    for number in listener:
        source.publish(number + 1)
    assert list(listener) == [2]


def test_a_limit_skips_the_oldest():
    source = Source()
    listener = source.subscribe(limit=2)
    for number in range(5):
        source.publish(number)
    assert (list(listener), listener.missed) == ([3, 4], 3)


def test_a_filter_that_raises_loses_only_its_event():
    source = Source()
    listener = source.subscribe(keep=lambda number: 1 / number)
    source.publish(0)
    source.publish(1)
    with pytest.raises(ZeroDivisionError):
        list(listener)
    assert list(listener) == [1]


def test_an_event_is_freed_by_its_last_reader():
    source, noise = Source(), Noise()
    first, last, is_alive = source.subscribe(), source.subscribe(), weakref.ref(noise)
    source.publish(noise)
    del noise
    list(first)
    assert is_alive()
    list(last)
    assert not is_alive()


def test_timers_ring_in_order_until_cancelled():
    timers = Timers[str]()
    listener = timers.subscribe()
    drip, bell = timers.every(1, "drip"), timers.after(2.5, "bell")
    assert timers.advance(3.25) == ["drip", "drip", "bell", "drip"] == list(listener)
    assert (timers.cancel(bell), timers.cancel(drip)) == (False, True)
    assert (timers.advance(5), timers.now) == ([], 8.25)
