//! The values that a designer attaches to a map and its parts.

use std::collections::BTreeMap;

use crate::Color;

/// Custom properties, by name. Each getter gives `None` if there is no such property, or if it has
/// another type.
///
/// The defaults of a custom class are in the Tiled project and not in the map, so only the members
/// that were set are here.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(pub(super) BTreeMap<String, Property>);

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Property {
    /// A tick box.
    Bool(bool),
    /// A whole number, or an enum that is saved as one.
    Int(i64),
    /// Any finite number.
    Float(f64),
    /// A string, or an enum that is saved as one.
    Text(String),
    /// Transparent if it was left unset.
    Color(Color),
    /// A path as it is written, from the folder of the file that holds the property.
    File(String),
    /// The id of an object, or 0 for none.
    Object(u32),
    /// The members of a custom class. JSON does not store their types: there, a whole number is
    /// an `Int`, and a colour or a file is `Text`.
    Class(Properties),
    /// Several values.
    List(Vec<Property>),
}

impl Properties {
    /// The property, of any type.
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.0.get(name)
    }

    /// All of them, in the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Property)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// A tick box.
    pub fn bool(&self, name: &str) -> Option<bool> {
        if let Property::Bool(value) = self.get(name)? { Some(*value) } else { None }
    }

    /// A whole number.
    pub fn int(&self, name: &str) -> Option<i64> {
        if let Property::Int(value) = self.get(name)? { Some(*value) } else { None }
    }

    /// A number, whole or not.
    pub fn float(&self, name: &str) -> Option<f64> {
        match *self.get(name)? {
            Property::Float(value) => Some(value),
            Property::Int(value) => Some(value as f64),
            _ => None,
        }
    }

    /// A string, or the path of a file.
    pub fn text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Property::Text(text) | Property::File(text) => Some(text),
            _ => None,
        }
    }

    /// Adds those of `base` that are missing here.
    pub(super) fn inherit(&mut self, base: &Self) {
        for (name, value) in &base.0 {
            match (self.0.entry(name.clone()).or_insert_with(|| value.clone()), value) {
                (Property::Class(own), Property::Class(base)) if own != base => own.inherit(base),
                _ => {}
            }
        }
    }
}
