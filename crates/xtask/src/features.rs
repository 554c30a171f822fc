//! Every feature but `bundled`, which would build SDL from its source in place of the system's.

use std::fs;

use crate::{Result, shell};

/// Cargo's flags for the packages whose folder's name is `wanted`, with those features.
pub fn of_packages(wanted: impl Fn(&str) -> bool) -> Result<String> {
    let mut folders = Vec::from(
        ["crates/xtask/bindgen", "crates/xtask/unxz", "tests", "tests/browser"]
            .map(|it| shell::root().join(it)),
    );
    for parent in ["crates", "examples"] {
        let names = shell::packages_in(parent)?;
        folders.extend(names.iter().map(|name| shell::root().join(parent).join(name)));
    }
    folders.retain(|folder| folder.file_name().and_then(|name| name.to_str()).is_some_and(&wanted));

    let (mut packages, mut features) = (String::new(), Vec::new());
    for path in folders.iter().map(|folder| folder.join("Cargo.toml")) {
        let manifest = fs::read_to_string(&path).map_err(shell::failed("read", &path))?;
        let name = entries(&manifest, "[package]").find(|&(key, _)| key == "name");
        let name = name.ok_or(format!("{path:?} names no package"))?.1.trim_matches('"');
        packages += &format!("-p {name} ");
        let own = entries(&manifest, "[features]").map(|(feature, _)| feature);
        let own = own.filter(|feature| !["default", "bundled"].contains(feature));
        features.extend(own.map(|feature| format!("{name}/{feature}")));
    }
    Ok(format!("{packages}--features {}", features.join(",")))
}

/// The keys and values in the table `header` of a manifest.
fn entries<'a>(manifest: &'a str, header: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let lines = manifest.lines().skip_while(move |line| *line != header).skip(1);
    let lines = lines.take_while(|line| !line.starts_with('['));
    lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "))
}
