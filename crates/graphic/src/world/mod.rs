//! Views of a gridded [`World`](osdl_linear::World), and the pictures that they share.

mod figure;
mod isometric;

pub use figure::{Cutout, Figure};
pub use isometric::{
    Cutaway, IsoLook, IsoPick, IsoScene, IsoTarget, IsoView, Isometric, PaintOrder,
};
