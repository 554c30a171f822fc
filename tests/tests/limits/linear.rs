use osdl::linear::{Grid, World, uvec3};
use serde_json::{from_value, json};

use crate::assert_says;

#[test]
fn a_stored_grid_has_2_to_the_28_cells() {
    let load = |cells: u32| from_value::<Grid<u8>>(json!({"size": [cells, 1], "values": []}));
    assert_says(load(1 << 28), "one value for each cell");
    assert_says(load((1 << 28) + 1), "268,435,456 cells");
}

#[test]
fn a_world_has_2_to_the_27_cells() {
    assert_says(World::new(uvec3(((1 << 27) + 1) / 3, 1, 3)), "134,217,728 cells");
}
