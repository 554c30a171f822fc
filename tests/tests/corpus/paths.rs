//! The Moving AI benchmarks, read as the `scenarios` example reads them.

#[path = "../../../crates/behaviour/examples/scenarios/files.rs"]
mod files;

use osdl_behaviour::Pathfinder;

#[test]
#[ignore = "needs the corpora"]
fn every_path_has_the_published_length() {
    let (folder, mut finder) = (crate::corpus("paths"), Pathfinder::new());
    for (name, count) in [
        ("arena", 160),
        ("den520d", 888),
        ("brc202d", 2519),
        ("maze512-8-0", 6090),
        ("Berlin_0_256", 930),
    ] {
        let [map, scenarios] = ["map", "map.scen"].map(|end| folder.join(format!("{name}.{end}")));
        let (plain, scenarios) = files::load(&map, &scenarios).unwrap();
        assert_eq!(scenarios.len(), count);
        let mut prepared = plain.clone();
        prepared.prepare();
        for (index, scenario) in scenarios.iter().enumerate() {
            for nav in [&plain, &prepared] {
                let route = finder.find(nav, scenario.start, scenario.goal).unwrap();
                let is_optimal =
                    scenario.agrees_with(route.length()) && scenario.agrees_with(route.cost());
                assert!(
                    is_optimal && route.is_open(nav),
                    "{name}, scenario {index}: {}",
                    route.length()
                );
            }
        }
    }
}
