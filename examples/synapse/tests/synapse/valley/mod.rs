//! What the valley looks like. A part counts as shown when its pixels, read from the SVG file apart
//! from the game, are in the frame where it should stand.

mod engineer;
mod land;
mod pictures;
mod robots;
mod viewer;
