//! The first-person view, and the walker.

mod drawing;
mod maze;
mod models;
mod random;
mod ray_caster;
mod walking;
