//! Views of a gridded [`World`](osdl_linear::World), and the pictures that they share.

mod figure;

pub use figure::{Cutout, Figure};
