//! Sheets of frames, their animations, sprites made of parts, and particles.

mod animation;
mod animator;
mod aseprite;
mod pack;
mod particles;
mod puppet;
mod sheet;

pub use animation::{Animation, FrameEvents};
pub use animator::Animator;
pub use particles::{Emitter, EmitterShape, Particle, Particles};
pub use puppet::{Part, Pose, Puppet, PuppetDraw};
pub use sheet::{SheetFrame, SpriteSheet};

use crate::Error;

/// The error for a name that is not among `known`.
fn no_such<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Error {
    const SHOWN: usize = 12;
    let mut known = known.map(|name| format!("{name:?}"));
    let mut listed: Vec<_> = known.by_ref().take(SHOWN).collect();
    listed.extend(known.next().map(|_| "…".into()));
    Error::Sprite(if listed.is_empty() {
        format!("there is no {kind} {name:?}, nor any other")
    } else {
        format!("there is no {kind} {name:?}, only {}", listed.join(", "))
    })
}
