#![doc = include_str!("front.md")]
#![doc = include_str!(concat!(env!("OUT_DIR"), "/layers.md"))]

#[doc = include_str!("first_game.md")]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/first_game.md"))]
pub mod first_game {}

#[doc = include_str!("frame.md")]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/frame.md"))]
pub mod frame {}

#[doc = include_str!("testing.md")]
pub mod testing {}

#[doc = include_str!("conventions.md")]
pub mod conventions {}

#[doc = include_str!("linear.md")]
pub mod linear {}

#[doc = include_str!("event.md")]
pub mod event {}

#[doc = include_str!("data.md")]
pub mod data {}

#[doc = include_str!("content.md")]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/content.md"))]
pub mod content {}

#[doc = include_str!("graphic.md")]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/graphic.md"))]
pub mod graphic {}

#[doc = include_str!("sound.md")]
pub mod sound {}

#[doc = include_str!("input.md")]
pub mod input {}

#[doc = include_str!("simulation.md")]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/simulation.md"))]
pub mod simulation {}

#[doc = include_str!("behaviour.md")]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/behaviour.md"))]
pub mod behaviour {}

#[doc = include_str!("ui.md")]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/ui.md"))]
pub mod ui {}

#[doc = include_str!("libraries.md")]
pub mod libraries {}

#[doc = include_str!("code_map.md")]
pub mod code_map {}
