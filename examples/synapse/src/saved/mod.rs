//! What lasts from one run to the next.

mod settings;

pub use self::settings::Settings;
