//! The files that the `scenarios` example reads.

#[path = "../../../examples/scenarios/files.rs"]
mod files;

use osdl_behaviour::Pathfinder;

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n.T.\n.G.\n";
const SCENARIOS: &str =
    "version 1\n0\tmy maps/yard.map\t3\t2\t0\t0\t2\t0\t4\n0\tyard.map\t3\t2\t0\t0\t2\t1\t2.41421\n";

/// Each length, and whether the file agrees.
fn solve(map: &str, scenarios: &str) -> Result<Vec<(f64, bool)>, String> {
    let folder = tempfile::tempdir().unwrap();
    let paths = [("yard.map", map), ("yard.scen", scenarios)].map(|(name, text)| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    });
    let (nav, scenarios) = files::load(&paths[0], &paths[1])?;
    let solved = scenarios.iter().map(|scenario| {
        let length = Pathfinder::new().find(&nav, scenario.start, scenario.goal).unwrap().length();
        (length, scenario.agrees_with(length))
    });
    Ok(solved.collect())
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let ways: [fn(&str) -> String; 6] = [
        str::to_owned,
        str::to_uppercase,
        str::to_lowercase,
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| text.replace('\n', "\r").replace('\t', "  "),
        |text| format!("Map of the yard\n\n{}", text.replace('\n', " \n\n")),
    ];
    for saved in ways {
        assert_eq!(solve(&saved(MAP), &saved(SCENARIOS)), Ok(vec![(4.0, true), (3.0, false)]));
    }
}

#[test]
fn a_fault_is_named_with_its_file_and_line() {
    for (good, bad, message) in [
        (".G.", ".\u{1b}.", r#"yard.map": line 6, column 2: '\u{1b}' is not"#),
        (".G.", "..", "line 6: the row has 2 cells, but the width is 3"),
        ("height 2", "height 4000000000", "it has 2 rows, but its height is 4000000000"),
        ("height 2", "height two", "line 2: the height must be a whole number"),
        ("width 3", "", "no line `width N`"),
        ("octile", "hex", "line 1: only maps of type octile"),
        ("version 1", "version 2", r#"yard.scen": line 1: only version 1"#),
        ("\t2.41421", "", "line 3: a scenario has 9 fields"),
        ("\t2\t1\t", "\t3\t1\t", "line 3: the goal (3, 1) is outside the map"),
        ("\t3\t2\t", "\t4\t2\t", "line 2: it is for a map of 4×2, not of 3×2"),
    ] {
        let error = solve(&MAP.replace(good, bad), &SCENARIOS.replace(good, bad)).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
    assert!(solve(SCENARIOS, MAP).unwrap_err().contains("not a Moving AI map"));
}
