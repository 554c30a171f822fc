//! An hour in a valley that has all the robots it can have.

use osdl::input::Key::*;
use osdl_synapse::Start;
use osdl_synapse::rules::{Scenario, Upgrade};

use crate::soak::{assert_an_hour_adds_no_memory, glance};
use crate::support::{app, assert_says, start, text};

#[test]
#[ignore = "plays for an hour"]
fn long_an_hour_of_play_adds_no_memory() {
    let game = Scenario::new(1).delivered(1_000_000).fleet(100, &Upgrade::ALL).build();
    let test = start(app(), &Start { game: Some(game), ..Start::default() });
    assert_an_hour_adds_no_memory(
        test,
        |test| test,
        |test| {
            for key in [Left, Down, Right, Right, Up, Left] {
                glance(test.hold(key).run(240).release(key).tap(Space).run(30));
            }
            glance(test.tap(Escape).run(60));
            assert_says(test, &text(test, "resume"));
            test.tap(Escape).run(60);
        },
    );
}
