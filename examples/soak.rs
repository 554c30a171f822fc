//! An hour of play with an eye on the heap, for the tests of every game.

use osdl::{Game, Harness};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const MINUTE: u64 = 60 * 60;

/// In bytes. The texts on the screen differ from one moment to another, and a letter that was not
/// seen before joins the cache of glyphs. A leak of one byte a tick would be more.
const SWAY: usize = 128 << 10;

/// Has `round` played over and over, and compares the heap after the round that passes five minutes
/// with the heap after the one that passes an hour. Each round should end on the same screen.
///
/// It counts the whole process, so it needs one of its own, as nextest gives.
pub fn assert_an_hour_adds_no_memory<G: Game, P>(
    mut player: P,
    harness: fn(&mut P) -> &mut Harness<G>,
    mut round: impl FnMut(&mut P),
) {
    let [early, late] = [5, 60].map(|minutes| {
        while harness(&mut player).tick().number() < minutes * MINUTE {
            round(&mut player);
            assert!(!harness(&mut player).is_over());
        }
        glance(harness(&mut player));
        HEAP.current_usage()
    });
    println!("{early} bytes after five minutes, {late} after an hour");
    assert!(late <= early + SWAY, "the heap grew by {} bytes", late - early);
}

/// Draws a frame, and drops the sound that the harness has kept.
pub fn glance<G: Game>(test: &mut Harness<G>) {
    test.frame();
    test.sound();
}
