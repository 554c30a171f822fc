//! The packages' features. The usual ones are all but those that build SDL or libFuzzer from source.

use std::path::Path;

use crate::{Result, install, needs, published, shell};

/// Cargo's flags for the packages whose folder's name is `wanted`, with the usual features.
pub fn of_packages(wanted: impl Fn(&str) -> bool) -> Result<String> {
    of_packages_in(shell::root(), wanted)
}

/// The same, in the workspace at `root`.
pub fn of_packages_in(root: &Path, wanted: impl Fn(&str) -> bool) -> Result<String> {
    let mut folders = Vec::from(
        ["crates/xtask/bindgen", "crates/xtask/unxz", "tests", "tests/browser", "tests/fuzz"]
            .map(|it| root.join(it)),
    );
    for parent in ["crates", "examples"] {
        let names = shell::packages_in(root.join(parent))?;
        folders.extend(names.iter().map(|name| root.join(parent).join(name)));
    }
    folders.retain(|folder| folder.file_name().and_then(|name| name.to_str()).is_some_and(&wanted));

    let (mut packages, mut features) = (String::new(), Vec::new());
    for path in folders {
        let manifest = manifest_in(&path)?;
        let name = entries(&manifest, "[package]").find(|&(key, _)| key == "name");
        let name = name.ok_or(format!("{path:?} names no package"))?.1.trim_matches('"');
        packages += &format!("-p {name} ");
        features.extend(usual(&manifest).map(|feature| format!("{name}/{feature}")));
    }
    Ok(format!("{packages}--features {}", features.join(",")))
}

/// The usual features of the package in `folder`.
pub fn of_folder(folder: &str) -> Result<Vec<String>> {
    Ok(usual(&manifest_in(folder)?).map(String::from).collect())
}

/// Every feature of the package in `folder`.
pub fn all_in(folder: &Path) -> Result<Vec<String>> {
    Ok(entries(&manifest_in(folder)?, "[features]").map(|(feature, _)| feature.into()).collect())
}

/// Runs clippy on each library with each of its features, and no other.
pub fn lint_each() -> Result {
    install::ensure(needs::DIST)?;
    for library in published::libraries() {
        let manifest = manifest_in(published::folder(&library))?;
        for (feature, _) in entries(&manifest, "[features]").filter(|it| it.0 != "default") {
            let selection = format!("-p {library} --no-default-features --features {feature}");
            shell::run(&mut shell::cargo(&format!("clippy {selection} -- -D warnings")))?;
        }
    }
    Ok(())
}

fn manifest_in(folder: impl AsRef<Path>) -> Result<String> {
    let path = shell::root().join(folder).join("Cargo.toml");
    shell::read(&path)
}

fn usual(manifest: &str) -> impl Iterator<Item = &str> {
    let features = entries(manifest, "[features]").map(|(feature, _)| feature);
    features.filter(|feature| !["default", "bundled", "libfuzzer"].contains(feature))
}

/// The keys and values in the table `header` of a manifest.
fn entries<'a>(manifest: &'a str, header: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let lines = manifest.lines().skip_while(move |line| *line != header).skip(1);
    let lines = lines.take_while(|line| !line.starts_with('['));
    lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "))
}
