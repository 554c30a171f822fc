//! An hour of nights in one keep.

use osdl::input::Key;
use osdl_dungeon::rules::Outcome;

use crate::bot::Bot;
use crate::player::Player;
use crate::soak::{assert_an_hour_adds_no_memory, glance};

#[test]
#[ignore = "plays for an hour"]
fn long_an_hour_of_play_adds_no_memory() {
    assert_an_hour_adds_no_memory(
        Player::from_title(3, &[]),
        |player| &mut player.test,
        |player| {
            assert_eq!(player.hand_to(Bot::careful()), Some(Outcome::Escaped));
            glance(&mut player.wait(3.0).test);
            player.test.click("Try this keep again").run(120).tap(Key::Tab);
            player.events = Vec::new();
        },
    );
}
