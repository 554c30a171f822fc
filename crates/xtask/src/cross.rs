//! Checks for the machines that are not this one.

use crate::shell::run;
use crate::toolchain::cargo_for;
use crate::{Result, features, install, needs, published};

const WINDOWS: &str = "x86_64-pc-windows-msvc";
const ARM: &str = "aarch64-unknown-linux-gnu";
/// The graphic tests that run every set of kernels against the scalar one, or against an oracle.
const KERNEL_TESTS: &str = "blending random_scenes first_person effect";

/// Compiles every published crate and game for Windows and Arm, and runs the NEON kernels' tests.
pub fn test() -> Result {
    install::ensure(needs::CROSS)?;
    let names = published::all()?;
    let is_named =
        |folder: &str| names.iter().any(|name| name.trim_start_matches("osdl-") == folder);
    let published = features::of_packages(is_named)?;
    for target in [WINDOWS, ARM] {
        let mut check = cargo_for(target, &format!("check {published}"))?;
        // Nothing is linked, so this machine's description of ALSA will do.
        run(check.env("PKG_CONFIG_ALLOW_CROSS", "1"))?;
    }

    let mut test = cargo_for(ARM, "test -p osdl-graphic --lib --test graphic")?;
    if !cfg!(all(target_os = "linux", target_arch = "aarch64")) {
        let variable = format!("CARGO_TARGET_{}", ARM.to_uppercase().replace('-', "_"));
        test.env(format!("{variable}_LINKER"), "aarch64-linux-gnu-gcc");
        test.env(format!("{variable}_RUNNER"), "qemu-aarch64 -L /usr/aarch64-linux-gnu");
    }
    run(test.arg("--").args(KERNEL_TESTS.split(' ')))
}
