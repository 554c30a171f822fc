//! What can be seen from where.

mod field;
mod line;
mod shine;
mod storeys;
mod walls;

pub use field::FieldOfView;
pub use line::{is_line_clear, line_of_sight};
pub use shine::{illuminate, reveal};
pub use storeys::is_line_clear_in;
pub use walls::Opacity;
pub(crate) use walls::hides;
