//! Builds each program of `tests/compat/programs`. The games bring their own tests.

#[path = "../../compat/programs/behaviour.rs"]
mod behaviour;
#[path = "../../compat/programs/cards.rs"]
mod cards;
#[path = "../../compat/programs/content.rs"]
mod content;
#[path = "../../compat/programs/data.rs"]
mod data;
#[path = "../../compat/programs/event.rs"]
mod event;
#[path = "../../compat/programs/graphic.rs"]
mod graphic;
#[path = "../../compat/programs/input.rs"]
mod input;
#[path = "../../compat/programs/linear.rs"]
mod linear;
#[path = "../../compat/programs/shooter.rs"]
mod shooter;
#[path = "../../compat/programs/simulation.rs"]
mod simulation;
#[path = "../../compat/programs/sound.rs"]
mod sound;
#[path = "../../compat/programs/tactics.rs"]
mod tactics;
#[path = "../../compat/programs/ui.rs"]
mod ui;

/// These would open a window, so they are only built.
const _: [fn() -> osdl::Result<()>; 3] = [cards::main, shooter::main, tactics::main];

/// glam's types are part of the API, and cargo-semver-checks does not look into other crates.
const _: osdl::linear::Vec2 = glam::Vec2::ZERO;

macro_rules! services {
    ($($service:ident),*) => {
        $(
            #[test]
            fn $service() -> impl std::process::Termination {
                $service::main()
            }
        )*
    };
}

services!(behaviour, content, data, event, graphic, input, linear, simulation, sound, ui);
