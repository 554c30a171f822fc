//! The Python package: its wheel, tests, lints and benchmark.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::Result;
use crate::shell::{self, ask, cargo, command, run, run_aside};

/// Tests the wheel of the library that `cargo build PACKAGES` makes. With `long`, also the two
/// that users get: one built in release, and one that pip builds from the source archive.
pub fn test(packages: &str, long: bool) -> Result {
    let build = format!("build {packages} --all-targets");
    run(&mut cargo(&build))?;
    let messages = ask(&mut cargo(&format!("{build} --message-format json")));
    let messages = messages.ok_or("cargo does not say what it has built")?;
    let artifact = messages.lines().find(|line| line.contains(r#""name":"osdl_python""#));

    let tools = Venv::tools()?;
    let mut maturin = tools.module("maturin build --profile dev --auditwheel skip");
    maturin.args(["--compatibility", "linux", "--compression-method", "stored"]);
    maturin.env("CARGO", package().join("built-cargo.sh"));
    maturin.env("OSDL_CARGO", cargo("").get_program());
    maturin.env("OSDL_ARTIFACT", artifact.unwrap_or_default());
    let fresh = Venv::holding(&pack(maturin)?, &tools)?;
    run(&mut fresh.module("pytest --quiet"))?;
    let mut stubtest = fresh.module("mypy.stubtest osdl._native");
    run(stubtest.current_dir(folder()))?;

    if long {
        for words in ["maturin build --release", "maturin sdist"] {
            let fresh = Venv::holding(&pack(tools.module(words))?, &tools)?;
            run(&mut fresh.module("pytest --quiet"))?;
        }
    }
    Ok(())
}

/// pytest for the tests in `folder`, with the packages of its `requirements.txt`.
pub fn pytest_in(folder: &Path) -> Result<Command> {
    let mut pytest = Venv::pinned("browser", folder)?.module("pytest -p no:cacheprovider");
    pytest.current_dir(folder).env("PYTHONDONTWRITEBYTECODE", "1");
    Ok(pytest)
}

pub fn lint() -> Result {
    let tools = Venv::tools()?;
    let all = "--no-cache --config pyproject.toml . ../../tests/browser";
    run(&mut tools.module(&format!("ruff check {all}")))?;
    run(&mut tools.module(&format!("ruff format --check {all}")))?;
    let mut mypy = tools.module("mypy --strict python examples benches --cache-dir");
    run(mypy.arg(folder().join("mypy")))
}

pub fn bench() -> Result<Command> {
    let tools = Venv::tools()?;
    let fresh = Venv::holding(&pack(tools.module("maturin build --release"))?, &tools)?;
    Ok(fresh.python("benches/paths.py"))
}

fn package() -> PathBuf {
    shell::root().join("crates/python")
}

/// Where the environments and the wheels are kept.
fn folder() -> PathBuf {
    shell::target().join("python")
}

/// Runs `maturin`, and gives the one file that it makes.
fn pack(mut maturin: Command) -> Result<PathBuf> {
    let out = folder().join("dist");
    // There is none the first time.
    fs::remove_dir_all(&out).ok();
    run_aside(maturin.arg("--out").arg(&out))?;
    let file = fs::read_dir(&out).ok().and_then(|mut files| files.next()?.ok());
    file.map(|file| file.path()).ok_or(format!("maturin left nothing in {out:?}"))
}

struct Venv {
    folder: PathBuf,
    /// Another environment's packages, which this one may import.
    borrowed: Option<String>,
}

impl Venv {
    fn create(name: &str, flags: &str) -> Result<Self> {
        let folder = folder().join(name);
        run_aside(command(&format!("python3 -m venv --clear {flags}")).arg(&folder))?;
        Ok(Self { folder, borrowed: None })
    }

    fn tools() -> Result<Self> {
        Self::pinned("tools", &package())
    }

    /// The one with the packages of `source`'s `requirements.txt`, made again when that changes.
    fn pinned(name: &str, source: &Path) -> Result<Self> {
        let kept = Self { folder: folder().join(name), borrowed: None };
        let [wanted, installed] = [source, &kept.folder].map(|at| at.join("requirements.txt"));
        let is_current = fs::read(&installed).ok() == fs::read(&wanted).ok();
        if is_current && ask(&mut kept.python("--version")).is_some() {
            return Ok(kept);
        }
        let tools = Self::create(name, "")?;
        let mut pip = tools.module("pip install --quiet --disable-pip-version-check --no-compile");
        run_aside(pip.arg("--requirement").arg(&wanted))?;
        fs::copy(&wanted, &installed)
            .map_err(|error| format!("cannot copy {wanted:?}: {error}"))?;
        Ok(tools)
    }

    /// A new one, with nothing installed but `file`.
    fn holding(file: &Path, tools: &Self) -> Result<Self> {
        let mut fresh = Self::create("fresh", "--without-pip")?;
        let mut pip = tools.module("pip --disable-pip-version-check --python");
        run_aside(pip.arg(&fresh.folder).args(["install", "--quiet"]).arg(file))?;
        let question = "import sysconfig; print(sysconfig.get_path('purelib'))";
        fresh.borrowed = ask(tools.python("-c").arg(question));
        Ok(fresh)
    }

    fn python(&self, words: &str) -> Command {
        let mut python = Command::new(self.folder.join("bin/python"));
        python.args(words.split_whitespace()).current_dir(package());
        python.env("PYTHONPATH", self.borrowed.as_deref().unwrap_or_default());
        // xtask was built in the same profile as the example that the tests run.
        let examples = env::current_exe().unwrap_or_default().with_file_name("examples");
        python.env("OSDL_EXAMPLES", examples);
        python
    }

    fn module(&self, words: &str) -> Command {
        self.python(&format!("-m {words}"))
    }
}
