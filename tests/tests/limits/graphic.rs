use osdl::graphic::{Font, Result, SpriteSheet, Surface, TileMap, VectorSheet};

use crate::{MIB, assert_says, sparse};

const FRAME: &str = r#"{"frame":{"x":0,"y":0,"w":1,"h":1}}"#;

fn svg(width: u32, body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="1">{body}</svg>"#)
}

fn aseprite(frames: usize, tags: &str) -> Result<SpriteSheet> {
    let frames = vec![FRAME; frames].join(",");
    let json = format!(r#"{{"frames":[{frames}],"meta":{{"frameTags":[{tags}]}}}}"#);
    SpriteSheet::from_aseprite(&json, &Surface::new(1, 1)?)
}

fn bmfont(pages: u32, advance: u32) -> String {
    let pages: String = (0..pages).map(|id| format!("page id={id} file={id}\n")).collect();
    let glyph = format!("id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance={advance}");
    format!("common lineHeight=1 base=1\n{pages}char {glyph}")
}

#[test]
fn a_picture_file_has_1025_mib() {
    assert_says(Surface::load(sparse(b"\x89PNG\r\n\x1a\n", 1025 * MIB + 1)), "1025 MiB");
}

#[test]
fn a_file_of_svg_or_json_has_64_mib() {
    let file = sparse(svg(1, "").as_bytes(), 64 * MIB + 1);
    assert_says(Surface::load(&file), "64 MiB");
    assert_says(Surface::load_svg(&file, 1.0), "64 MiB");
    assert_says(SpriteSheet::load_aseprite(&file), "64 MiB");
}

#[test]
fn what_is_in_memory_has_the_limit_of_a_file() {
    assert_says(Surface::decode(&vec![0; 1025 * MIB as usize + 1]), "1025 MiB");
    let text = " ".repeat(64 * MIB as usize + 1);
    assert_says(Surface::from_svg(&text, 1.0), "64 MiB");
    assert_says(VectorSheet::from_svg(&text), "64 MiB");
    assert_says(SpriteSheet::from_aseprite(&text, &Surface::new(1, 1).unwrap()), "64 MiB");
    assert_says(TileMap::load_with("map", |_| Ok::<_, String>(&text)), "64 MiB");
}

#[test]
fn an_svg_picture_has_16_384_pixels_a_side() {
    Surface::from_svg(&svg(16_384, ""), 1.0).unwrap();
    assert_says(Surface::from_svg(&svg(16_385, ""), 1.0), "16384 a side");
}

#[test]
fn an_svg_document_has_a_million_elements() {
    let document = svg(1, &"<g/>".repeat(1_000_000));
    assert_says(Surface::from_svg(&document, 1.0), "a million elements");
}

#[test]
#[ignore = "parses 36 MB of JSON twice"]
fn long_an_aseprite_sheet_has_2_to_the_20_frames() {
    aseprite(1 << 20, "").unwrap();
    assert_says(aseprite((1 << 20) + 1, ""), "at most 1048576 frames");
}

#[test]
fn aseprite_tags_cover_2_to_the_20_frames() {
    let tags = [r#"{"name":"all","from":0,"to":1023}"#; 1024].join(",");
    aseprite(1024, &tags).unwrap();
    let one_more = tags + r#",{"name":"one","from":0,"to":0}"#;
    assert_says(aseprite(1024, &one_more), "at most 1048576 frames");
}

#[test]
fn a_collection_or_a_bmfont_file_has_256_mib() {
    let file = sparse(b"", 256 * MIB + 1);
    assert_says(Font::load_collection(&file), "256 MiB");
    assert_says(Font::load_bmfont(&file), "256 MiB");
}

#[test]
fn a_collection_has_256_fonts() {
    let header = [&b"ttcf\0\x01\0\0"[..], &257_u32.to_be_bytes(), &[0; 4 * 257]].concat();
    assert_says(Font::decode_collection(header), "257 fonts, and from 1 to 256");
}

#[test]
fn a_bmfont_has_256_pictures_and_lengths_up_to_16_384() {
    let read = |pages, advance| Font::from_bmfont(&bmfont(pages, advance), |_| Surface::new(1, 1));
    read(256, 16_384).unwrap();
    assert_says(read(257, 1), "from 0 to 255");
    assert_says(read(1, 16_385), "to 16384");
}

#[test]
fn a_bmfonts_pictures_have_2_to_the_28_pixels() {
    let [large, dot] = [(2048, 1024), (1, 1)].map(|(x, y)| Surface::new(x, y).unwrap());
    let page = |name: &str| Ok(if name == "128" { dot.clone() } else { large.clone() });
    Font::from_bmfont(&bmfont(128, 1), page).unwrap();
    assert_says(Font::from_bmfont(&bmfont(129, 1), page), "over 1 GiB");
}
