//! The crate's behaviour, through its public API.

mod inference;
mod inference_model;
mod inference_text;
mod machine;
mod machine_model;
mod machine_text;
mod mutation;
mod paths;
mod perception;
mod plan;
mod sight;
mod steering;
mod stories;
