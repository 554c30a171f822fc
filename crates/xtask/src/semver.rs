//! Holds the API to that of the last release.

use crate::shell::{self, ask, cargo, command, run};
use crate::{Result, features, install, needs, published};

/// Its one line that is no comment names the commit of the last release.
const RELEASE: &str = ".ci/release";

pub fn check() -> Result {
    let path = shell::root().join(RELEASE);
    let text = shell::read(&path)?;
    let is_name = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let Some(release) = text.lines().map(str::trim).find(is_name) else {
        eprintln!("xtask: {RELEASE} names no release, so there is no API to keep.");
        return Ok(());
    };
    let changed = changed_since(release)?;
    if changed.is_empty() {
        eprintln!("xtask: no library has changed since the release.");
        return Ok(());
    }
    install::ensure(needs::SEMVER)?;
    for library in changed {
        // Whatever the version number says, nothing may break.
        let mut check = cargo("semver-checks --release-type minor --only-explicit-features");
        check.args(["-p", &library, "--baseline-rev", release]);
        let features = features::of_folder(&published::folder(&library))?;
        run(check.args(features.iter().flat_map(|feature| ["--features", feature])))?;
    }
    Ok(())
}

/// The tool takes minutes to install and to run, so it is spared the libraries that are as they were.
fn changed_since(release: &str) -> Result<Vec<String>> {
    let mut diff = command("git diff --name-only --end-of-options");
    let files = ask(diff.args([release, "--"]).current_dir(shell::root()));
    let files = files.ok_or(format!("git does not know {release:?}, which {RELEASE} names"))?;
    let has_changed = |library: &String| {
        let folder = published::folder(library);
        let parts = [format!("{folder}/src/"), format!("{folder}/Cargo.toml")];
        // The root's manifest gives every library its dependencies.
        files
            .lines()
            .any(|file| file == "Cargo.toml" || parts.iter().any(|part| file.starts_with(part)))
    };
    Ok(published::promised().filter(has_changed).collect())
}
