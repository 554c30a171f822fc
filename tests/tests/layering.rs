//! Which crate may depend on which: what lets each service stand alone.

use std::process::Command;

use serde_json::{Value, json};

/// Each service with those that it may use.
const LAYERS: [(&str, &[&str]); 11] = [
    ("linear", &[]),
    ("platform", &[]),
    ("event", &[]),
    ("data", &[]),
    ("content", &["linear"]),
    ("graphic", &["linear", "platform"]),
    ("sound", &["linear"]),
    ("input", &["linear", "event", "platform"]),
    ("simulation", &["linear", "event"]),
    ("behaviour", &["linear", "event", "content", "simulation"]),
    ("ui", &["linear", "graphic", "input"]),
];

/// They sit on the services that need no device, and only those who ask for them build them.
const BINDINGS: [&str; 2] = ["osdl-python", "osdl-erlang"];
const UNDER_BINDINGS: [&str; 5] = ["linear", "event", "content", "simulation", "behaviour"];

fn may_use(package: &Value, dependency: &str) -> bool {
    let service = |name: &str| LAYERS.iter().find(|(service, _)| name == format!("osdl-{service}"));
    let is_game =
        package["manifest_path"].as_str().unwrap().rsplit(['/', '\\']).nth(2) == Some("examples");
    match (package["name"].as_str().unwrap(), service(dependency)) {
        ("osdl-bench" | "osdl-fuzz" | "osdl-tests" | "osdl-page-probe", _) => true,
        ("osdl", used) => used.is_some(),
        (name, used) if BINDINGS.contains(&name) => {
            used.is_some_and(|used| UNDER_BINDINGS.contains(&used.0))
        }
        (_, used) if is_game => {
            dependency == "osdl" || used.is_some_and(|used| used.0 != "platform")
        }
        (name, Some((used, _))) => service(name).is_some_and(|(_, below)| below.contains(used)),
        (_, None) => false,
    }
}

fn faults(packages: &[Value]) -> Vec<String> {
    let mut faults = Vec::new();
    for package in packages {
        for edge in package["dependencies"].as_array().unwrap() {
            let (from, to) = (package["name"].as_str().unwrap(), edge["name"].as_str().unwrap());
            if edge["kind"] == "dev" {
                continue;
            } else if from == "xtask" {
                faults.push(format!("xtask must build with only Rust, and quickly: not with {to}"));
            } else if edge["path"].is_null() {
                if to.starts_with("sdl2") && from != "osdl-bench" && edge["optional"] == false {
                    faults.push(format!("{from} must keep {to} behind a feature"));
                } else if to.starts_with("pyo3") && from != "osdl-python" {
                    faults.push(format!("{from} must build without Python: not with {to}"));
                }
            } else if !may_use(package, to) {
                faults.push(format!("{from} may not use {to}"));
            } else if edge["uses_default_features"] == true {
                faults.push(format!("{from} must turn off the default features of {to}"));
            }
        }
    }
    faults
}

fn metadata() -> Value {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version", "1"]);
    let output = cargo.current_dir(osdl_tests::workspace()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn plain_cargo_builds_all_but_the_bindings_and_the_tools_of_the_long_tests() {
    let metadata = metadata();
    let by_default = metadata["workspace_default_members"].as_array().unwrap();
    for package in metadata["packages"].as_array().unwrap() {
        let name = package["name"].as_str().unwrap();
        let is_apart = BINDINGS.contains(&name)
            || ["osdl-bindgen", "osdl-fuzz", "osdl-page-probe", "osdl-unxz"].contains(&name);
        assert_eq!(by_default.contains(&package["id"]), !is_apart, "{name}");
    }
}

#[test]
fn the_workspace_keeps_its_layers() {
    let metadata = metadata();
    let packages = metadata["packages"].as_array().unwrap();
    assert!(packages.iter().any(|package| package["name"] == "osdl-input"));
    assert_eq!(faults(packages), [""; 0]);
}

#[test]
fn each_kind_of_wrong_edge_is_caught() {
    let check = |from: &str, edge: Value| {
        faults(&[
            json!({"name": from, "manifest_path": "crates/x/Cargo.toml", "dependencies": [edge]}),
        ])
    };
    let inner = |name: &str| json!({"name": name, "path": "..", "uses_default_features": false});
    assert_eq!(check("osdl-input", inner("osdl-event")), [""; 0]);
    assert_eq!(check("osdl-input", json!({"name": "osdl", "path": "..", "kind": "dev"})), [""; 0]);
    for (from, edge) in [
        ("osdl-graphic", inner("osdl-input")),
        ("osdl-ui", inner("osdl")),
        ("osdl", inner("osdl-sokoban")),
        ("osdl-python", inner("osdl")),
        ("osdl-python", inner("osdl-graphic")),
        ("osdl", inner("osdl-python")),
        ("osdl-erlang", inner("osdl")),
        ("osdl-erlang", inner("osdl-graphic")),
        ("osdl", inner("osdl-erlang")),
        ("osdl-behaviour", json!({"name": "pyo3"})),
        ("osdl-unlisted", inner("osdl-linear")),
        ("osdl-input", json!({"name": "osdl-event", "path": "..", "uses_default_features": true})),
        ("osdl-input", json!({"name": "sdl2", "optional": false})),
        ("xtask", json!({"name": "clap"})),
    ] {
        assert_eq!(check(from, edge.clone()).len(), 1, "{from} with {edge}");
    }
}
