//! Where assets come from.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::{Error, name};

/// A read-only tree of assets: a folder, or bytes embedded in the program. It is cheap to clone.
///
/// A name is a relative path such as `sounds/door.ogg`, with `/` on every system. It cannot leave
/// the root: `..`, absolute paths and symbolic links that lead outside are refused, and so are
/// names that Windows cannot hold. That guards against names found in data, not against another
/// program that swaps links during a read.
#[derive(Clone)]
pub struct Files {
    root: Root,
    size_limit: u64,
}

#[derive(Clone)]
enum Root {
    Folder(Arc<Path>),
    Embedded(Arc<BTreeMap<&'static str, &'static [u8]>>),
}

impl Files {
    /// The files under `folder`, which must exist. A relative path is resolved once, now.
    pub fn folder(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let folder = folder.as_ref();
        let root = fs::read_dir(folder).and_then(|_| fs::canonicalize(folder));
        let root = root.map_err(|error| Error::io("open the folder", folder, &error))?;
        Ok(Self::new(Root::Folder(root.into())))
    }

    /// Names and their bytes, usually from [`include_bytes!`]. Of two with one name, the last wins.
    pub fn embedded(files: impl IntoIterator<Item = (&'static str, &'static [u8])>) -> Self {
        Self::new(Root::Embedded(Arc::new(files.into_iter().collect())))
    }

    /// Refuses files of more than `bytes`, before reading them. The default is 1 GiB.
    #[must_use]
    pub fn with_size_limit(self, bytes: u64) -> Self {
        Self { size_limit: bytes, ..self }
    }

    /// The bytes of one file. Embedded ones are not copied.
    pub fn read(&self, name: &str) -> Result<Cow<'static, [u8]>, Error> {
        name::check_path(name)?;
        let (path, limit) = (self.path_of(name), self.size_limit);
        let bytes = match &self.root {
            Root::Embedded(files) => match files.get(name) {
                Some(bytes) if bytes.len() as u64 > limit => {
                    return Err(Error::TooLarge { path, limit });
                }
                bytes => bytes.map(|&bytes| Cow::Borrowed(bytes)),
            },
            Root::Folder(root) => {
                if fs::canonicalize(&path).is_ok_and(|real| !real.starts_with(root)) {
                    let rule = "it goes through a link that leads out of the folder";
                    return Err(Error::Name { name: name.into(), rule });
                }
                read_within(&path, limit)?.map(Cow::Owned)
            }
        };
        bytes.ok_or(Error::NotFound { path })
    }

    /// The folder, without any link in its path.
    pub(crate) fn root(&self) -> Option<&Path> {
        match &self.root {
            Root::Folder(root) => Some(root),
            Root::Embedded(_) => None,
        }
    }

    pub(crate) fn path_of(&self, name: &str) -> PathBuf {
        // Part by part, since the canonical form of a Windows path does not take `/`.
        let mut path = self.root().map(PathBuf::from).unwrap_or_default();
        path.extend(name.split('/'));
        path
    }

    fn new(root: Root) -> Self {
        Self { root, size_limit: 1 << 30 }
    }
}

impl fmt::Debug for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.root {
            Root::Folder(root) => f.debug_tuple("Files").field(root).finish(),
            Root::Embedded(files) => f.debug_tuple("Files").field(&files.keys()).finish(),
        }
    }
}

/// Reads a plain file of at most `limit` bytes. `None` if there is nothing at `path`.
pub(crate) fn read_within(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, Error> {
    let failed = |error| Error::io("read", path, &error);
    let too_large = || Error::TooLarge { path: path.into(), limit };
    let size = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(failed(error)),
        // Opening a pipe would block for ever.
        Ok(found) if !found.is_file() => return Err(failed(io::Error::other("not a plain file"))),
        Ok(found) if found.len() > limit => return Err(too_large()),
        Ok(found) => found.len(),
    };
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize).map_err(|error| failed(error.into()))?;
    let file = File::open(path).map_err(failed)?;
    file.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(Some(bytes)) }
}
