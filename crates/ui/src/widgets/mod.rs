//! What a game declares.

mod arrange;
mod buttons;
mod field;
mod keyboard;
mod labels;
mod list;
mod panel;
mod response;
mod tooltip;
mod values;

pub(crate) use keyboard::Keyboard;
pub use list::List;
pub use panel::Panel;
pub use response::Response;
pub(crate) use tooltip::Tooltip;
