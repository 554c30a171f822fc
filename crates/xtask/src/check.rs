//! Tests and lints.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::shell::{cargo, packages_in, run};
use crate::{Result, install, needs};

/// Every step of `test` names the same packages and features, so that each is compiled once.
const TESTED: &str = "--workspace --exclude osdl-bench --all-features";
const LONG: &str = "test(/(^|::)long_/)";
const CORPUS: &str = "binary_id(osdl-tests::corpus)";

pub fn test(args: &[OsString]) -> Result {
    let (long, corpora) = test_options(args)?;
    install::ensure(needs::TEST)?;

    // The end-to-end tests run the games and the examples as this leaves them.
    run(&mut cargo(&format!("build {TESTED} --all-targets")))?;
    let nextest = |words: &str| {
        let mut nextest = cargo(&format!("nextest run {TESTED} --no-fail-fast {words}"));
        nextest.env("OSDL_PREBUILT", "1");
        nextest
    };
    if let Some(corpora) = corpora {
        let filter = if long { CORPUS.into() } else { format!("{CORPUS} - {LONG}") };
        return run(nextest("--run-ignored only -E").arg(filter).env("OSDL_CORPORA", corpora));
    }
    run(&mut nextest(""))?;
    run(&mut cargo(&format!("test {TESTED} --doc")))?;
    if long {
        run(nextest("--no-tests warn --run-ignored only -E").arg(format!("{LONG} - {CORPUS}")))?;
    }
    Ok(())
}

/// With `OSDL_RENEW`, a test writes its golden pictures in place of comparing them.
pub fn goldens() -> Result {
    install::ensure(needs::TEST)?;
    run(cargo(&format!("nextest run {TESTED} golden")).env("OSDL_RENEW", "1"))
}

fn test_options(args: &[OsString]) -> Result<(bool, Option<PathBuf>)> {
    let (mut long, mut corpora) = (false, None);
    let mut args = args.iter();
    while let Some(arg) = args.next() {
        if arg == "--long" {
            long = true;
        } else if arg == "--corpora" {
            corpora = Some(folder(args.next().ok_or("--corpora needs a folder")?.as_ref())?);
        } else if let Some(path) = arg.to_str().and_then(|arg| arg.strip_prefix("--corpora=")) {
            corpora = Some(folder(path.as_ref())?);
        } else {
            return Err(format!("test takes --long and --corpora DIR, not {arg:?}"));
        }
    }
    Ok((long, corpora))
}

/// Made absolute, since each test runs from its package's folder.
fn folder(path: &Path) -> Result<PathBuf> {
    let folder = path.canonicalize().ok().filter(|folder| folder.is_dir());
    folder.ok_or_else(|| format!("there is no folder {path:?}"))
}

pub fn lint() -> Result {
    install::ensure(needs::LINT)?;
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --workspace --all-features --all-targets -- -D warnings"))?;
    // One at a time: built together, each would get the features that the others ask for.
    for folder in packages_in("crates")? {
        let package = match folder.as_str() {
            "bench" | "xtask" => continue,
            "osdl" => folder,
            service => format!("osdl-{service}"),
        };
        run(&mut cargo(&format!("clippy -p {package} --no-default-features -- -D warnings")))?;
    }
    let mut doc = cargo("doc --workspace --all-features --no-deps");
    run(doc.env("RUSTDOCFLAGS", "-D warnings"))
}
