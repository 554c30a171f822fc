//! The crate's behaviour, through its public API.

mod random;
mod statistics;
