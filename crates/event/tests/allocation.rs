//! What the flow of events costs the allocator.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::rc::Rc;

use osdl_event::{Listener, Source};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static BYTES_HELD: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system allocator, unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        BYTES_HELD.set(BYTES_HELD.get() + layout.size() as isize);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES_HELD.set(BYTES_HELD.get() - layout.size() as isize);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Runs ticks of `events` on two sources, with a listener of each habit.
fn allocations_once_warm<T>(events: usize, make: impl Fn() -> T) -> usize {
    let sources = [Source::new(), Source::new()];
    let mut bulk = Listener::new();
    sources.iter().for_each(|source| bulk.subscribe(source));
    let (mut single, mut slow, _deaf) = (bulk.clone(), bulk.clone(), bulk.clone().with_limit(10));
    let mut run = |ticks| {
        let before = ALLOCATIONS.get();
        for tick in 0..ticks {
            (0..events).for_each(|n| sources[n / 3 % 2].publish(make()));
            bulk.for_each(|_| ());
            while single.poll().is_some() {}
            if tick % 3 == 2 {
                slow.for_each(|_| ());
            }
        }
        ALLOCATIONS.get() - before
    };
    assert!(run(30) > 0);
    run(30)
}

#[test]
fn a_steady_flow_allocates_nothing() {
    let token = Rc::new(());
    for events in [1, 1000, 5000] {
        assert_eq!(allocations_once_warm(events, || [0_u64; 8]), 0);
        assert_eq!(allocations_once_warm(events, || Rc::clone(&token)), 0);
    }
}

fn bytes_held_for_a_deaf_listener(deaf: Listener<[u64; 8]>, events: usize) -> isize {
    let (source, mut deaf) = (Source::new(), deaf);
    deaf.subscribe(&source);
    let mut quick = source.subscribe();
    let before = BYTES_HELD.get();
    for _ in 0..events {
        source.publish([0; 8]);
        quick.poll();
    }
    BYTES_HELD.get() - before
}

#[test]
fn a_limit_bounds_memory() {
    assert!(bytes_held_for_a_deaf_listener(Listener::new().with_limit(100), 100_000) < 32 * 1024);
}

#[test]
fn a_backlog_costs_little_more_than_its_events() {
    assert!(bytes_held_for_a_deaf_listener(Listener::new(), 100_000) < 100_000 * 64 * 3 / 2);
}

#[test]
fn dropped_sources_with_nothing_unread_are_forgotten_without_a_read() {
    let mut deaf = Listener::new().with_limit(0);
    let before = BYTES_HELD.get();
    for bullet in 0..20_000 {
        let source = Source::new();
        deaf.subscribe(&source);
        source.publish(bullet);
    }
    assert!(BYTES_HELD.get() - before < 8 * 1024);
    assert_eq!(deaf.missed(), 20_000);
}
