//! What a simulation asks of the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::time::Duration;

use osdl_linear::{Circle, Cone, Rect, Vec2, vec2};
use osdl_simulation::{Body, Layers, Simulation, Zone};

thread_local! {
    /// This thread's calls, and the bytes that it holds.
    static TALLY: Cell<(usize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

#[expect(unsafe_code, reason = "an allocator cannot be written without it")]
// SAFETY: each call is handed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        TALLY.with(|tally| {
            tally.update(|(calls, bytes)| (calls + 1, bytes + layout.size() as isize))
        });
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        TALLY.with(|tally| tally.update(|(calls, bytes)| (calls, bytes - layout.size() as isize)));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const TICK: Duration = Duration::from_millis(16);

/// One body for each 10 m², and a zone for each `share` of them.
fn crowd(count: usize, share: usize) -> Simulation<Vec2> {
    let (mut crowd, mut rng) = (Simulation::new(), fastrand::Rng::with_seed(1));
    let side = (count as f32 * 10.0).sqrt();
    for index in 0..count {
        let [place, heading] = [(); 2].map(|()| vec2(rng.f32(), rng.f32()) - 0.5);
        let body = Body::ball(place * side, 0.3).with_velocity(heading * 8.0);
        let body = crowd.add_body(if index % 50 == 0 { body.solid() } else { body }).unwrap();
        let zone = match index / share % 3 {
            0 => Zone::new(Cone::new(Vec2::ZERO, Vec2::X, 1.6, 6.0)),
            1 => Zone::new(Circle::new(Vec2::ZERO, 4.0)),
            _ => Zone::new(Rect::new(-3.0, -3.0, 6.0, 6.0)).with_current(Vec2::X, 0.01),
        };
        if index % share == 0 {
            crowd.add_zone(zone.carried_by(body)).unwrap();
        }
    }
    crowd
}

#[test]
fn a_steady_crowd_that_moves_turns_and_looks_around_allocates_nothing() {
    let mut crowd = crowd(600, 1);
    let zones: Vec<_> = crowd.zones().map(|(id, zone)| (id, zone.carrier().unwrap())).collect();
    let (mut near, mut passages) = (Vec::with_capacity(64), 0);
    let mut tick = |step: u32| {
        for &(zone, body) in zones.iter().step_by(3) {
            let at = crowd.body(body).unwrap().position();
            crowd.turn_zone(zone, step as f32 * 0.05).unwrap();
            crowd.move_to(body, at + vec2(0.02, 0.0)).unwrap();
            crowd.bodies_near(at, 4.0, Layers::ALL, &mut near);
        }
        crowd.step(TICK).unwrap();
        passages += crowd.passages().len();
    };
    (0..100).for_each(&mut tick);
    let (before, _) = TALLY.get();
    (100..200).for_each(&mut tick);
    assert_eq!(TALLY.get().0 - before, 0);
    assert!(passages > 5000);
}

#[test]
fn ten_times_the_world_takes_at_most_eleven_times_the_memory() {
    let bytes = [1000, 10_000, 100_000].map(|count| {
        let (_, before) = TALLY.get();
        let mut crowd = crowd(count, 10);
        (0..3).for_each(|_| crowd.step(TICK).unwrap());
        TALLY.get().1 - before
    });
    println!("{bytes:?} bytes");
    assert!(bytes[1] <= 11 * bytes[0] && bytes[2] <= 11 * bytes[1], "{bytes:?}");
}
