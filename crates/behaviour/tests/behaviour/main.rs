//! The crate's behaviour, through its public API.

mod paths;
mod sight;
