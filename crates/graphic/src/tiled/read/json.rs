//! Tiled's JSON, translated to the tree of the same file in XML.
//!
//! Values stay unparsed slices of the file until they are needed. That tells their line, and leaves
//! a layer's cells as the CSV that they already are.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::node::{MAX_ITEMS, Node, Tally, error_at};
use crate::Result;

/// Each type of layer, and its tag.
const LAYERS: [(&str, &str); 4] = [
    ("tilelayer", "layer"),
    ("objectgroup", "objectgroup"),
    ("imagelayer", "imagelayer"),
    ("group", "group"),
];

struct Translation<'a> {
    source: &'a str,
    tally: Tally<'a>,
}

pub(super) fn parse(source: &str, tag: &str) -> Result<Node> {
    let root: &RawValue = serde_json::from_str(source)
        .map_err(|cause| error_at(cause.line(), format!("the JSON is damaged: {cause}")))?;
    let mut root = Translation { source, tally: Tally::new(source) }.element(tag, root, 0)?;
    if let Some(kind) = root.get("type") {
        root.tag = kind.into();
    }
    Ok(root)
}

impl<'a> Translation<'a> {
    fn element(&mut self, tag: &str, value: &'a RawValue, depth: usize) -> Result<Node> {
        let mut node = self.node(tag, value, depth)?;
        for (key, value) in self.members(value, '{')? {
            self.field(&mut node, key, value, depth + 1)?;
        }
        let key = node.string("transparentcolor");
        let coding = ["encoding", "compression"].map(|name| (name.into(), node.string(name)));
        if let Some(image) = node.children.iter_mut().find(|child| child.tag == "image") {
            image.attributes.push(("trans".into(), key));
        }
        if let Some(data) = node.children.iter_mut().find(|child| child.tag == "data") {
            data.attributes.extend(coding);
        }
        match &*node.tag {
            "layer" => node.tag = node.choice("type", &LAYERS)?.unwrap_or("layer").into(),
            "text" => node.text = node.string("text"),
            _ => {}
        }
        Ok(node)
    }

    fn field(
        &mut self,
        node: &mut Node,
        key: String,
        value: &'a RawValue,
        depth: usize,
    ) -> Result<()> {
        let raw = value.get();
        let mut child = self.node(&key, value, depth)?;
        match (&*key, raw.as_bytes()[0]) {
            (_, b'n') => return Ok(()),
            ("layers" | "tilesets" | "objects" | "tiles", b'[') => {
                return self.list(node, &key[..key.len() - 1], value, depth);
            }
            ("tiles" | "tileproperties", b'{') => {
                return Err(child.error("this is the JSON of Tiled 1.1 or older: save it again"));
            }
            ("chunks", _) => {
                child.tag = "data".into();
                self.list(&mut child, "chunk", value, depth + 1)?;
            }
            ("animation", _) => self.list(&mut child, "frame", value, depth + 1)?,
            ("properties", b'{') => child = self.class(child, value, depth)?,
            ("properties", _) => child.children = self.typed("property", value, depth + 1)?,
            ("data", b'[') => child.text = raw[1..raw.len() - 1].into(),
            ("data", _) => child.text = self.scalar(value)?,
            ("image", _) => child.attributes.push(("source".into(), self.scalar(value)?)),
            ("polygon" | "polyline", _) => {
                self.list(&mut child, "point", value, depth + 1)?;
                let pair = |at: Node| format!("{},{} ", at.string("x"), at.string("y"));
                let points = std::mem::take(&mut child.children).into_iter().map(pair).collect();
                child.attributes.push(("points".into(), points));
            }
            ("ellipse" | "capsule" | "point", b't') => {}
            ("tileoffset" | "objectgroup" | "object" | "tileset" | "text", b'{') => {
                child = self.element(&key, value, depth)?;
            }
            (_, b'{' | b'[') => return Ok(()),
            _ => return self.scalar(value).map(|text| node.attributes.push((key, text))),
        }
        if node.tag == "chunk" {
            node.text = child.text;
        } else {
            node.children.push(child);
        }
        Ok(())
    }

    fn list(&mut self, node: &mut Node, tag: &str, list: &'a RawValue, depth: usize) -> Result<()> {
        for (_, item) in self.members(list, '[')? {
            node.children.push(self.element(tag, item, depth)?);
        }
        Ok(())
    }

    /// Properties, or the items of one: objects with a type and a value.
    fn typed(&mut self, tag: &str, list: &'a RawValue, depth: usize) -> Result<Vec<Node>> {
        let mut all = Vec::new();
        for (_, item) in self.members(list, '[')? {
            let mut node = self.node(tag, item, depth)?;
            for (key, value) in self.members(item, '{')? {
                self.tally.count()?;
                if key == "value" {
                    self.value(&mut node, value, depth)?;
                } else {
                    node.attributes.push((key, self.scalar(value)?));
                }
            }
            all.push(node);
        }
        Ok(all)
    }

    /// Fills `properties` with the members of a class, which are bare values.
    fn class(&mut self, mut properties: Node, class: &'a RawValue, depth: usize) -> Result<Node> {
        for (name, value) in self.members(class, '{')? {
            let mut node = self.node("property", value, depth + 1)?;
            node.attributes.push(("name".into(), name));
            self.value(&mut node, value, depth + 1)?;
            properties.children.push(node);
        }
        Ok(properties)
    }

    /// Gives a property its value, and the type that it seems to have.
    fn value(&mut self, property: &mut Node, value: &'a RawValue, depth: usize) -> Result<()> {
        let kind = match value.get().as_bytes()[0] {
            b'{' => {
                let members = self.node("properties", value, depth + 1)?;
                property.children.push(self.class(members, value, depth + 1)?);
                "class"
            }
            b'[' => {
                property.children = self.typed("item", value, depth + 1)?;
                "list"
            }
            b'n' => return Ok(()),
            first => {
                property.attributes.push(("value".into(), self.scalar(value)?));
                match first {
                    b'"' => "string",
                    b't' | b'f' => "bool",
                    _ if value.get().parse::<i64>().is_ok() => "int",
                    _ => "float",
                }
            }
        };
        property.attributes.push(("seems".into(), kind.into()));
        Ok(())
    }

    fn node(&mut self, tag: &str, value: &RawValue, depth: usize) -> Result<Node> {
        self.tally.node(tag, self.offset(value), depth)
    }

    fn offset(&self, value: &RawValue) -> usize {
        value.get().as_ptr().addr() - self.source.as_ptr().addr()
    }

    fn scalar(&mut self, value: &'a RawValue) -> Result<String> {
        if value.get().starts_with('"') { self.parse(value) } else { Ok(value.get().into()) }
    }

    /// The members of an object or of a list, whichever `opening` calls for.
    fn members(
        &mut self,
        value: &'a RawValue,
        opening: char,
    ) -> Result<Vec<(String, &'a RawValue)>> {
        if !value.get().starts_with(opening) {
            let line = self.tally.line_at(self.offset(value));
            return Err(error_at(line, format!("expected a value that starts with {opening}")));
        }
        self.parse(value).map(|Members(members)| members)
    }

    fn parse<T: Deserialize<'a>>(&mut self, value: &'a RawValue) -> Result<T> {
        let line = self.tally.line_at(self.offset(value));
        serde_json::from_str(value.get()).map_err(|cause| error_at(line, cause))
    }
}

/// In the order of the file. A list's have no names.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Members<'a> {
    fn gather<E: serde::de::Error>(
        mut self,
        mut next: impl FnMut() -> Result<Option<(String, &'a RawValue)>, E>,
    ) -> Result<Self, E> {
        while let Some(member) = next()? {
            if self.0.len() == MAX_ITEMS {
                return Err(E::custom(format!("it has over {MAX_ITEMS} values: split it")));
            }
            self.0.push(member);
        }
        Ok(self)
    }
}

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self, M::Error> {
        self.gather(|| map.next_entry())
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut list: S) -> Result<Self, S::Error> {
        self.gather(|| Ok(list.next_element()?.map(|item| (String::new(), item))))
    }
}
