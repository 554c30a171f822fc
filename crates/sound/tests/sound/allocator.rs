//! Counts what each thread asks of the allocator.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Allocations and frees.
    pub calls: usize,
    held: isize,
    /// The most bytes held at once.
    pub peak: isize,
}

thread_local! {
    static USAGE: Cell<Usage> = const { Cell::new(Usage { calls: 0, held: 0, peak: 0 }) };
}

pub fn usage_of(work: impl FnOnce()) -> Usage {
    USAGE.take();
    work();
    USAGE.take()
}

fn count(bytes: isize) {
    let Usage { calls, held, peak } = USAGE.get();
    USAGE.set(Usage { calls: calls + 1, held: held + bytes, peak: peak.max(held + bytes) });
}

struct Counting;

// SAFETY: every call goes to the system allocator, unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller upholds the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;
