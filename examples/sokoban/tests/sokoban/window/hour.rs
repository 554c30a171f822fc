//! An hour in the garden.

use super::*;
use crate::soak::{assert_an_hour_adds_no_memory, glance};

#[test]
#[ignore = "plays for an hour"]
fn long_an_hour_of_play_adds_no_memory() {
    assert_an_hour_adds_no_memory(
        start(app(), Some(1)),
        |test| test,
        |test| {
            for _ in 0..6 {
                glance(walk(test, "urdl").run(30).tap(Key::V).run(30).tap(Key::R).run(30));
                for _ in 0..200 {
                    if !puzzle(test).is_solved() {
                        test.tap(Key::H).run(60);
                    }
                }
                assert!(puzzle(test).is_solved());
                glance(test.run(A_WHILE));
                glance(test.tap(Key::Enter).run(60));
                assert!(!puzzle(test).is_solved());
            }
            (0..6).for_each(|_| glance(test.tap(Key::PageUp).run(60)));
        },
    );
}
