//! Installing what is missing, with whichever package manager the machine has.

use crate::needs::Need;
use crate::{Result, shell};

#[derive(Clone, Copy)]
enum Installer {
    /// With the words that make it run as root.
    Apt(&'static str),
    Brew,
    Cargo,
}

/// Says which of `needs` are missing and installs them, or fails with their list.
pub fn ensure(needs: &[Need]) -> Result {
    if std::env::var_os("OSDL_NO_INSTALL").is_some() {
        return Ok(());
    }
    let mut missing: Vec<_> = needs.iter().filter(|need| need.is_missing()).collect();
    if missing.is_empty() {
        return Ok(());
    }

    let (mut plan, mut unplanned) = (Vec::new(), missing.clone());
    for installer in system_installer().into_iter().chain([Installer::Cargo]) {
        let its_own = unplanned.extract_if(.., |need| installer.package(need).is_some());
        let mut packages: Vec<_> = its_own.filter_map(|need| installer.package(need)).collect();
        packages.dedup();
        plan.extend((!packages.is_empty()).then(|| (installer, packages.join(" "))));
    }
    if !unplanned.is_empty() {
        let why = if shell::is_on_path("apt-get") && system_installer().is_none() {
            "apt needs root, and there is no sudo"
        } else {
            "neither apt nor Homebrew can install all of it here"
        };
        return Err(by_hand(&format!("something is missing, and {why}"), &missing));
    }

    let names: Vec<_> = missing.iter().map(|need| need.name).collect();
    eprintln!("xtask: this machine lacks {}.", names.join(", "));
    for (installer, packages) in &plan {
        eprintln!("xtask: will install with {}: {packages}", installer.name());
    }
    let installed = plan.iter().try_for_each(|(installer, packages)| installer.install(packages));
    missing.retain(|need| need.is_missing());
    match installed {
        _ if missing.is_empty() => Ok(()),
        Ok(()) => Err(by_hand("after installing, something is still not found", &missing)),
        Err(cause) => Err(by_hand(&cause, &missing)),
    }
}

fn system_installer() -> Option<Installer> {
    if shell::is_on_path("apt-get") {
        if shell::ask(&mut shell::command("id -u")).as_deref() == Some("0") {
            return Some(Installer::Apt(""));
        }
        if shell::is_on_path("sudo") {
            return Some(Installer::Apt("sudo"));
        }
    }
    shell::is_on_path("brew").then_some(Installer::Brew)
}

impl Installer {
    fn name(self) -> &'static str {
        match self {
            Self::Apt(_) => "apt",
            Self::Brew => "Homebrew",
            Self::Cargo => "cargo",
        }
    }

    fn package(self, need: &Need) -> Option<&'static str> {
        match self {
            Self::Apt(_) => need.apt,
            Self::Brew => need.brew,
            Self::Cargo => need.cargo,
        }
    }

    fn install(self, packages: &str) -> Result {
        let mut command = match self {
            Self::Apt(sudo) => {
                // A fresh machine has no package lists. One broken source should not stop the rest.
                let update = &mut shell::command(&format!("{sudo} apt-get update"));
                shell::run_aside(update)
                    .unwrap_or_else(|cause| eprintln!("xtask: {cause}; going on"));
                let words = "apt-get install --yes --no-install-recommends";
                shell::command(&format!("{sudo} {words} {packages}"))
            }
            Self::Brew => shell::command(&format!("brew install {packages}")),
            Self::Cargo => {
                let mut cargo = shell::cargo(&format!("install --locked {packages}"));
                // As their makers set them, these tools take several times longer to build.
                for (key, value) in [("OPT_LEVEL", "0"), ("LTO", "off"), ("CODEGEN_UNITS", "16")] {
                    cargo.env(format!("CARGO_PROFILE_RELEASE_{key}"), value);
                }
                cargo
            }
        };
        shell::run_aside(command.env("DEBIAN_FRONTEND", "noninteractive"))
    }
}

fn by_hand(why: &str, missing: &[&Need]) -> String {
    let mut message = format!("{why}. Install these, then run this again:\n");
    for need in missing {
        let ways = [("apt", need.apt), ("brew", need.brew), ("cargo install --locked", need.cargo)];
        let ways: Vec<_> = ways
            .iter()
            .filter_map(|&(way, package)| Some(format!("{way}: {}", package?)))
            .collect();
        message += &format!("  {} ({})\n", need.name, ways.join("; "));
    }
    message + "If they are there already, set OSDL_NO_INSTALL=1 to skip this check."
}
