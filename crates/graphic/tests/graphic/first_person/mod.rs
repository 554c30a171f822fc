//! The first-person view, and the walker.

mod drawing;
mod maze;
mod random;
mod ray_caster;
mod walking;
