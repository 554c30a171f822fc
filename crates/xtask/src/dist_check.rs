//! Installs OSDL as its users do, outside the checkout: from its packages, then from git.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::shell::{self, ask, command, failed, run};
use crate::{Result, install, needs, published};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const README: &str = include_str!("../../../README.md");

/// Where a project gets OSDL from.
enum Origin {
    /// The folder of the unpacked packages, which stand in for the registry.
    Packages(PathBuf),
    Git(String),
}

struct Trial {
    origin: Origin,
    folder: PathBuf,
}

pub fn check() -> Result {
    install::ensure(needs::DIST_CHECK)?;
    // `cargo install --git` would take what it built of an earlier commit for this one's.
    let mut clean = shell::cargo("clean --target-dir");
    run(clean.arg(builds()).args(published::all()?.iter().flat_map(|name| ["-p", name])))?;
    let outside = env::temp_dir().join(format!("osdl-dist-check-{}", std::process::id()));
    let packages = Origin::Packages(unpack(&outside.join("registry"))?);
    eprintln!("xtask: working in {outside:?}, which is left there if a step fails.");
    // That is the last commit: commit a change of the API before its programs are tried on it.
    let git = Origin::Git(format!("file://{}", shell::root().display()));
    for (origin, name) in [(packages, "from-packages"), (git, "from-git")] {
        let trial = Trial { origin, folder: outside.join(name) };
        trial.first_program()?;
        published::SERVICES.iter().try_for_each(|service| trial.service_alone(service))?;
        trial.games()?;
    }
    fs::remove_dir_all(&outside).map_err(failed("remove", &outside))
}

/// Packages every published crate, and unpacks it in `registry`.
fn unpack(registry: &Path) -> Result<PathBuf> {
    // Each is built below, which is all that verifying it would do.
    let mut package = shell::cargo("package --allow-dirty --no-verify");
    run(package.args(published::all()?.iter().flat_map(|name| ["-p", name])))?;
    shell::create_folder(registry)?;
    for name in published::all()? {
        let archive = shell::target().join(format!("package/{name}-{VERSION}.crate"));
        run(command("tar --extract --gzip --touch --file").arg(archive).current_dir(registry))?;
        for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
            if !registry.join(format!("{name}-{VERSION}/{file}")).is_file() {
                return Err(format!("the package {name} has no {file}"));
            }
        }
    }
    Ok(registry.into())
}

impl Trial {
    fn first_program(&self) -> Result {
        let source = README.split("```rust\n").nth(1).and_then(|rest| rest.split("```").next());
        let source = source.ok_or("the README has no program")?;
        let project = self.project("ball", &self.dependency("osdl", ""), source)?;
        let mut play = self.cargo("run -- --headless --ticks 2 --screenshot ball.png")?;
        run(play.current_dir(&project))?;
        is_picture(&project.join("ball.png"))
    }

    /// With no pkg-config, and nothing but the C library to load.
    fn service_alone(&self, service: &str) -> Result {
        let path = shell::root().join(format!("tests/compat/programs/{service}.rs"));
        let source = shell::read(&path)?;
        let own = self.dependency(&format!("osdl-{service}"), ", default-features = false");
        let serde = "serde = { version = \"1\", features = [\"derive\"] }\nserde_json = \"1\"";
        let project = self.project(service, &format!("{own}\n{serde}"), &source)?;
        run(self.cargo("run")?.current_dir(project).env("PKG_CONFIG", "false"))?;

        if cfg!(target_os = "linux") {
            let program = builds().join("debug").join(service);
            let loaded = ask(Command::new("ldd").arg(&program)).ok_or("`ldd` failed")?;
            let is_basic = |line: &&str| {
                ["libc.", "libm.", "libgcc", "ld-linux", "vdso"].iter().any(|it| line.contains(it))
            };
            if let Some(line) = loaded.lines().find(|line| !is_basic(line)) {
                return Err(format!("osdl-{service} alone needs {}", line.trim()));
            }
        }
        Ok(())
    }

    fn games(&self) -> Result {
        let elsewhere = self.folder.join("an empty folder");
        shell::create_folder(&elsewhere)?;
        for game in shell::packages_in("examples")? {
            let mut install = self.cargo("install --debug --root")?;
            install.arg(&self.folder).current_dir(&elsewhere);
            run(match &self.origin {
                Origin::Packages(registry) => {
                    install.arg("--path").arg(registry.join(format!("osdl-{game}-{VERSION}")))
                }
                Origin::Git(url) => install.args(["--git", url, &format!("osdl-{game}")]),
            })?;
            let mut play = Command::new(self.folder.join(format!("bin/{game}{EXE_SUFFIX}")));
            play.args(["--headless", "--ticks", "5", "--size", "320x180", "--screenshot"]);
            run(play.arg(format!("{game}.png")).current_dir(&elsewhere))?;
            is_picture(&elsewhere.join(format!("{game}.png")))?;
        }
        Ok(())
    }

    fn dependency(&self, name: &str, options: &str) -> String {
        match &self.origin {
            Origin::Packages(_) => format!("{name} = {{ version = {VERSION:?}{options} }}"),
            Origin::Git(url) => format!("{name} = {{ git = {url:?}{options} }}"),
        }
    }

    /// It has no lock file, so it gets the newest dependencies, as a user's would.
    fn project(&self, name: &str, dependencies: &str, source: &str) -> Result<PathBuf> {
        let project = self.folder.join(name);
        shell::create_folder(&project.join("src"))?;
        let package = format!("[package]\nname = {name:?}\nedition = \"2024\"\n");
        let manifest = format!("{package}[dependencies]\n{dependencies}\n");
        shell::write(&project.join("Cargo.toml"), &manifest)?;
        shell::write(&project.join("src/main.rs"), source)?;
        Ok(project)
    }

    fn cargo(&self, words: &str) -> Result<Command> {
        let mut cargo = shell::cargo("--quiet");
        if let Origin::Packages(registry) = &self.origin {
            let patch = |name: String| {
                format!("{name}.path = {:?}\n", registry.join(format!("{name}-{VERSION}")))
            };
            let patches: String = published::libraries().map(patch).collect();
            let config = registry.join("config.toml");
            shell::write(&config, &format!("[patch.crates-io]\n{patches}"))?;
            cargo.arg("--config").arg(config);
        }
        cargo.args(words.split(' ')).env("CARGO_TARGET_DIR", builds());
        cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
        Ok(cargo)
    }
}

/// Shared by every project, so that each dependency is compiled once.
fn builds() -> PathBuf {
    shell::target().join("dist-check")
}

fn is_picture(path: &Path) -> Result {
    let bytes = fs::read(path).map_err(failed("read", path))?;
    bytes.starts_with(b"\x89PNG").then_some(()).ok_or(format!("{path:?} is no picture"))
}
