//! The guide and the reference.

use crate::shell::{self, cargo, run};
use crate::{Result, features, install, needs, published};

pub fn open() -> Result {
    install::ensure(needs::PLAY)?;
    let features = features::of_folder("crates/osdl")?.join(",");
    let packages: String = published::promised().map(|name| format!("-p {name} ")).collect();
    run(&mut cargo(&format!("check {packages}--features {features}")))?;

    // Rustdoc links to another crate only if its folder is there, and cargo removes a crate's
    // folder while it writes it. So all are made first, and written one at a time.
    for name in published::promised() {
        let folder = shell::target().join("doc").join(name.replace('-', "_"));
        shell::create_folder(&folder)?;
    }
    run(&mut cargo(&format!("doc --no-deps --jobs 1 {packages}--features {features}")))?;
    run(&mut cargo(&format!("doc --no-deps -p osdl --features {features} --open")))
}
