//! `.slc` files, which are XML.

use encoding_rs::Encoding;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::board::Board;
use super::notes::{name, printable};
use super::rows::{self, Row};
use super::{Collection, Entry, Fault, Room};

/// The encoding that an XML declaration names.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let Ok(Event::Decl(declaration)) = Reader::from_reader(bytes.trim_ascii_start()).read_event()
    else {
        return None;
    };
    // A declaration that reads as ASCII is not in UTF-16, whatever it says.
    Some(Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())?.output_encoding())
}

pub fn is_xml(text: &str) -> bool {
    let start = text.trim_start().as_bytes();
    ["<?xml", "<!", "<Sokoban", "<Level"].iter().any(|tag| {
        start.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()))
    })
}

/// A `<Level>` that is being read.
#[derive(Default)]
struct OpenLevel {
    line: usize,
    title: String,
    author: String,
    rows: Vec<(usize, String)>,
}

/// Where the XML is damaged, the levels before are kept, and the fault comes after them.
pub(super) fn read(text: &str, room: &mut Room) -> Result<Collection, Fault> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let (mut collection, mut level) = (Collection::default(), None::<OpenLevel>);
    let (mut line, mut counted, mut depth, mut content) = (1, 0, 0, String::new());
    loop {
        let offset = reader.buffer_position() as usize;
        line += text.as_bytes()[counted..offset].iter().filter(|&&byte| byte == b'\n').count();
        counted = offset;
        match reader.read_event() {
            Ok(Event::Start(tag)) => {
                depth += 1;
                content.clear();
                let (title, author) = (attribute(&tag, "Id"), attribute(&tag, "Copyright"));
                match &*tag.local_name().as_ref().to_ascii_lowercase() {
                    "level" => level = Some(OpenLevel { line, title, author, rows: Vec::new() }),
                    "levelcollection" => collection.author = author,
                    _ => {}
                }
            }
            Ok(Event::End(tag)) => {
                depth -= 1;
                match (&*tag.local_name().as_ref().to_ascii_lowercase(), &mut level) {
                    ("l", Some(level)) => level.rows.push((line, std::mem::take(&mut content))),
                    ("level", Some(open)) => {
                        let (entry, has_player) = open.entry(room)?;
                        let Collection { entries, strays, .. } = &mut collection;
                        if has_player { entries } else { strays }.push(entry);
                        level = None;
                    }
                    ("title", None) => collection.title = name(&content),
                    ("description", None) => {
                        let lines: Vec<_> = content.trim().lines().map(printable).collect();
                        collection.notes = lines.join("\n");
                    }
                    _ => {}
                }
                content.clear();
            }
            Ok(Event::Text(text)) => content += &text.xml10_content(),
            Ok(Event::CData(text)) => content += &text.xml10_content(),
            Ok(Event::GeneralRef(entity)) => {
                // Entities that the file defines are never expanded.
                let written = format!("&{};", &*entity);
                content += &unescape(&written).unwrap_or(written.as_str().into());
            }
            Ok(Event::Eof) if depth == 0 => return Ok(collection),
            Ok(Event::Eof) | Err(_) => break,
            Ok(_) => {}
        }
    }
    let (entry, _) = level.unwrap_or(OpenLevel { line, ..OpenLevel::default() }).entry(room)?;
    collection.strays.insert(0, Entry { level: Err(Fault::DamagedXml { line }), ..entry });
    Ok(collection)
}

impl OpenLevel {
    /// The entry, and whether it has a player.
    fn entry(&self, room: &mut Room) -> Result<(Entry, bool), Fault> {
        let rows: Vec<_> =
            self.rows.iter().map(|(line, text)| Row { line: *line, offset: 0, text }).collect();
        let board = Board { notation: rows::notation(&rows), rows };
        let has_player =
            board.players() > 0 || self.rows.iter().any(|(_, row)| row.contains(['@', '+']));
        let (title, author) = (self.title.clone(), self.author.clone());
        Ok((Entry { title, author, line: self.line, ..board.entry(room)? }, has_player))
    }
}

fn attribute(tag: &BytesStart, key: &str) -> String {
    let mut attributes = tag.attributes();
    let mut all = attributes.with_checks(false).map_while(Result::ok);
    all.find(|found| found.key.0.eq_ignore_ascii_case(key)).map_or(String::new(), |found| {
        name(&found.normalized_value(XmlVersion::Implicit1_0).unwrap_or(found.value.clone()))
    })
}
