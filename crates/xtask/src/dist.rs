//! A game as an archive that runs on a machine with nothing installed.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;

use crate::shell::{self, cargo, command, failed, run};
use crate::{Result, install, licences, needs};

pub fn dist(game: &str) -> Result {
    install::ensure(needs::DIST)?;
    let package = format!("-p osdl-{game} --features osdl/bundled");
    run(&mut cargo(&format!("build --release {package} --bin {game}")))?;

    let name = format!("{game}-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let (folder, program) =
        (shell::fresh_folder(&format!("dist/{name}"))?, format!("{game}{EXE_SUFFIX}"));
    let built = shell::target().join("release").join(&program);
    fs::copy(&built, folder.join(program)).map_err(failed("copy", &built))?;
    licences::write(&package, &folder)?;

    // The tar of Windows writes zips too.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    let dist = shell::target().join("dist");
    run(command("tar --auto-compress --create --file").args([&archive, &name]).current_dir(&dist))?;
    fs::remove_dir_all(&folder).map_err(failed("remove", &folder))?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
