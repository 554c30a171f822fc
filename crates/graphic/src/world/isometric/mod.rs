//! The isometric view: a projection, the order of boxes in it, and a world drawn with both.

mod bake;
mod gather;
mod look;
mod model;
mod order;
mod pick;
mod projection;
mod scene;
mod view;

pub use look::IsoLook;
pub use order::PaintOrder;
pub use pick::{IsoPick, IsoTarget};
pub use projection::Isometric;
pub use scene::IsoScene;
pub use view::{Cutaway, IsoView};
