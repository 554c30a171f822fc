//! Views of a gridded [`World`](osdl_linear::World), and the pictures that they share.

mod figure;
mod first_person;
mod isometric;
mod model;
mod outline;

pub use figure::{Cutout, Figure};
pub use first_person::{
    Eye, FirstPersonLook, FirstPersonPick, FirstPersonScene, FirstPersonTarget, FirstPersonView,
    Stride, Walker,
};
pub use isometric::{
    Cutaway, IsoLook, IsoPick, IsoScene, IsoTarget, IsoView, Isometric, PaintOrder,
};
pub use model::Model;
