//! Where a game's assets are, whichever folder it is started from.

use std::env;
use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry};
use osdl_data::Files;

use crate::{Error, Result};

/// Builds a folder into the program, as the [`Files`](crate::data::Files) for
/// [`App::assets`](crate::App::assets).
///
/// ```ignore
/// App::from_args("Mole").assets(osdl::embed!("$CARGO_MANIFEST_DIR/assets"))
/// ```
///
/// Cargo builds the program again when one of those files changes, but not when one is added: touch
/// the source that holds this macro.
#[macro_export]
macro_rules! embed {
    ($folder:tt) => {{
        use $crate::__private::include_dir;
        static FOLDER: include_dir::Dir<'static> = include_dir::include_dir!($folder);
        $crate::__private::embedded(&FOLDER)
    }};
}

#[doc(hidden)]
pub fn embedded(folder: &'static Dir<'static>) -> Files {
    let (mut files, mut folders) = (Vec::new(), vec![folder]);
    while let Some(folder) = folders.pop() {
        for entry in folder.entries() {
            match entry {
                DirEntry::Dir(inner) => folders.push(inner),
                DirEntry::File(file) => {
                    files.extend(file.path().to_str().map(|name| (name, file.contents())));
                }
            }
        }
    }
    Files::embedded(files)
}

/// Finds the folder `name` for [`App::assets`](crate::App::assets): beside the program, as it is
/// shipped; or else beside the `Cargo.toml` of the package that cargo runs, or of a project that the
/// program lies in. The current folder plays no part.
///
/// # Errors
/// If it is in none of those places.
pub fn asset_folder(name: impl AsRef<Path>) -> Result<Files> {
    let name = name.as_ref();
    let program = env::current_exe().and_then(|path| path.canonicalize());
    let program = program.map_err(Error::read(name))?;
    let beside = program.with_file_name("").join(name);
    let projects = program.ancestors().filter(|folder| folder.join("Cargo.toml").is_file());
    let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let others = package.as_deref().into_iter().chain(projects).map(|folder| folder.join(name));
    match [beside.clone()].into_iter().chain(others).find(|folder| folder.is_dir()) {
        Some(folder) => Ok(Files::folder(folder)?),
        None => {
            let cause = "the game's assets are missing: keep that folder beside the program";
            Err(Error::read(&beside)(io::Error::new(io::ErrorKind::NotFound, cause)))
        }
    }
}
