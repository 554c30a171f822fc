//! Where a store's bytes lie. Names have been checked by the time they come here.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use atomic_write_file::AtomicWriteFile;

use crate::files::read_within;
use crate::{Error, Medium};

#[derive(Clone, Debug)]
pub(super) enum Place {
    Folder(PathBuf),
    Other(Arc<dyn Medium>),
}

impl Place {
    pub(super) fn folder(&self) -> Option<&Path> {
        match self {
            Self::Folder(folder) => Some(folder),
            Self::Other(_) => None,
        }
    }

    pub(super) fn path_of(&self, name: &str) -> PathBuf {
        self.folder().unwrap_or(Path::new("")).join(name)
    }

    pub(super) fn holds(&self, name: &str) -> Result<bool, Error> {
        match self {
            Self::Folder(folder) => Ok(folder.join(name).symlink_metadata().is_ok()),
            Self::Other(_) => Ok(self.names()?.iter().any(|held| held == name)),
        }
    }

    pub(super) fn names(&self) -> Result<Vec<String>, Error> {
        match self {
            Self::Folder(folder) => unless_missing(list(folder), "list", folder),
            Self::Other(medium) => medium.names().map_err(failed("list", "the saves")),
        }
    }

    pub(super) fn read(&self, name: &str, limit: u64) -> Result<Option<Vec<u8>>, Error> {
        match self {
            Self::Folder(folder) => {
                let path = folder.join(name);
                follow(&path).map_err(|error| Error::io("read", &path, &error))?;
                read_within(&path, limit)
            }
            Self::Other(medium) => {
                let bytes = medium.read(name).map_err(failed("read", name))?;
                bytes.iter().try_for_each(|bytes| self.check_size(name, bytes, limit))?;
                Ok(bytes)
            }
        }
    }

    pub(super) fn write(&self, name: &str, bytes: &[u8], limit: u64) -> Result<(), Error> {
        self.check_size(name, bytes, limit)?;
        match self {
            Self::Folder(folder) => {
                let path = folder.join(name);
                let written = fs::create_dir_all(folder).and_then(|()| replace(&path, bytes));
                written.map_err(|error| Error::io("write", &path, &error))?;
            }
            Self::Other(medium) => medium.write(name, bytes).map_err(failed("write", name))?,
        }
        Ok(())
    }

    pub(super) fn rename(&self, from: &str, to: &str) -> Result<(), Error> {
        match self {
            Self::Folder(folder) => {
                let from = folder.join(from);
                fs::rename(&from, folder.join(to))
                    .map_err(|error| Error::io("rename", &from, &error))?;
            }
            // The copy is made first, so that a medium that is full loses nothing.
            Self::Other(medium) => {
                let bytes = medium.read(from).map_err(failed("rename", from))?;
                let copied = bytes.iter().try_for_each(|bytes| medium.write(to, bytes));
                copied.and_then(|()| medium.remove(from)).map_err(failed("rename", from))?;
            }
        }
        Ok(())
    }

    pub(super) fn remove(&self, name: &str) -> Result<(), Error> {
        let path = self.path_of(name);
        match self {
            Self::Folder(_) => unless_missing(fs::remove_file(&path), "remove", &path)?,
            Self::Other(medium) => medium.remove(name).map_err(failed("remove", name))?,
        }
        Ok(())
    }

    fn check_size(&self, name: &str, bytes: &[u8], limit: u64) -> Result<(), Error> {
        let fits = bytes.len() as u64 <= limit;
        fits.then_some(()).ok_or_else(|| Error::TooLarge { path: self.path_of(name), limit })
    }
}

fn failed(action: &'static str, name: &str) -> impl FnOnce(io::Error) -> Error {
    move |error| Error::io(action, Path::new(name), &error)
}

/// A player may have linked the file to a synchronised folder, and that may be out of reach.
fn follow(path: &Path) -> io::Result<PathBuf> {
    let broken = |error: io::Error| {
        let cause =
            format!("it is a link that leads nowhere ({error}): restore its target, or remove it");
        io::Error::new(error.kind(), cause)
    };
    if path.is_symlink() { fs::canonicalize(path).map_err(broken) } else { Ok(path.into()) }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(follow(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}

fn list(folder: &Path) -> io::Result<Vec<String>> {
    let entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    let files = entries.into_iter().filter(|entry| entry.path().is_file());
    Ok(files.filter_map(|entry| entry.file_name().into_string().ok()).collect())
}

fn unless_missing<T: Default>(
    result: io::Result<T>,
    action: &'static str,
    path: &Path,
) -> Result<T, Error> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(T::default()),
        result => result.map_err(|error| Error::io(action, path, &error)),
    }
}
