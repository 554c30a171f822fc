//! SVG documents, as surfaces and as sheets of parts.

mod drawing;
mod sheet;

use std::path::Path;

use resvg::{tiny_skia, usvg};

pub use self::{drawing::Drawing, sheet::VectorSheet};
use crate::{
    Error, Result, Surface,
    image::{check_text, loading, read_text},
    surface::check_size,
};

impl Surface {
    /// Reads an SVG file, and draws it as [`from_svg`](Self::from_svg) does.
    ///
    /// # Errors
    /// As for `from_svg`; or the file cannot be read, or is not UTF-8 text.
    pub fn load_svg(path: impl AsRef<Path>, scale: f32) -> Result<Self> {
        let path = path.as_ref();
        loading(path, || Self::from_svg(&read_text(path)?, scale))
    }

    /// Draws an SVG document at `scale` pixels to its unit; the surface's size is rounded up.
    /// Shapes, gradients, masks and filters are drawn. Text, bitmaps and linked files are not:
    /// turn text into paths before exporting.
    ///
    /// # Errors
    /// The document is not valid SVG, is over 64 MiB, is nested more than 1,024 deep or has more
    /// than a million elements; `scale` is not a positive number; or a side would be longer than
    /// [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn from_svg(svg: &str, scale: f32) -> Result<Self> {
        check_text(svg)?;
        let tree = parse(trimmed(svg))?;
        // A scale found by division lands a hair above the whole size that was meant.
        let pixels = |units: f32| (units * scale * (1.0 - 4.0 * f32::EPSILON)).ceil() as u32;
        let (width, height) = (pixels(tree.size().width()), pixels(tree.size().height()));
        if width == 0 || height == 0 {
            let cause = format!("an SVG document cannot be drawn at scale {scale}");
            return Err(Error::Format(format!("{cause}: use one above 0")));
        }
        let place = tiny_skia::Transform::from_scale(scale, scale);
        rasterised(width, height, |pixmap| resvg::render(&tree, place, pixmap))
    }
}

/// XML allows nothing before its declaration, but a string in source code often has a line.
fn trimmed(svg: &str) -> &str {
    svg.trim_start_matches('\u{feff}').trim_start()
}

fn parse(svg: &str) -> Result<usvg::Tree> {
    if svg.contains("<text") {
        log::warn!("the text of an SVG document is not drawn: turn it into paths");
    }
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).map_err(refused)
}

fn rasterised(
    width: u32,
    height: u32,
    paint: impl FnOnce(&mut tiny_skia::PixmapMut),
) -> Result<Surface> {
    check_size(width, height)?;
    let Some(mut pixmap) = tiny_skia::Pixmap::new(width, height) else {
        return Surface::new(width, height);
    };
    paint(&mut pixmap.as_mut());
    // Filters can round a channel to just above its alpha.
    let pixels = pixmap.data().as_chunks().0.iter();
    let pixels = pixels.map(|&[r, g, b, a]| u32::from_be_bytes([a, r.min(a), g.min(a), b.min(a)]));
    Surface::from_pixels(width, height, pixels)
}

fn refused(cause: usvg::Error) -> Error {
    Error::Format(match cause {
        usvg::Error::ParsingFailed(usvg::roxmltree::Error::NodesLimitReached) => {
            "the SVG document is nested more than 1,024 deep or has over a million elements: simplify it".into()
        }
        // The parser may quote the document.
        cause => format!("the SVG document is not valid: {cause}").replace(char::is_control, " "),
    })
}
