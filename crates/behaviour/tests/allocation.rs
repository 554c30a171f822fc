//! What repeated queries cost the allocator.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use osdl_behaviour::{Edge, FieldOfView, FlowField, Mover, NavGrid, Pathfinder, Reach};
use osdl_linear::{Direction, IVec2, ivec2, uvec3};

thread_local!(static BYTES_ASKED: Cell<usize> = const { Cell::new(0) });

struct Metered;

// SAFETY: every call goes to the system allocator, unchanged.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES_ASKED.set(BYTES_ASKED.get() + layout.size());
        // SAFETY: the caller upholds the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller upholds the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Metered = Metered;

fn bytes_asked(work: impl FnOnce()) -> usize {
    let before = BYTES_ASKED.get();
    work();
    BYTES_ASKED.get() - before
}

#[test]
fn repeated_queries_allocate_nothing() {
    let mut random = fastrand::Rng::with_seed(1);
    let plain = NavGrid::from_fn(uvec3(80, 80, 1), |_| random.u8(0..4) > 0).unwrap();
    let mut prepared = plain.clone();
    prepared.prepare();
    let mut tactical = plain.clone().with_mover(Mover::new().with_diagonal(1.5));
    let mut any_cell = || ivec2(random.i32(0..80), random.i32(0..80));
    for _ in 0..40 {
        tactical.set_edge(any_cell(), Direction::East, Edge::OneWay);
        tactical.set_link(any_cell(), any_cell(), Some(200.0));
    }
    let cells: Vec<_> = (0..30).map(|_| any_cell()).collect();

    let (mut finder, mut field) = (Pathfinder::new(), FlowField::new());
    let (mut reach, mut view) = (Reach::new(), FieldOfView::new());
    let mut queries = || {
        for nav in [&plain, &prepared, &tactical] {
            for cells in cells.chunks(3) {
                finder.find(nav, cells[0], cells[1]);
                finder.find_nearest(nav, cells[0], cells[1..].iter().copied());
                field.toward(nav, [cells[0]]);
                field.away_from(nav, [cells[1]]);
                reach.update(nav, cells[2], 12.0);
                view.update(&|cell| !nav.is_open(cell), cells[2], 12.0);
            }
        }
    };
    assert!(bytes_asked(&mut queries) > 0);
    assert_eq!(bytes_asked(&mut queries), 0);
}

/// A search would need 16 bytes a cell.
#[test]
fn an_unreachable_goal_is_answered_without_a_search() {
    let mut nav = NavGrid::from_fn(uvec3(100, 100, 1), |_| true).unwrap();
    (0..100).for_each(|y| nav.set_edge(ivec2(50, y), Direction::West, Edge::OneWay));
    (0..100).for_each(|x| nav.set_terrain(ivec2(x, 50), false));
    for goal in [ivec2(0, 99), ivec2(99, 0)] {
        let query = || assert_eq!(Pathfinder::new().find(&nav, IVec2::ZERO, goal), None);
        assert!(bytes_asked(query) < 10_000);
    }
}
