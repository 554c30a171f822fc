//! Each page of the gallery against its golden picture, which `cargo xtask goldens` renews.

#[path = "../../examples/gallery/pages.rs"]
mod pages;

use osdl::graphic::{Compositor, DrawList, Surface};
use osdl::linear::vec2;

use pages::{BAR, Entry, PAGES, SIZE};

/// The pictures show each page two seconds after it opens.
const TICKS: u32 = 120;

/// The page without the title bar, whose tabs would tie each picture to the list of pages.
fn picture(entry: &Entry) -> Surface {
    let mut page = (entry.open)().unwrap();
    (0..TICKS).for_each(|_| page.update(1.0 / 60.0));
    let mut list = DrawList::new();
    list.set_device_transform(vec2(0.0, -BAR), 1.0);
    pages::draw(&*page, &mut list, TICKS as f32 / 60.0);
    let mut picture = Surface::new(SIZE.x as u32, (SIZE.y - BAR) as u32).unwrap();
    Compositor::new().render(&list, &mut picture);
    picture
}

#[test]
fn every_page_matches_its_golden_picture() {
    for entry in PAGES {
        let golden = format!("../../docs/pictures/gallery/{}.png", entry.name);
        osdl::assert_golden(&picture(entry), golden);
    }
}
