mod changes;
mod hearing;
mod sight;
mod smell;
mod stored;
mod suspicion;

use osdl_behaviour::{Awareness, CreatureId, Perception};

fn chance(perception: &Perception, id: CreatureId) -> f32 {
    perception.focus(id).map_or(0.0, Awareness::chance)
}
