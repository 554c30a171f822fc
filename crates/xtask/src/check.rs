//! Tests and lints.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::shell::{cargo, run};
use crate::{
    Result, cross, dist_check, erlang, features, fuzz, install, needs, published, python, semver,
    web,
};

const LONG: &str = "test(/(^|::)long_/)";
const CORPUS: &str = "binary_id(osdl-tests::corpus)";

/// What `--only` tests without the rest.
enum Part {
    Python,
    Erlang,
    Web,
    Cross,
    Features,
}

#[derive(Default)]
struct Options {
    long: bool,
    only: Option<Part>,
    corpora: Option<PathBuf>,
}

/// Every step of `test` names the same packages and features, so that each is compiled once.
fn tested() -> Result<String> {
    features::of_packages(|folder| {
        !["bench", "bindgen", "browser", "fuzz", "unxz"].contains(&folder)
    })
}

pub fn test(args: &[OsString]) -> Result {
    let Options { long, only, corpora } = test_options(args)?;
    match only {
        Some(Part::Python) => {
            install::ensure(needs::PYTHON)?;
            return python::test("-p osdl-python", long);
        }
        Some(Part::Erlang) => {
            install::ensure(needs::ERLANG)?;
            run(&mut cargo("build -p osdl-erlang"))?;
            return erlang::test(long);
        }
        Some(Part::Web) => {
            install::ensure(needs::PLAY)?;
            run(&mut cargo(&format!("build {} --bins", tested()?)))?;
            return web::test();
        }
        Some(Part::Cross) => return cross::test(),
        Some(Part::Features) => return features::lint_each(),
        None => install::ensure(needs::TEST)?,
    }
    let tested = tested()?;

    // The end-to-end tests run the games and the examples as this leaves them.
    run(&mut cargo(&format!("build {tested} --all-targets")))?;
    let nextest = |words: &str| {
        let mut nextest = cargo(&format!("nextest run {tested} --no-fail-fast {words}"));
        nextest.env("OSDL_PREBUILT", "1");
        nextest
    };
    if let Some(corpora) = corpora {
        let filter = if long { CORPUS.into() } else { format!("{CORPUS} - {LONG}") };
        return run(nextest("--run-ignored only -E").arg(filter).env("OSDL_CORPORA", corpora));
    }
    run(&mut nextest(""))?;
    run(&mut cargo(&format!("test {tested} --doc")))?;
    if long {
        run(nextest("--no-tests warn --run-ignored only -E").arg(format!("{LONG} - {CORPUS}")))?;
    }
    python::test(&tested, long)?;
    erlang::test(long)?;
    if long {
        web::test()?;
        cross::test()?;
        features::lint_each()?;
        dist_check::check()?;
        fuzz::fuzz(&["30".into()])?;
    }
    Ok(())
}

/// With `OSDL_RENEW`, a test writes its golden pictures in place of comparing them.
pub fn goldens() -> Result {
    install::ensure(needs::TEST)?;
    run(cargo(&format!("nextest run {} golden", tested()?)).env("OSDL_RENEW", "1"))
}

fn test_options(args: &[OsString]) -> Result<Options> {
    let mut options = Options::default();
    let mut args = args.iter();
    while let Some(arg) = args.next() {
        let joined = arg.to_str().and_then(|arg| arg.split_once('='));
        let flag = joined.map(|(flag, _)| flag).or(arg.to_str());
        let mut value =
            || joined.map(|(_, value)| value.as_ref()).or_else(|| Some(&**args.next()?));
        match flag {
            Some("--long") if joined.is_none() => options.long = true,
            Some("--corpora") => {
                options.corpora =
                    Some(folder(value().ok_or("--corpora needs a folder")?.as_ref())?);
            }
            Some("--only") => {
                options.only = Some(match value().and_then(OsStr::to_str) {
                    Some("python") => Part::Python,
                    Some("web") => Part::Web,
                    Some("cross") => Part::Cross,
                    Some("erlang") => Part::Erlang,
                    Some("features") => Part::Features,
                    _ => return Err("--only takes python, erlang, web, cross or features".into()),
                });
            }
            _ => return Err(format!("test takes --long, --only and --corpora, not {arg:?}")),
        }
    }
    if options.only.is_some() && options.corpora.is_some() {
        return Err("those parts have no corpus tests: give --only or --corpora".into());
    }
    Ok(options)
}

/// Made absolute, since each test runs from its package's folder.
fn folder(path: &Path) -> Result<PathBuf> {
    let folder = path.canonicalize().ok().filter(|folder| folder.is_dir());
    folder.ok_or_else(|| format!("there is no folder {path:?}"))
}

pub fn lint() -> Result {
    install::ensure(needs::LINT)?;
    run(&mut cargo("fmt --all --check"))?;
    let all = features::of_packages(|_| true)?;
    run(&mut cargo(&format!("clippy {all} --all-targets -- -D warnings")))?;
    // One at a time: built together, each would get the features that the others ask for.
    for package in published::libraries() {
        run(&mut cargo(&format!("clippy -p {package} --no-default-features -- -D warnings")))?;
    }
    let mut doc = cargo(&format!("doc {all} --no-deps"));
    run(doc.env("RUSTDOCFLAGS", "-D warnings"))?;
    semver::check()?;
    python::lint()?;
    erlang::lint()
}
