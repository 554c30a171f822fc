//! Makes the sounds in the assets folder that it is given. `cargo xtask assets` runs it.

fn main() {}
