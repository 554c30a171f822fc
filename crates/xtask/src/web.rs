//! A game as a static folder for a browser.

use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{self, command, failed, run};
use crate::{Result, install, licences, needs, python, toolchain};

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE: &str = include_str!("../web/index.html");

pub fn web(game: &str) -> Result {
    let folder = write(game)?;
    println!("{}", folder.display());
    eprintln!("xtask: to play it, run `python3 -m http.server` there, and open localhost:8000");
    Ok(())
}

/// Builds the program `name` of the package `osdl-NAME`, and gives its folder.
pub fn write(name: &str) -> Result<PathBuf> {
    install::ensure(needs::WEB)?;
    let folder = shell::fresh_folder(&format!("web/{name}"))?;
    for program in [name, "unxz"] {
        let build = format!("build -p osdl-{program} --bin {program} --profile browser");
        run(&mut toolchain::cargo_for(TARGET, &build)?)?;
        let built = shell::target().join(format!("{TARGET}/browser/{program}.wasm"));
        run(shell::cargo("run -p osdl-bindgen --").args([&built, &folder]))?;
    }

    let (program, packed) = (folder.join(format!("{name}.wasm")), format!("{name}.wasm.xz"));
    fs::rename(folder.join(format!("{name}_bg.wasm")), &program)
        .map_err(failed("write", &program))?;
    run(command("xz --extreme --check=crc32 --threads=1").arg(&program))?;
    let bytes =
        fs::metadata(folder.join(&packed)).map_err(failed("read", Path::new(&packed)))?.len();

    let page = PAGE.replace("{name}", name).replace("{bytes}", &bytes.to_string());
    shell::write(&folder.join("index.html"), &page)?;
    licences::write(&format!("-p osdl-{name} -p osdl-unxz --target {TARGET}"), &folder)?;
    eprintln!("xtask: {packed} has {:.2} MB", bytes as f64 / 1e6);
    Ok(folder)
}

/// Plays every game's folder, and the probe's, in Chromium. The games must be built for this
/// machine too, which gives the pixels to expect.
pub fn test() -> Result {
    install::ensure(needs::BROWSER)?;
    let mut clippy = toolchain::cargo_for(TARGET, "clippy -p osdl-page-probe")?;
    run(clippy.args(["--", "-D", "warnings"]))?;
    for name in shell::packages_in("examples")?.iter().map(String::as_str).chain(["page-probe"]) {
        write(name)?;
    }
    let mut pytest = python::pytest_in(&shell::root().join("tests/browser"))?;
    run(pytest.env("OSDL_TARGET", shell::target()))
}
