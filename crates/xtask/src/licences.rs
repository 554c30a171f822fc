//! The licences of all that is built into a game, gathered from the packages' own files.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::shell::{self, ask, cargo};

const SIGNS: [&str; 6] = ["license", "licence", "copying", "copyright", "notice", "ofl"];
/// Deep enough for `SDL/src/hidapi/LICENSE.txt`.
const DEPTH: usize = 4;

/// Writes `LICENSES.txt` in `folder`, for the program that cargo builds with the flags `selection`.
pub fn write(selection: &str, folder: &Path) -> Result {
    let mut tree = cargo(&format!("tree {selection} --edges normal,no-proc-macro --prefix none"));
    let tree = ask(tree.args(["--format", "{p}\t{l}\t{r}\t"])).ok_or("`cargo tree` failed")?;
    let metadata = ask(&mut cargo("metadata --format-version 1 --all-features"));
    let metadata = metadata.ok_or("`cargo metadata` failed")?;

    let mut index = String::from("The Rust standard library: MIT OR Apache-2.0\n");
    let mut texts = BTreeMap::<String, BTreeSet<String>>::new();
    let packages: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    for line in packages {
        let mut fields = line.split('\t');
        let [package, licence, source] = [(); 3].map(|()| fields.next().unwrap_or_default());
        let (name, folders) = match package.split_once(" (") {
            Some((name, path)) => {
                (name, vec![(path.trim_end_matches(')').into(), DEPTH), (shell::root().into(), 1)])
            }
            None => (package, vec![(downloaded(package, &metadata)?, DEPTH)]),
        };
        _ = writeln!(index, "{}", format!("{name}: {licence} {source}").trim_end());
        for file in folders.iter().flat_map(|(folder, depth)| licence_files(folder, *depth)) {
            let text = fs::read(&file).map_err(shell::failed("read", &file))?;
            let owner = format!("{name} ({})", file.file_name().unwrap_or_default().display());
            let text = String::from_utf8_lossy(&text).replace('\r', "");
            texts.entry(text.trim_matches('\n').into()).or_default().insert(owner);
        }
    }

    let mut all =
        format!("This program is built from these packages. Their licences follow.\n\n{index}");
    for (text, owners) in texts {
        let (rule, owners) = ("=".repeat(78), Vec::from_iter(owners).join("\n"));
        _ = write!(all, "\n{rule}\n{owners}\n{rule}\n\n{text}\n");
    }
    shell::write(&folder.join("LICENSES.txt"), &all)
}

/// The folder of `package`, as in `log v0.4.1`, which is named `log-0.4.1`.
fn downloaded(package: &str, metadata: &str) -> Result<PathBuf> {
    let manifests = metadata.split(r#""manifest_path":""#).skip(1);
    let manifests = manifests.filter_map(|rest| Some(rest.split('"').next()?.replace(r"\\", r"\")));
    let mut folders = manifests.filter_map(|path| Some(Path::new(&path).parent()?.to_owned()));
    let name = package.replace(" v", "-");
    folders
        .find(|folder| folder.ends_with(&name))
        .ok_or(format!("cannot find the source of {package}"))
}

fn licence_files(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().filter(|_| depth > 0);
    let found = entries.flat_map(|entry| {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
        if path.is_dir() {
            // What is there is not built in.
            let is_aside =
                ["test", "example", "bench", "xcode"].iter().any(|it| name.starts_with(it));
            return if is_aside { Vec::new() } else { licence_files(&path, depth - 1) };
        }
        let is_code =
            [".rs", ".c", ".h", ".py", ".sh", ".yml", ".toml"].iter().any(|it| name.ends_with(it));
        let mut words = name.split(|letter: char| !letter.is_alphabetic());
        Vec::from_iter((!is_code && words.any(|word| SIGNS.contains(&word))).then_some(path))
    });
    found.collect()
}
