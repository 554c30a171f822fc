use osdl_behaviour::{FlowField, NavGrid, Pathfinder};
use osdl_linear::ivec2;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::drawn;
use super::model::{Model, cells};

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn a_restored_grid_gives_the_very_same_routes() {
    let (mut finder, mut twin_finder) = (Pathfinder::new(), Pathfinder::new());
    for seed in 0..80 {
        let [mut model, mut twin] = [Model::new(seed), Model::new(seed)];
        for round in 0..4 {
            (0..20).for_each(|_| [&mut model, &mut twin].into_iter().for_each(Model::change));
            if round == 1 {
                twin.nav = through_json(&twin.nav);
            }
            for gait in [0, 1].repeat(10) {
                let [(start, goal), _] =
                    [&mut model, &mut twin].map(|it| (it.any_cell(), it.any_cell()));
                let route = finder.find(model.grid(gait), start, goal);
                assert_eq!(twin_finder.find(twin.grid(gait), start, goal), route, "seed {seed}");
            }
        }
    }
}

#[test]
fn a_restored_flow_field_leads_the_same_way() {
    for seed in 0..20 {
        let (mut model, mut field) = (Model::new(seed), FlowField::new().with_range(9.0));
        let (threat, goal) = (model.any_cell(), model.any_cell());
        field.away_from(&model.nav, [threat]);
        let mut fields = [through_json(&field), field];
        for _ in 0..2 {
            let [back, field] = &fields;
            assert!(
                cells(model.size)
                    .all(|at| (back.next(at), back.cost(at)) == (field.next(at), field.cost(at)))
            );
            fields.iter_mut().for_each(|field| field.toward(&model.nav, [goal]));
        }
    }
}

fn refusal<T: Serialize + DeserializeOwned>(value: &T, pointer: &str, damage: Value) -> String {
    let mut stored = serde_json::to_value(value).unwrap();
    *stored.pointer_mut(pointer).unwrap() = damage;
    serde_json::from_value::<T>(stored).err().expect(pointer).to_string()
}

#[test]
fn a_damaged_grid_or_field_is_refused_with_its_cause() {
    let (mut nav, at) = drawn(&["a..", "..b"]);
    nav.set_link(at('a'), at('b'), Some(1.0));
    nav.prepare();
    for (pointer, damage, cause) in [
        ("/size/0", json!(4), "cells"),
        ("/size/0", json!(u32::MAX), "too large"),
        ("/bars", json!([]), "cells"),
        ("/links/0/0/1", json!(6), "links"),
        ("/links/0/1", json!(0), "links"),
        ("/ramps", json!([[9, 0]]), "links"),
        ("/movers", json!([]), "movers"),
        ("/movers/0/1/cells/3", json!(6), "landmarks"),
        ("/movers/0/1/steps/0", json!(255), "landmarks"),
        ("/movers/0/1/costs", json!([1]), "landmarks"),
        ("/movers/0/1/links/0/0/1", json!(77), "landmarks"),
    ] {
        assert!(refusal::<NavGrid>(&nav, pointer, damage).contains(cause), "{pointer}");
    }
    let mut field = FlowField::new();
    field.toward(&nav, [ivec2(0, 0)]);
    for (pointer, damage) in
        [("/cells/0/2", 1), ("/cells/1/0", 6), ("/cells/1/2", 6), ("/size/1", 1)]
    {
        assert!(refusal(&field, pointer, json!(damage)).contains("damaged"), "{pointer}");
    }
}
