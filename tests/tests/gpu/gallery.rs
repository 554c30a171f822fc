//! Every page of the gallery.

#[path = "../../../crates/osdl/examples/gallery/pages.rs"]
mod pages;

use osdl::graphic::{DrawList, Vec2};

use crate::likeness::Tolerance;
use crate::{blank, both, with_gpu};

/// Some pages have turned sprites.
const TOLERANCE: Tolerance = Tolerance { levels: 2, strays: 0.000_02 };

#[test]
fn every_page_matches_the_cpu_at_its_own_size_and_enlarged() {
    with_gpu(|mut gpu| {
        let mut list = DrawList::new();
        for entry in pages::PAGES {
            let mut page = (entry.open)().unwrap();
            for (seconds, scale) in [(1.0, 1.37), (2.0, 1.0)] {
                (0..60).for_each(|_| page.update(1.0 / 60.0));
                let size = (pages::SIZE * scale).as_uvec2();
                list.reset();
                list.set_device_size(size);
                list.set_device_transform(Vec2::ZERO, scale);
                pages::draw(&*page, &mut list, seconds);
                let pictures = both(&mut gpu, &list, &blank(size.x, size.y));
                println!("{} at {scale}: {:?}", entry.name, gpu.stats());
                TOLERANCE.check(&format!("{}-{seconds}", entry.name), &pictures);
            }
        }
    });
}
