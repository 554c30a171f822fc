//! Each page of the gallery against its golden picture, which `cargo xtask goldens` renews.

#[path = "../examples/gallery/pages.rs"]
mod pages;

use std::env;
use std::path::{Path, PathBuf};

use osdl::graphic::{Compositor, DrawList, Surface};
use osdl::linear::vec2;

use pages::{BAR, Entry, PAGES, SIZE};

/// The pictures show each page two seconds after it opens.
const TICKS: u32 = 120;
/// Of 255. The libraries that rasterise glyphs and SVG may round otherwise on another processor.
const TOLERANCE: u8 = 2;

/// The page without the title bar, whose tabs would tie each picture to the list of pages.
fn picture(entry: &Entry, ticks: u32) -> Surface {
    let mut page = (entry.open)().unwrap();
    (0..ticks).for_each(|_| page.update(1.0 / 60.0));
    let mut list = DrawList::new();
    list.set_device_transform(vec2(0.0, -BAR), 1.0);
    pages::draw(&*page, &mut list, ticks as f32 / 60.0);
    let mut picture = Surface::new(SIZE.x as u32, (SIZE.y - BAR) as u32).unwrap();
    Compositor::new().render(&list, &mut picture);
    picture
}

fn golden_path(entry: &Entry) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    root.join(format!("docs/pictures/gallery/{}.png", entry.name))
}

fn compare(picture: &Surface, golden: &Path) -> Result<(), String> {
    let golden = Surface::load(golden).map_err(|error| error.to_string())?;
    if golden.size() != picture.size() {
        return Err(format!("{picture:?} is not the size of the golden {golden:?}"));
    }
    let channels = picture.to_rgba().into_iter().zip(golden.to_rgba());
    match channels.map(|(ours, theirs)| ours.abs_diff(theirs)).max() {
        Some(gap) if gap > TOLERANCE => Err(format!("a channel is off by {gap}")),
        _ => Ok(()),
    }
}

/// `names` is `all`, or names of pages with spaces between.
fn renew(names: &str) {
    let all: Vec<_> = PAGES.iter().map(|entry| entry.name).collect();
    let names = if names == "all" { all.clone() } else { names.split_whitespace().collect() };
    for name in names {
        let entry = PAGES.iter().find(|entry| entry.name == name);
        let entry = entry.unwrap_or_else(|| panic!("there is no page {name:?}, only {all:?}"));
        let (picture, path) = (picture(entry, TICKS), golden_path(entry));
        if compare(&picture, &path).is_err() {
            picture.save(&path).unwrap();
            println!("renewed {}: look at it", path.display());
        }
    }
}

#[test]
fn every_page_matches_its_golden_picture() {
    if let Ok(names) = env::var("OSDL_RENEW") {
        return renew(&names);
    }
    let mut faults = Vec::new();
    for entry in PAGES {
        let picture = picture(entry, TICKS);
        if let Err(fault) = compare(&picture, &golden_path(entry)) {
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{}.png", entry.name));
            picture.save(&path).unwrap();
            faults.push(format!("{}: {fault}; see {}", entry.name, path.display()));
        }
    }
    assert!(
        faults.is_empty(),
        "{}\nIf this is meant, run `cargo xtask goldens`.",
        faults.join("\n")
    );
}
