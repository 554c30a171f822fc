//! Holds the API to that of the last release.
//!
//! Left to itself, cargo-semver-checks compiles every dependency twice for each library. It is given
//! rustdoc's JSON instead, made on what the lints have compiled already.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{self, ask, cargo, command, failed, run};
use crate::{Result, features, install, needs, published};

/// Its one line that is no comment names the commit of the last release.
const RELEASE: &str = ".ci/release";
/// Set, to the folder for the JSON, while xtask stands in for rustdoc.
pub const DESCRIBING: &str = "OSDL_DESCRIBE";
const AS_JSON: &str = "-Zunstable-options --output-format=json --document-private-items \
                       --document-hidden-items --cap-lints=allow";

pub fn check() -> Result {
    let text = shell::read(&shell::root().join(RELEASE))?;
    let is_name = |line: &&str| !line.is_empty() && !line.starts_with('#');
    check_against(text.lines().map(str::trim).find(is_name).ok_or(format!("{RELEASE} is empty"))?)
}

pub fn check_against(commit: &str) -> Result {
    install::ensure(needs::HISTORY)?;
    let changed = changed_since(commit)?;
    if changed.is_empty() {
        eprintln!("xtask: no library has changed since {commit}.");
        return Ok(());
    }
    install::ensure(needs::SEMVER)?;
    let (old, new) = (shell::fresh_folder("api/old")?, shell::fresh_folder("api/new")?);
    let released = extract(commit)?;
    let xtask = shell::xtask()?;
    // Cargo keeps apart what is built through a wrapper, so the old crates never pass for the new.
    run(describing(&released, &old, &xtask)?.env("RUSTC_WORKSPACE_WRAPPER", &xtask))?;
    run(&mut describing(shell::root(), &new, &xtask)?)?;

    let mut broken = Vec::new();
    for library in changed {
        let json = format!("{}.json", library.replace('-', "_"));
        // Whatever the version number says, nothing may break.
        let mut check = cargo("semver-checks --release-type minor --baseline-rustdoc");
        check.arg(old.join(&json)).arg("--current-rustdoc").arg(new.join(&json));
        if run(&mut check).is_err() {
            broken.push(library.clone());
        }
        let [before, now] = [&released, shell::root()]
            .map(|root| features::all_in(&root.join(published::folder(&library))));
        let now = now?;
        let gone = before?.into_iter().filter(|feature| !now.contains(feature));
        broken.extend(gone.map(|feature| format!("the feature {library}/{feature}")));
    }
    if broken.is_empty() {
        return Ok(());
    }
    Err(format!("programs written against {commit} would break on {}", broken.join(", ")))
}

/// The tool takes minutes to install, so it is spared the libraries that are as they were.
fn changed_since(commit: &str) -> Result<Vec<String>> {
    let mut diff = command("git diff --name-only --end-of-options");
    let files = ask(diff.args([commit, "--"]).current_dir(shell::root()));
    let files = files.ok_or(format!("git does not know {commit:?}: fetch the whole history"))?;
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

/// A copy of the workspace as it was at `commit`.
fn extract(commit: &str) -> Result<PathBuf> {
    let (folder, archive) =
        (shell::fresh_folder("api/source")?, shell::target().join("api/source.tar"));
    let mut git = command("git archive --output");
    run(git.arg(&archive).args(["--end-of-options", commit]).current_dir(shell::root()))?;
    run(command("tar --extract --touch --file").arg(&archive).current_dir(&folder))?;
    fs::remove_file(&archive).map_err(failed("remove", &archive))?;
    Ok(folder)
}

/// Writes into `out` the JSON of each library of the workspace at `root`.
fn describing(root: &Path, out: &Path, xtask: &Path) -> Result<Command> {
    // With the packages and features of the lints, no dependency is compiled again.
    let mut doc = cargo(&format!("doc {} --no-deps", features::of_packages_in(root, |_| true)?));
    doc.current_dir(root).env("CARGO_TARGET_DIR", shell::target());
    // Cargo skips rustdoc unless its flags have changed.
    let flag = format!("--cfg\x1frun_{}", std::process::id());
    doc.env("CARGO_ENCODED_RUSTDOCFLAGS", flag).env("RUSTDOC", xtask).env(DESCRIBING, out);
    Ok(doc)
}

/// Runs the compiler, if it is the first of `args`, or else rustdoc, for JSON in `out`.
pub fn stand_in(out: &Path, args: &[OsString]) -> Result {
    if let [compiler, args @ ..] = args
        && Path::new(compiler).file_stem().is_some_and(|name| name == "rustc")
    {
        return shell::hand_over(Command::new(compiler).args(args));
    }
    let is_promised =
        |name: &OsString| published::promised().any(|it| *name == *it.replace('-', "_"));
    let mut rustdoc = Command::new("rustdoc");
    match shell::value_of("--crate-name", args) {
        None => rustdoc.args(args),
        Some(name) if is_promised(name) => {
            let html = shell::value_of("-o", args);
            rustdoc
                .args(args.iter().map(|arg| if Some(arg) == html { out.as_os_str() } else { arg }));
            // For rustdoc alone: cargo would compile again every crate that looks at this variable.
            rustdoc.args(AS_JSON.split(' ')).env("RUSTC_BOOTSTRAP", "1")
        }
        Some(_) => return Ok(()),
    };
    shell::hand_over(&mut rustdoc)
}
