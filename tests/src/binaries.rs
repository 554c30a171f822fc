use std::env;
use std::path::Path;
use std::process::Command;

/// The root of the workspace.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the tests are inside the workspace")
}

/// A command that runs an up-to-date build of the game in `examples/NAME`, with no display.
pub fn game(name: &str) -> Command {
    built(&["--package", &format!("osdl-{name}"), "--bin", name], Path::new(name))
}

/// A command that runs an up-to-date build of one of the facade's examples, with no display.
pub fn example(name: &str) -> Command {
    example_of("osdl", name)
}

/// Like [`example`], for any package.
pub fn example_of(package: &str, name: &str) -> Command {
    built(&["--package", package, "--example", name], &Path::new("examples").join(name))
}

/// Like [`example_of`], for an example that needs one of its package's features.
pub fn example_with(package: &str, feature: &str, name: &str) -> Command {
    let target = ["--package", package, "--features", feature, "--example", name];
    built(&target, &Path::new("examples").join(name))
}

fn built(target: &[&str], binary: &Path) -> Command {
    // A test runs from TARGET/PROFILE/deps.
    let test = env::current_exe().expect("a test has a path");
    let folder = test.ancestors().nth(2).expect("a test runs from cargo's target folder");
    // `cargo xtask test` has built everything. Built alone, a package gets other features, so it
    // would be compiled again.
    if env::var_os("OSDL_PREBUILT").is_none() {
        let profile = folder.file_name().filter(|&name| name != "debug").unwrap_or("dev".as_ref());
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(workspace()).args(["build", "--quiet", "--profile"]).arg(profile);
        let output = cargo.args(target).output().expect("cannot start cargo");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
    let mut command = Command::new(folder.join(binary));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("SDL_VIDEODRIVER");
    command
}
