use osdl::behaviour::{FlowField, NavGrid, Rules};
use osdl::linear::uvec3;
use serde_json::{Value, from_value, json, to_value};

use crate::{MIB, assert_says};

fn stored_map() -> Value {
    to_value(NavGrid::from_fn(uvec3(1, 1, 1), |_| true).unwrap()).unwrap()
}

#[test]
fn a_text_of_rules_has_1_mib() {
    let parse = |length: u64| Rules::parse(&("a.".to_owned() + &" ".repeat(length as usize - 2)));
    parse(MIB).unwrap();
    assert_says(parse(MIB + 1), "over 1048576 bytes");
}

#[test]
fn a_facts_name_has_255_bytes() {
    let parse = |length| Rules::parse(&("a".repeat(length) + "."));
    parse(255).unwrap();
    assert_says(parse(256), "over 255 bytes");
}

#[test]
fn a_stored_map_or_field_has_2_to_the_26_cells_and_65_536_a_side() {
    // The first makes 2²⁶ + 1 cells.
    for (size, limit) in [([41_605, 1613, 1], "67,108,864 cells"), ([65_537, 1, 1], "65,536")] {
        let mut map = stored_map();
        map["size"] = json!(size);
        assert_says(from_value::<NavGrid>(map), limit);
        assert_says(from_value::<FlowField>(json!({"size": size, "cells": []})), limit);
    }
}

#[test]
fn a_stored_map_has_32_added_movers() {
    let load = |added: usize| {
        let mut map = stored_map();
        map["movers"] = json!(vec![&map["movers"][0]; 1 + added]);
        from_value::<NavGrid>(map)
    };
    load(32).unwrap();
    assert_says(load(33), "at most 32");
}

#[test]
fn building_rules_may_take_16_times_the_step_limit() {
    let facts: String = (0..40).map(|n| format!("n({n}). ")).collect();
    let text = facts + "pair(A, B) if n(A), n(B).";
    let build = |steps| Rules::builder().step_limit(steps).text(&text)?.build();
    // Each of the 1,600 pairs takes a step at least.
    let least = (1..1600).find(|&steps| build(steps).is_ok()).expect("far more steps than an edit");
    assert_says(build(least - 1), &format!("more than {} steps", 16 * (least - 1)));
}
