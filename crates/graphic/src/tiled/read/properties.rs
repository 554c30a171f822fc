//! Custom properties.

use super::node::Node;
use crate::{
    Result,
    tiled::properties::{Properties, Property},
};

/// Those of `owner`.
pub(super) fn properties(owner: &Node) -> Result<Properties> {
    let all = owner.all("properties").flat_map(|list| list.all("property"));
    all.map(|node| Ok((node.string("name"), value(node)?))).collect::<Result<_>>().map(Properties)
}

fn value(node: &Node) -> Result<Property> {
    // A text of several lines is the element's content.
    let text = || node.get("value").unwrap_or(&node.text).to_owned();
    let finite = |text: &str| text.parse().ok().filter(|value: &f64| value.is_finite());
    // A value in JSON seems to have a type even where none is declared.
    Ok(match &*node.get("type").or(node.get("seems")).unwrap_or("string").to_ascii_lowercase() {
        "string" | "" => Property::Text(text()),
        "file" => Property::File(text()),
        "bool" => Property::Bool(node.flag("value", false)?),
        "int" => Property::Int(node.whole("value")?.unwrap_or(0)),
        "float" => Property::Float(node.read("value", "a number", finite)?.unwrap_or(0.0)),
        "color" => Property::Color(node.color("value")?.unwrap_or_default()),
        "object" => Property::Object(node.whole("value")?.unwrap_or(0)),
        "class" => Property::Class(properties(node)?),
        "list" => Property::List(node.all("item").map(value).collect::<Result<_>>()?),
        other => return Err(node.error(format!("a property has the unknown type {other:?}"))),
    })
}
