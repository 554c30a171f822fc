//! The kit as a player meets it: events go in, and widgets, values and pixels come out.

mod extending;
mod fields;
mod focus;
mod layout;
mod lists;
mod look;
mod random;
mod rig;
mod values;
mod world;
