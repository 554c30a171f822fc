//! Running other programs, and finding the workspace.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::Result;

/// The root of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is in crates/")
}

/// This program, for cargo to call in place of another.
pub fn xtask() -> Result<PathBuf> {
    env::current_exe().map_err(|error| format!("cannot find xtask: {error}"))
}

/// Where cargo builds.
pub fn target() -> PathBuf {
    let chosen = env::var_os("CARGO_TARGET_DIR").and_then(|path| std::path::absolute(path).ok());
    chosen.unwrap_or_else(|| root().join("target"))
}

/// The folder `name` under [`target`], made anew.
pub fn fresh_folder(name: &str) -> Result<PathBuf> {
    let folder = target().join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).map_err(failed("remove", &folder))?;
    }
    create_folder(&folder)?;
    Ok(folder)
}

pub fn create_folder(folder: &Path) -> Result {
    fs::create_dir_all(folder).map_err(failed("create", folder))
}

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).map_err(failed("read", path))
}

pub fn write(path: &Path, text: &str) -> Result {
    fs::write(path, text).map_err(failed("write", path))
}

pub fn failed(action: &str, path: &Path) -> impl FnOnce(std::io::Error) -> String {
    move |error| format!("cannot {action} {path:?}: {error}")
}

/// The names of the folders under `parent` that hold a package, in order.
pub fn packages_in(parent: impl AsRef<Path>) -> Result<Vec<String>> {
    let parent = root().join(parent);
    let entries = fs::read_dir(&parent).map_err(failed("list", &parent))?;
    let packages = entries.flatten().filter(|entry| entry.path().join("Cargo.toml").is_file());
    let mut names: Vec<_> =
        packages.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    Ok(names)
}

/// The command that `line` spells, parted at spaces.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().expect("a command line is not empty"));
    command.args(words);
    command
}

/// The cargo that runs xtask. It stays in the user's folder, which their paths start from.
pub fn cargo(words: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(words.split_whitespace());
    command
}

/// What follows `flag` among `args`.
pub fn value_of<'a>(flag: &str, args: &'a [OsString]) -> Option<&'a OsString> {
    args.iter().skip_while(|arg| *arg != flag).nth(1)
}

pub fn is_on_path(program: &str) -> bool {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|dir| dir.join(&file).is_file())
}

/// What `command` prints, if it starts and succeeds.
pub fn ask(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok().filter(|out| out.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// Shows `command`, runs it, and fails if it does.
pub fn run(command: &mut Command) -> Result {
    let line = spelled(command);
    eprintln!("$ {line}");
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`{line}` failed ({status})")),
        Err(error) => Err(format!("cannot run `{line}`: {error}")),
    }
}

/// Keeps `command` off standard input and output, which are the game's or a report's, and may be
/// piped. sudo asks for its password on the terminal itself.
pub fn run_aside(command: &mut Command) -> Result {
    run(command.stdin(Stdio::null()).stdout(std::io::stderr()))
}

/// Lets `command` take xtask's place, so that signals and the exit status are its own.
pub fn hand_over(command: &mut Command) -> Result {
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(command);
    #[cfg(not(unix))]
    let error = match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    };
    Err(format!("cannot run `{}`: {error}", spelled(command)))
}

fn spelled(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
