mod command;
mod list;
mod shapes;
mod sprite;
mod text;

pub(crate) use command::{Area, Command, Kind, Mapping, RoundedBox};
pub use list::DrawList;
pub(crate) use list::Recording;
pub use sprite::{Filter, SpriteDraw};
pub use text::TextDraw;
