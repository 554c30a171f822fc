//! TMX, TSX and TX files.

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::node::{Node, Tally, error_at};
use crate::{Error, Result};

pub(super) fn parse(text: &str) -> Result<Node> {
    let (mut reader, mut tally) = (Reader::from_str(text), Tally::new(text));
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Node> = Vec::new();
    loop {
        let offset = reader.buffer_position() as usize;
        let line = tally.line_at(offset);
        match (reader.read_event().map_err(|cause| damaged(line, cause))?, open.last_mut()) {
            // An element for each cell is kept as CSV, which takes far less room.
            (Event::Start(cell), Some(data))
                if cell.name().0 == "tile" && matches!(&*data.tag, "data" | "chunk") =>
            {
                let gid = cell.try_get_attribute("gid").map_err(|cause| damaged(line, cause))?;
                data.text.extend([gid.as_ref().map_or("0", |gid| &gid.value), ","]);
                reader.read_to_end(cell.name()).map_err(|cause| damaged(line, cause))?;
            }
            (Event::Start(start), _) => {
                let node = tally.node(start.name().0, offset, open.len())?;
                open.push(Node { attributes: attributes(&start, &mut tally, line)?, ..node });
            }
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(node), Some(parent)) => parent.children.push(node),
                (root, _) => return root.ok_or_else(|| damaged(line, "it starts with an end tag")),
            },
            (Event::Text(text), Some(node)) => node.text += &text.xml10_content(),
            (Event::CData(text), Some(node)) => node.text += &text.xml10_content(),
            (Event::GeneralRef(name), Some(node)) => {
                let reference = format!("&{};", &*name);
                node.text += &unescape(&reference).map_err(|cause| damaged(line, cause))?;
            }
            (Event::Eof, _) => return Err(error_at(line, "the file is cut short")),
            _ => {}
        }
    }
}

fn attributes(start: &BytesStart, tally: &mut Tally, line: usize) -> Result<Vec<(String, String)>> {
    let mut all = Vec::new();
    for attribute in start.attributes() {
        let attribute = attribute.map_err(|cause| damaged(line, cause))?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        all.push((attribute.key.0.into(), value.map_err(|cause| damaged(line, cause))?.into()));
        tally.count()?;
    }
    Ok(all)
}

fn damaged(line: usize, cause: impl std::fmt::Display) -> Error {
    error_at(line, format!("the XML is damaged: {cause}"))
}
