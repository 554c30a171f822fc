//! The tree of a TMX file, into which JSON is translated too.

use std::{fmt::Display, str::FromStr};

use osdl_linear::{UVec2, Vec2, vec2};

use crate::{Color, Error, Result};

/// Elements within elements.
const MAX_DEPTH: usize = 64;
/// Elements and attributes in a file, apart from a layer's cells.
pub(super) const MAX_ITEMS: usize = 1 << 22;
/// Keeps all that is worked out from a file's numbers finite.
const MAX_NUMBER: f32 = 1e9;

#[derive(Debug, Default)]
pub(super) struct Node {
    pub tag: String,
    pub line: usize,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Node>,
    pub text: String,
}

/// Makes the nodes of one file, from its start to its end, within the limits.
pub(super) struct Tally<'a> {
    source: &'a str,
    offset: usize,
    line: usize,
    items: usize,
}

impl<'a> Tally<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, offset: 0, line: 1, items: 0 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        if let Some(passed) = self.source.as_bytes().get(self.offset..offset) {
            self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
            self.offset = offset;
        }
        self.line
    }

    pub fn node(&mut self, tag: &str, offset: usize, depth: usize) -> Result<Node> {
        let node = Node { tag: tag.into(), line: self.line_at(offset), ..Node::default() };
        if depth > MAX_DEPTH {
            return Err(node.error(format!("it is nested over {MAX_DEPTH} levels deep")));
        }
        self.count().map(|()| node)
    }

    pub fn count(&mut self) -> Result<()> {
        self.items += 1;
        if self.items > MAX_ITEMS {
            return Err(error_at(self.line, format!("it has over {MAX_ITEMS} values: split it")));
        }
        Ok(())
    }
}

pub(super) fn error_at(line: usize, cause: impl Display) -> Error {
    // A parser may quote the file, at any length.
    let cause = cause.to_string();
    let cause = cause.chars().take(300).map(|c| if c.is_control() { ' ' } else { c });
    Error::Format(format!("line {line}: {}", String::from_iter(cause)))
}

impl Node {
    /// Reads XML or JSON, whichever `text` is. Its root must be a `tag`.
    pub fn parse(text: &str, tag: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let root = match text.trim_start().chars().next() {
            Some('<') => super::xml::parse(text)?,
            Some('{') => super::json::parse(text, tag)?,
            _ => return Err(Error::Format(format!("it is not a Tiled {tag} in XML or JSON"))),
        };
        if root.tag != tag {
            return Err(root.error(format!("it holds a {:?}, not a Tiled {tag}", root.tag)));
        }
        Ok(root)
    }

    pub fn error(&self, cause: impl Display) -> Error {
        error_at(self.line, cause)
    }

    /// Roughly the memory that what is read from it takes.
    pub fn bytes(&self) -> usize {
        let attributes = self.attributes.iter().map(|(_, value)| 64 + 2 * value.len());
        self.text.len()
            + attributes.chain(self.children.iter().map(Self::bytes)).sum::<usize>()
            + 256
    }

    pub fn all(&self, tag: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub fn child(&self, tag: &str) -> Option<&Self> {
        self.all(tag).next()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn string(&self, name: &str) -> String {
        self.get(name).unwrap_or_default().into()
    }

    /// The attribute, as `parse` reads it. An empty one counts as absent.
    pub fn read<T>(
        &self,
        name: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(value) = self.get(name).map(str::trim).filter(|value| !value.is_empty()) else {
            return Ok(None);
        };
        let wrong =
            || self.error(format!("the {}'s {name} is {value:?}, not {expected}", self.tag));
        parse(value).ok_or_else(wrong).map(Some)
    }

    pub fn whole<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        // Some tools write 16.0 for 16.
        let parse = |value: &str| value.strip_suffix(".0").unwrap_or(value).parse().ok();
        self.read(name, "a whole number in its range", parse)
    }

    pub fn needed<T: FromStr>(&self, name: &str) -> Result<T> {
        self.whole(name)?.ok_or_else(|| self.error(format!("the {} has no {name}", self.tag)))
    }

    /// In pixels, of a map or a tileset.
    pub fn tile_size(&self) -> Result<UVec2> {
        let side = |name| match self.needed::<u32>(name)? {
            side @ 1..=65_535 => Ok(side),
            side => Err(self.error(format!("the {name} is {side}, not from 1 to 65535"))),
        };
        Ok(UVec2::new(side("tilewidth")?, side("tileheight")?))
    }

    pub fn number(&self, name: &str, default: f32) -> Result<f32> {
        Ok(self.read(name, "a number within a billion", number)?.unwrap_or(default))
    }

    pub fn pair(&self, [x, y]: [&str; 2], default: Vec2) -> Result<Vec2> {
        Ok(vec2(self.number(x, default.x)?, self.number(y, default.y)?))
    }

    pub fn flag(&self, name: &str, default: bool) -> Result<bool> {
        let words = [("0", false), ("1", true), ("false", false), ("true", true)];
        Ok(self.choice(name, &words)?.unwrap_or(default))
    }

    pub fn choice<T: Copy>(&self, name: &str, options: &[(&str, T)]) -> Result<Option<T>> {
        let find = |value: &str| options.iter().find(|(word, _)| word.eq_ignore_ascii_case(value));
        let chosen = self.read(name, "", find).or_else(|_| {
            let words: Vec<_> = options.iter().map(|option| option.0).collect();
            self.read(name, &format!("one of {}", words.join(", ")), find)
        });
        Ok(chosen?.map(|option| option.1))
    }

    pub fn color(&self, name: &str) -> Result<Option<Color>> {
        self.read(name, "a colour such as #rrggbb or #aarrggbb", |value| {
            let digits = value.trim_start_matches('#');
            let [a, r, g, b] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
            match digits.len() {
                6 => Some(Color::rgb(r, g, b)),
                8 => Some(Color::rgba(r, g, b, a)),
                _ => None,
            }
        })
    }

    /// Tiled has called it both.
    pub fn class(&self) -> Option<&str> {
        ["class", "type"].into_iter().filter_map(|name| self.get(name)).find(|it| !it.is_empty())
    }
}

pub(super) fn number(text: &str) -> Option<f32> {
    text.parse().ok().filter(|value: &f32| value.abs() <= MAX_NUMBER)
}
