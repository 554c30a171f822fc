//! Finds and reads the files that a map refers to, within one budget of memory.

use std::{
    fs,
    path::{Component, Path, PathBuf},
};

use rustc_hash::FxHashMap;

use super::{data::base64, node::Node};
use crate::{
    Color, Error, Result, Surface,
    image::{check_text, loading, read_text},
    tiled::picture::Picture,
};

/// For a map's cells, pictures and objects, and the files that they come from.
const MAX_BYTES: usize = 2 << 30;

/// Gives the bytes of a file, by a name with `/` between its folders.
pub(super) type Fetch<'a> = &'a mut dyn FnMut(&str) -> Result<Vec<u8>>;

pub(super) struct Files<'a> {
    /// With none, files are on disk.
    fetch: Option<Fetch<'a>>,
    pictures: FxHashMap<(PathBuf, Option<Color>), Picture>,
    spent: usize,
}

impl<'a> Files<'a> {
    pub fn new(fetch: Option<Fetch<'a>>) -> Self {
        Self { fetch, pictures: FxHashMap::default(), spent: 0 }
    }

    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        self.spent = self.spent.saturating_add(bytes);
        if self.spent > MAX_BYTES {
            let limit = MAX_BYTES >> 30;
            return Err(Error::Format(format!(
                "the map takes over {limit} GiB of memory: split it"
            )));
        }
        Ok(())
    }

    /// The file at `path`, whose root must be a `tag`.
    pub fn document(&mut self, path: &Path, tag: &str) -> Result<Node> {
        let text = match self.fetched(path)? {
            Some(bytes) => String::from_utf8(bytes)
                .map_err(|_| Error::Format("it is not UTF-8 text: save it as UTF-8".into()))?,
            None => read_text(path)?,
        };
        check_text(&text)?;
        let root = Node::parse(&text, tag)?;
        self.spend(text.len().max(root.bytes())).map(|()| root)
    }

    /// The picture in the `image` of `owner`, which is in the file `from`, if it has one.
    pub fn picture(&mut self, owner: &Node, from: &Path) -> Result<Option<Picture>> {
        let Some(image) = owner.child("image") else { return Ok(None) };
        let key = image.color("trans")?;
        let Some(path) = resolve(from, image, "source") else {
            let Some(data) = image.child("data") else { return Ok(None) };
            let surface = Surface::decode(&base64(data)?).map_err(|cause| image.error(cause))?;
            return self.keep(surface, key).map(Some);
        };
        let name = (path, key);
        if !self.pictures.contains_key(&name) {
            let surface = match loading(&name.0, || self.fetched(&name.0))? {
                Some(bytes) => loading(&name.0, || Surface::decode(&bytes))?,
                None => Surface::load(&name.0)?,
            };
            let picture = self.keep(surface, key)?;
            self.pictures.insert(name.clone(), picture);
        }
        Ok(self.pictures.get(&name).cloned())
    }

    fn keep(&mut self, surface: Surface, key: Option<Color>) -> Result<Picture> {
        self.spend(4 * surface.size().element_product() as usize)?;
        Ok(Picture::new(key.map(|key| surface.color_keyed(key)).unwrap_or(surface)))
    }

    /// `None` for a file that is on disk.
    fn fetched(&mut self, path: &Path) -> Result<Option<Vec<u8>>> {
        match &mut self.fetch {
            Some(fetch) => fetch(&path.to_string_lossy().replace('\\', "/")).map(Some),
            // A pipe would never end.
            None if fs::metadata(path).map_err(Error::Io)?.is_file() => Ok(None),
            None => Err(Error::Format("it is not a file".into())),
        }
    }
}

/// The file that an attribute names, from the folder of the file `from`. As in Tiled, `..` undoes
/// the folder before it, even if that is a link.
pub(super) fn resolve(from: &Path, node: &Node, attribute: &str) -> Option<PathBuf> {
    let name = node.get(attribute).filter(|name| !name.is_empty())?.replace('\\', "/");
    let mut path = PathBuf::new();
    for part in from.parent().unwrap_or(from).join(name).components() {
        match (part, path.components().next_back()) {
            (Component::ParentDir, Some(Component::Normal(_))) => _ = path.pop(),
            (Component::CurDir, _) => {}
            _ => path.push(part),
        }
    }
    Some(path)
}
